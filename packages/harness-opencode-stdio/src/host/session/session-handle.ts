import { randomUUID } from 'node:crypto';
import type {
  HarnessV1ContinueTurnOptions,
  HarnessV1ContinueTurnState,
  HarnessV1PromptControl,
  HarnessV1PromptTurnOptions,
  HarnessV1ResumeSessionState,
  HarnessV1Session,
} from '@ai-sdk/harness';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure, OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import type { Clock } from '../../wire/clock.ts';
import type { ProjectConfig } from '../../protocol/project-config.ts';
import type { Request } from '../transport/outbox.ts';
import type { Report } from '../transport/report.ts';
import { STATE_VERSION, toLifecycleState, type LifecycleData } from './lifecycle-state.ts';
import { restoreSavedSettings } from './saved-turn-settings.ts';
import type { TurnPosition } from '../stream/turn-position.ts';
import type { DaemonClient } from '../transport/daemon-client.ts';
import type { ModelProxy } from '../proxy/model-proxy.ts';
import { serialize } from '../transport/serialize.ts';
import { TurnReader } from '../stream/turn-reader.ts';
import { createTurnControl } from '../stream/turn-control.ts';
import type { PreparedTurn, TurnSettings } from '../prompt/turn-setup.ts';
import type { ObserverOptions } from '../transport/observer.ts';
import { askIdOf } from '../../protocol/turn-event.ts';
import { findUnseenAsks, withPendingAsks } from './pending-asks.ts';
import type { Reply } from '../../protocol/history.ts';
import type { SessionSaver } from './session-saver.ts';
import { SliceKeeper } from './slice-keeper.ts';

export interface SessionHandleOptions {
  sessionId: string;
  isResume: boolean;
  mcpSecrets: () => string[];
  clock: Clock;
  workDir: string;
  /** Kept up to date as turns finish. */
  data: LifecycleData;
  welcome: FrameOf<'welcome'>;
  /** The state of the unfinished turn that the session was opened with, if any. */
  continueFrom: HarnessV1ContinueTurnState | undefined;
  observer: ObserverOptions;
  client: DaemonClient;
  proxy: ModelProxy;
  saver: SessionSaver | undefined;
  notifies: boolean;
  report: Report;
  /** Whether the project's config has a say in which models are used. */
  readsProject: boolean;
  prepare: (turn: TurnSettings, project: ProjectConfig | undefined) => Promise<PreparedTurn>;
}

/** The host's handle on one OpenCode session. */
export class SessionHandle implements HarnessV1Session {
  readonly sessionId: string;
  readonly isResume: boolean;
  readonly mcpSecrets: () => string[];
  readonly observer: ObserverOptions;
  readonly saver: SessionSaver | undefined;
  readonly #keeper: SliceKeeper;
  readonly #options: SessionHandleOptions;
  readonly #client: DaemonClient;
  #position: TurnPosition | undefined;
  #lastSettings: TurnSettings;
  /** Settles once the latest turn or continuation has its reader, or has failed to get one. */
  #opening: Promise<unknown> = Promise.resolve();
  #compactions: Promise<unknown> = Promise.resolve();
  #reader: TurnReader | undefined;
  #isSuspended = false;

  constructor(options: SessionHandleOptions) {
    this.#options = options;
    this.#client = options.client;
    this.sessionId = options.sessionId;
    this.isResume = options.isResume;
    this.mcpSecrets = options.mcpSecrets;
    this.observer = options.observer;
    this.saver = options.saver;
    this.#keeper = new SliceKeeper(options);
    this.#position = options.data.turn;
    this.#lastSettings = { model: options.data.model, skills: [], tools: [] };
  }

  doPromptTurn(options: HarnessV1PromptTurnOptions): Promise<HarnessV1PromptControl> {
    this.#position = undefined;
    return this.#open(options, ({ setup, parts }) => {
      const turn = randomUUID();
      options.abortSignal?.throwIfAborted();
      const accepted = this.#client.request(
        { type: 'prompt', turn, parts, setup },
        'The prompt with its settings',
      );
      return { position: { id: turn, cursor: 0, settled: [] }, accepted };
    });
  }

  doContinueTurn(options: HarnessV1ContinueTurnOptions): Promise<HarnessV1PromptControl> {
    return this.#open(options, ({ setup }) => {
      serialize(setup, "The turn's settings");
      return { position: this.#requirePosition() };
    });
  }

  /** Sets the model for a compaction, unless a turn or the state has named one. */
  assumeModel(model: string): void {
    this.#lastSettings = { ...this.#lastSettings, model: this.#lastSettings.model ?? model };
  }

  async doCompact(instructions?: string): Promise<void> {
    const { proxy } = this.#options;
    const compaction = this.#prepare(this.#lastSettings).then(({ setup, backend }) => {
      proxy.open(backend);
      return this.#client
        .request({ type: 'compact', instructions, setup })
        .catch((error: Error) => {
          throw Object.assign(error, { cause: error.cause ?? backend.causeOf?.(error.message) });
        });
    });
    this.#compactions = Promise.allSettled([this.#compactions, compaction]);
    await compaction.finally(() => this.saver?.noteChange());
    await this.#disconnectIfSuspended();
  }

  async doSuspendTurn(): Promise<HarnessV1ContinueTurnState> {
    await this.#opening;
    this.#keeper.noteSuspension();
    this.#reader?.end();
    this.#isSuspended = true;
    // Lets the framework hand over the answers that it is about to.
    await this.#options.clock.nextTick();
    await this.#saveAndDisconnect();
    return { ...this.#state(this.#requirePosition()), type: 'continue-turn' };
  }

  async doDetach(): Promise<HarnessV1ResumeSessionState> {
    this.#reader?.end();
    await this.#saveAndDisconnect();
    return this.#state();
  }

  async doStop(): Promise<HarnessV1ResumeSessionState> {
    await this.#keeper.saveBeforeLeaving().finally(() => this.#shutDown('stop'));
    return this.#state();
  }

  async doDestroy(): Promise<void> {
    try {
      await this.#keeper.deleteAfter(this.#shutDown('destroy'));
    } catch (error) {
      // An earlier attempt got through and only its acknowledgement was lost.
      if (!OpenCodeStdioStateError.isInstance(error)) throw error;
    }
  }

  /** Sends one of the commands behind the functions on a session. */
  async request(command: Request): Promise<Reply | undefined> {
    const reply = await this.#client.request(command, `The "${command.type}" request`);
    if (['rewind', 'redo', 'import'].includes(command.type)) this.saver?.noteChange();
    await this.#disconnectIfSuspended();
    return reply;
  }

  /** Whether the session had no turn at all when this host attached. */
  get wasUnused(): boolean {
    return this.#options.welcome.isUnused;
  }

  /** State that continues the daemon's latest turn, if this host's state lacks that turn or its open asks. */
  findUnseenTurn({
    replayFinished,
  }: {
    replayFinished: boolean;
  }): HarnessV1ResumeSessionState | undefined {
    const { data, welcome, continueFrom } = this.#options;
    const { latestTurn: turn } = welcome;
    if (!turn || data.abortedTurns?.includes(turn.id)) return undefined;
    const position = turn.id === data.turn?.id ? data.turn : undefined;
    const known = position && continueFrom;
    const unseen = findUnseenAsks(turn.unanswered, known);
    // State of version 1 does not say which turns it has seen.
    const isUnseen = data.version > 1 && turn.id !== data.knownTurn;
    data.knownTurn = turn.id;
    // A host that has lost its connection knows of its turn but has no place in it, and the turn runs on.
    const isWanted = position ? unseen.length > 0 : turn.isRunning || (replayFinished && isUnseen);
    if (!isWanted) return undefined;
    const unseenAsks = unseen.flatMap(call => askIdOf(call) ?? []);
    const state = this.#state({ id: turn.id, cursor: 0, settled: [], ...position, unseenAsks });
    const pending = withPendingAsks(known, unseen);
    return { ...state, continueFrom: { ...known, ...state, ...pending, type: 'continue-turn' } };
  }

  #open(
    options: HarnessV1ContinueTurnOptions,
    begin: (prepared: PreparedTurn) => {
      position: TurnPosition;
      accepted?: Promise<unknown>;
    },
  ): Promise<HarnessV1PromptControl> {
    const { emit, abortSignal } = options;
    const settings = restoreSavedSettings(options, this.#position);
    const { data, proxy, workDir, continueFrom, report } = this.#options;
    this.#reader?.end();
    this.#isSuspended = false;

    const opening = this.#prepare({ ...options, ...settings }).then(async prepared => {
      const { setup, backend } = prepared;
      const { position, accepted } = begin(prepared);
      const client = this.#client;
      // What a host tool writes is the agent's work, so the daemon must know the files as they were before.
      const beforeTools = async (): Promise<void> => {
        if (!setup.trackChanges || setup.tools.length === 0) return;
        await client
          .request({ type: 'tools-starting', turn: position.id })
          .catch((error: unknown) => reader.fail(error));
      };
      const reader: TurnReader = new TurnReader({
        workDir,
        report,
        completedCalls: (continueFrom?.pendingToolResults ?? []).flatMap(
          ({ toolCallId, completedResult }) => (completedResult ? [toolCallId] : []),
        ),
        position,
        setup,
        isFirst: accepted !== undefined,
        emit,
        tools: options.tools,
        beforeTools,
        refuseCall: (callId, output) =>
          void client
            .request({ type: 'tool-result', turn: position.id, callId, output, isError: true })
            .catch((error: unknown) => reader.fail(error)),
        toError: failure => fromFailure(failure, backend.causeOf?.(failure.message)),
        onFinish: () => (data.lastTurn = { id: position.id }),
        onUnfollow: () => client.unfollow(follower),
      });
      const follower = this.#keeper.keep(
        position.id,
        reader,
        () => data.lastTurn?.id === position.id,
      );
      accepted?.catch((error: unknown) => reader.fail(error));
      this.#lastSettings = settings;
      this.#position = position;
      data.knownTurn = position.id;
      this.#reader = reader;
      client.follow(follower);
      const afterAnswer = async (): Promise<void> => {
        await this.#keeper.saveAnswer().catch((error: unknown) => reader.fail(error));
        await this.#disconnectIfSuspended();
      };
      const control = createTurnControl({
        turn: position.id,
        emit,
        reader,
        client,
        abortSignal,
        afterAnswer,
      });
      // Last, so that a prompt or an abort is on its way before any request that waits is looked at.
      proxy.open(backend);
      // The framework runs a tool that has just been approved before it reads anything.
      if (!accepted) await beforeTools();
      return control;
    });
    this.#opening = Promise.allSettled([opening]);
    return opening;
  }

  async #prepare(turn: TurnSettings): Promise<PreparedTurn> {
    const { prepare, readsProject } = this.#options;
    const reply = readsProject ? await this.#client.request({ type: 'read-project' }) : undefined;
    return prepare(turn, reply?.type === 'project' ? reply : undefined);
  }

  async #disconnect(): Promise<void> {
    // A compaction may still need the proxy for its model call.
    await this.#compactions;
    await this.#options.proxy.drain();
    await this.#client.flushAndDisconnect();
  }

  async #saveAndDisconnect(): Promise<void> {
    await this.#compactions;
    await this.#options.proxy.drain();
    await this.#keeper.saveBeforeLeaving().finally(() => this.#disconnect());
  }

  async #disconnectIfSuspended(): Promise<void> {
    if (this.#isSuspended) await this.#disconnect();
  }

  async #shutDown(type: 'stop' | 'destroy'): Promise<void> {
    await this.#opening;
    this.#keeper.noteShutdown();
    this.#reader?.fail(
      new OpenCodeStdioStateError({ message: 'The session was ended during the turn.' }),
    );
    this.#options.proxy.cancelAll();
    await this.#client.shutDown(type);
  }

  #requirePosition(): TurnPosition {
    if (this.#position) return this.#position;
    throw new OpenCodeStdioStateError({
      message: 'No turn has started, so there is none to suspend or continue.',
    });
  }

  #state(turn?: TurnPosition): HarnessV1ResumeSessionState {
    const { abortedTurns } = this.#client;
    return toLifecycleState({
      ...this.#options.data,
      version: STATE_VERSION,
      adopts: undefined,
      model: this.#lastSettings.model,
      abortedTurns: abortedTurns.length > 0 ? abortedTurns : undefined,
      turn,
    });
  }
}
