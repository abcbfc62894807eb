import { randomUUID } from 'node:crypto';
import { setImmediate as nextTick } from 'node:timers/promises';
import type {
  HarnessV1ContinueTurnOptions,
  HarnessV1ContinueTurnState,
  HarnessV1PromptControl,
  HarnessV1PromptTurnOptions,
  HarnessV1ResumeSessionState,
  HarnessV1Session,
} from '@ai-sdk/harness';
import { OpenCodeStdioStateError } from '../opencode-stdio-errors.ts';
import type { TurnSetup } from '../protocol/turn-setup.ts';
import { HARNESS_ID } from '../version.ts';
import { toPromptParts } from './content.ts';
import type { Report } from './diagnostics.ts';
import type { LifecycleData, TurnPosition } from './lifecycle-state.ts';
import type { Link } from './link.ts';
import type { ModelProxy } from './model-proxy.ts';
import { serialize } from './serialize.ts';
import { Slice } from './slice.ts';
import { createTurnControl } from './turn-control.ts';
import type { TurnSettings } from './turn-setup.ts';

export interface SessionOptions {
  sessionId: string;
  isResume: boolean;
  data: LifecycleData;
  link: Link;
  proxy: ModelProxy;
  report: Report;
  prepare: (turn: TurnSettings) => Promise<TurnSetup>;
}

/** The host's handle on one OpenCode session. */
export class Session implements HarnessV1Session {
  readonly sessionId: string;
  readonly isResume: boolean;
  readonly #options: SessionOptions;
  readonly #link: Link;
  #position: TurnPosition | undefined;
  #lastSettings: TurnSettings;
  /** Settles once the latest turn or continuation has its slice, or has failed to get one. */
  #opening: Promise<unknown> = Promise.resolve();
  #compactions: Promise<unknown> = Promise.resolve();
  #slice: Slice | undefined;
  #isSuspended = false;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#link = options.link;
    this.sessionId = options.sessionId;
    this.isResume = options.isResume;
    this.#position = options.data.turn;
    this.#lastSettings = { model: options.data.model, skills: [], tools: [] };
  }

  doPromptTurn(options: HarnessV1PromptTurnOptions): Promise<HarnessV1PromptControl> {
    this.#position = undefined;
    return this.#open(options, setup => {
      const turn = randomUUID();
      const parts = toPromptParts(options.prompt);
      options.abortSignal?.throwIfAborted();
      const accepted = this.#link.request(
        { type: 'prompt', turn, parts, setup },
        'The prompt with its settings',
      );
      return { position: { id: turn, cursor: 0, settled: [] }, accepted };
    });
  }

  doContinueTurn(options: HarnessV1ContinueTurnOptions): Promise<HarnessV1PromptControl> {
    return this.#open(options, setup => {
      serialize(setup, "The turn's settings");
      return { position: this.#requirePosition(), setup };
    });
  }

  async doCompact(instructions?: string): Promise<void> {
    const compaction = this.#options
      .prepare(this.#lastSettings)
      .then(setup => this.#link.request({ type: 'compact', instructions, setup }));
    this.#compactions = Promise.allSettled([this.#compactions, compaction]);
    await compaction;
    await this.#parkIfSuspended();
  }

  async doSuspendTurn(): Promise<HarnessV1ContinueTurnState> {
    await this.#opening;
    this.#slice?.end();
    this.#isSuspended = true;
    // Lets the framework hand over the answers that it is about to.
    await nextTick();
    await this.#park();
    const turn = structuredClone(this.#requirePosition());
    return { type: 'continue-turn', ...this.#state({ turn }) };
  }

  async doDetach(): Promise<HarnessV1ResumeSessionState> {
    this.#slice?.end();
    await this.#park();
    return { type: 'resume-session', ...this.#state() };
  }

  async doStop(): Promise<HarnessV1ResumeSessionState> {
    await this.#shutDown('stop');
    return { type: 'resume-session', ...this.#state() };
  }

  async doDestroy(): Promise<void> {
    try {
      await this.#shutDown('destroy');
    } catch (error) {
      // An earlier attempt got through and only its acknowledgement was lost.
      if (!OpenCodeStdioStateError.isInstance(error)) throw error;
    }
  }

  #open(
    options: HarnessV1ContinueTurnOptions,
    begin: (setup: TurnSetup) => {
      position: TurnPosition;
      setup?: TurnSetup;
      accepted?: Promise<void>;
    },
  ): Promise<HarnessV1PromptControl> {
    const { emit, abortSignal, model, instructions, skills, tools } = options;
    const { prepare, report } = this.#options;
    this.#slice?.end();
    this.#isSuspended = false;

    const opening = prepare(options).then(prepared => {
      const { position, setup, accepted } = begin(prepared);
      const link = this.#link;
      const slice: Slice = new Slice({
        position,
        setup,
        emit,
        report,
        onUnfollow: () => link.unfollow(slice),
      });
      accepted?.catch((error: unknown) => slice.fail(error));
      this.#lastSettings = { model, instructions, skills, tools };
      this.#position = position;
      this.#slice = slice;
      link.follow(slice);
      const afterAnswer = (): Promise<void> => this.#parkIfSuspended();
      return createTurnControl({ turn: position.id, slice, link, abortSignal, afterAnswer });
    });
    this.#opening = Promise.allSettled([opening]);
    return opening;
  }

  async #park(): Promise<void> {
    const { proxy } = this.#options;
    // A compaction may still need the proxy for its model call.
    await this.#compactions;
    await proxy.drain();
    await this.#link.park();
    proxy.forgetWaiting();
  }

  async #parkIfSuspended(): Promise<void> {
    if (this.#isSuspended) await this.#park();
  }

  async #shutDown(type: 'stop' | 'destroy'): Promise<void> {
    await this.#opening;
    this.#slice?.fail(
      new OpenCodeStdioStateError({ message: 'The session was ended during the turn.' }),
    );
    this.#options.proxy.cancelAll();
    await this.#link.shutDown(type);
  }

  #requirePosition(): TurnPosition {
    if (this.#position) return this.#position;
    throw new OpenCodeStdioStateError({
      message: 'No turn has started, so there is none to suspend or continue.',
    });
  }

  #state(extra?: { turn: TurnPosition }): Omit<HarnessV1ResumeSessionState, 'type'> {
    const { conversation } = this.#options.data;
    const { model } = this.#lastSettings;
    return {
      harnessId: HARNESS_ID,
      specificationVersion: 'harness-v1',
      data: { version: 1, conversation, ...(model && { model }), ...extra } satisfies LifecycleData,
    };
  }
}
