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
import { OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import type { Clock } from '../../wire/clock.ts';
import type { ProjectConfig } from '../../protocol/project-config.ts';
import type { Request } from '../transport/outbox.ts';
import type { Report } from '../transport/report.ts';
import { STATE_VERSION, toLifecycleState, type LifecycleData } from './lifecycle-state.ts';
import { openSlice } from './open-slice.ts';
import { restoreSavedSettings } from './saved-turn-settings.ts';
import type { TurnPosition } from '../stream/turn-position.ts';
import type { DaemonClient } from '../transport/daemon-client.ts';
import type { ModelProxy } from '../proxy/model-proxy.ts';
import { serialize } from '../transport/serialize.ts';
import type { TurnReader } from '../stream/turn-reader.ts';
import type { PreparedTurn, TurnSettings } from '../prompt/turn-setup.ts';
import type { ObserverOptions } from '../transport/observer.ts';
import { isStoppedSandbox } from '../transport/sandbox.ts';
import type { Reply } from '../../protocol/history.ts';
import type { SessionSaver } from './session-saver.ts';
import { SliceKeeper } from './slice-keeper.ts';
import { findUnseenTurn } from './unseen-turn.ts';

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

  findUnseenTurn({
    replayFinished,
  }: {
    replayFinished: boolean;
  }): HarnessV1ResumeSessionState | undefined {
    return findUnseenTurn({ ...this.#options, replayFinished, toState: turn => this.#state(turn) });
  }

  #open(
    options: HarnessV1ContinueTurnOptions,
    begin: (prepared: PreparedTurn) => {
      position: TurnPosition;
      accepted?: Promise<unknown>;
    },
  ): Promise<HarnessV1PromptControl> {
    const settings = restoreSavedSettings(options, this.#position);
    this.#reader?.end();
    this.#isSuspended = false;

    const opening = this.#prepare({ ...options, ...settings }).then(prepared => {
      const { position, accepted } = begin(prepared);
      this.#lastSettings = settings;
      this.#position = position;
      const { reader, control } = openSlice(
        {
          ...this.#options,
          keeper: this.#keeper,
          afterAnswer: () => this.#disconnectIfSuspended(),
        },
        { options, prepared, position, accepted },
      );
      this.#reader = reader;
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
    await this.#client.shutDown(type).catch((error: unknown) => {
      // In a sandbox that has stopped, every process has ended already.
      const isDone = type === 'stop' && error instanceof Error && isStoppedSandbox(error.cause);
      if (!isDone) throw error;
    });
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
