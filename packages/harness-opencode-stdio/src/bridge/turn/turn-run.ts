import type { Failure } from '../../protocol/failure.ts';
import type { TurnEvent, TurnEventOf } from '../../protocol/turn-event.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';
import { toFailure } from '../bridge-error.ts';
import type { TurnLog } from '../store/turn-state.ts';
import type { Conversation } from '../store/session-record.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import { Answers, type Answer } from '../tools/answers.ts';
import { assertModelTakes } from '../opencode/choose-model.ts';
import { summarize } from './compaction.ts';
import { describeModelError, unwrap } from '../opencode/failures.ts';
import { OpenCodeExitError } from '../opencode/opencode.ts';
import { closeInterruptedStep } from './recovery.ts';
import type { Prepared, Supervisor } from '../opencode/supervisor.ts';
import { OUTPUT_REMINDER, readOutput, toOutputFormat } from './structured-output.ts';
import { TurnListener } from './turn-listener.ts';

const ABORT_REPEAT_MS = 100;
const ABORT_PATIENCE_MS = 10_000;

type Active = Prepared & { listener: TurnListener };

export interface TurnRunOptions {
  supervisor: Supervisor;
  log: TurnLog;
  setup: TurnSetup;
  conversation: Conversation;
}

/** Takes one turn through OpenCode, from its prompt to its last event. */
export class TurnRun {
  readonly #options: TurnRunOptions;
  readonly #log: TurnLog;
  readonly #answers = new Answers();
  /** Resolves once OpenCode has the prompt, or with `undefined` if it never will. */
  readonly #started = defer<Active | undefined>();
  /** Resolves when the journal has ended, by an abort or a failure to store, ahead of OpenCode. */
  readonly #cutShort = defer();
  /** Steering and compaction requests, which the turn must outlast. */
  readonly #joined = new Set<Promise<unknown>>();
  #acceptsMore = true;

  constructor(options: TurnRunOptions) {
    this.#options = options;
    const { state } = options.log;
    this.#log = {
      state,
      append: event => {
        options.log.append(event);
        if (state.ended) this.#cutShort.resolve();
      },
    };
  }

  /** Resolves when OpenCode is idle. If it died, gives the failure and leaves the journal open. */
  async drive(options: { prompt: PromptPart[]; redrive: boolean }): Promise<Failure | undefined> {
    try {
      await this.#drive(options);
    } catch (error) {
      const failure = this.#options.supervisor.secrets.hideIn(toFailure(error));
      if (error instanceof OpenCodeExitError) return failure;
      this.#log.append({ type: 'error', failure });
    } finally {
      this.#acceptsMore = false;
      this.#started.resolve(undefined);
    }
    return undefined;
  }

  abort(failure: Failure): void {
    this.#log.append({ type: 'error', failure });
  }

  answer(answer: Answer): void {
    // The answer was journalled just before, and that may have failed.
    if (this.#log.state.ended) this.#cutShort.resolve();
    else this.#answers.deliver(answer);
  }

  /** Gives `false` when the turn is past taking a message. */
  async steer(text: string): Promise<boolean> {
    const active = await this.#started.promise;
    if (!active || !this.#isOpen) return false;
    active.listener.noteSteering();
    await this.#join(this.#prompt(active, [{ type: 'text', text }], { noReply: true }));
    return true;
  }

  /** Resolves once requested: the turn may be waiting for the very caller. */
  async compact(instructions: string | undefined): Promise<boolean> {
    const active = await this.#started.promise;
    if (!active || !this.#isOpen) return false;
    active.listener.noteCompactionRequest(instructions);
    this.#join(summarize(active, { thenContinue: true })).catch((error: unknown) => {
      if (!(error instanceof OpenCodeExitError)) this.#fail(error);
    });
    return true;
  }

  get #isOpen(): boolean {
    return this.#acceptsMore && !this.#log.state.ended;
  }

  #fail(error: unknown): void {
    this.abort(this.#options.supervisor.secrets.hideIn(toFailure(error)));
  }

  #join(request: Promise<void>): Promise<void> {
    this.#joined.add(request);
    return request.finally(() => this.#joined.delete(request));
  }

  async #drive({ prompt, redrive }: { prompt: PromptPart[]; redrive: boolean }): Promise<void> {
    const { supervisor, setup, conversation } = this.#options;
    const { state } = this.#log;
    const parts = redrive ? await this.#recover(prompt) : prompt;
    if (!parts || state.ended) return;
    const prepared = await supervisor.prepare(setup, conversation);
    if (state.ended) return;
    assertModelTakes(parts, prepared.model);

    const listener: TurnListener = new TurnListener({
      ...this.#options,
      log: this.#log,
      prepared,
      answers: this.#answers,
      onStart: () => this.#started.resolve({ ...prepared, listener }),
      onError: error => this.#fail(error),
    });
    const active = { ...prepared, listener };
    await supervisor
      .withListener(listener, async () => {
        const conversing = this.#converse(active, parts);
        await Promise.race([conversing, this.#cutShort.promise]);
        if (!state.ended) return this.#finish(active);
        supervisor.blockModelCalls();
        await halt(prepared, conversing, supervisor.system.clock);
      })
      .finally(() => listener.tools.release());
  }

  /** The message that takes an interrupted turn on, or `undefined` if it needs none. */
  async #recover(prompt: PromptPart[]): Promise<PromptPart[] | undefined> {
    const { state } = this.#log;
    const hadAnswered =
      state.lastStepReason === 'stop' && !state.stepHasContent && !this.#options.setup.outputSchema;
    if (hadAnswered) {
      this.#log.append(this.#finishEvent());
      return undefined;
    }

    this.#log.append({ type: 'redrive' });
    if (state.modelId === undefined) return prompt;
    const closing = closeInterruptedStep(this.#log, this.#answers);
    return (await Promise.race([closing, this.#cutShort.promise])) ?? undefined;
  }

  async #converse(active: Active, first: PromptPart[]): Promise<void> {
    const { listener } = active;
    for (let parts: PromptPart[] | undefined = first; parts;) {
      await this.#prompt(active, parts, { noReply: false });
      while (this.#joined.size > 0) await Promise.allSettled(this.#joined);

      const { lastReply, hasUnreadMessage } = listener.translator;
      // The message that OpenCode writes after a compaction does not ask for the output format.
      const lostFormat =
        listener.takeCompacted() && this.#options.setup.outputSchema && !lastReply?.structured;
      if (this.#log.state.ended || !lastReply || lastReply.error) parts = undefined;
      else if (hasUnreadMessage) parts = [];
      else parts = lostFormat ? [{ type: 'text', text: OUTPUT_REMINDER }] : undefined;
    }
    this.#acceptsMore = false;
  }

  async #prompt(
    active: Active,
    parts: PromptPart[],
    { noReply }: { noReply: boolean },
  ): Promise<void> {
    const { openCode, openCodeSessionId, model, listener } = active;
    const { variant, outputSchema } = this.#options.setup;
    const request = openCode.client.session.prompt({
      sessionID: openCodeSessionId,
      model: { providerID: model.providerID, modelID: model.id },
      variant,
      format: outputSchema && toOutputFormat(outputSchema),
      noReply,
      parts,
    });
    await unwrap(request, 'run the prompt').catch((error: unknown) => {
      const { lastError } = listener.translator;
      throw lastError && !openCode.exitError ? describeModelError(lastError, model) : error;
    });
  }

  #finish({ listener, model }: Active): void {
    const { lastReply } = listener.translator;
    if (lastReply?.error) throw describeModelError(lastReply.error, model);
    const { outputSchema } = this.#options.setup;
    const json = outputSchema && readOutput(outputSchema, lastReply?.structured);

    listener.tools.closeStep();
    if (this.#log.state.stepHasContent) {
      this.#log.append({ type: 'step-end', reason: 'other', usage: NO_USAGE });
    }
    this.#log.append(this.#finishEvent(json ? { json, usage: listener.outputUsage } : undefined));
  }

  #finishEvent(output?: TurnEventOf<'finish'>['output']): TurnEvent {
    const { usage, lastStepReason = 'other', redriven } = this.#log.state;
    const reason = output ? 'stop' : lastStepReason;
    return {
      type: 'finish',
      reason,
      usage: addUsage(usage, output?.usage ?? NO_USAGE),
      redriven,
      output,
    };
  }
}

/** Aborts until the run is over: an abort that arrives before OpenCode's loop begins does nothing. */
async function halt(
  { openCode, openCodeSessionId }: Prepared,
  run: Promise<void>,
  clock: Clock,
): Promise<void> {
  const deadline = clock.now() + ABORT_PATIENCE_MS;
  do {
    if (clock.now() > deadline) return openCode.kill();
    await settlesWithin(
      openCode.client.session.abort({ sessionID: openCodeSessionId }),
      ABORT_PATIENCE_MS,
      clock,
    );
  } while (!(await settlesWithin(run, ABORT_REPEAT_MS, clock)));
}
