import { addAbortListener } from 'node:events';
import type { Failure } from '../../protocol/failure.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { afterAwake } from '../../wire/clock.ts';
import { defer, unlessAborted } from '../../wire/deferred.ts';
import { toFailure } from '../bridge-error.ts';
import type { ChangeServices } from '../changes/logged-moves.ts';
import { assertModelTakes } from '../opencode/choose-model.ts';
import { slowLoadError } from '../opencode/process/deadlines.ts';
import { OpenCodeExitError } from '../opencode/process/opencode.ts';
import type { Prepared, Supervisor } from '../opencode/supervisor.ts';
import { Translator } from '../opencode/translator.ts';
import type { Turn } from '../store/session-state.ts';
import type { TurnLog } from '../store/turn-state.ts';
import { Answers, type Answer } from '../tools/answers.ts';
import { Budget } from './budget.ts';
import { Dialogue } from './dialogue.ts';
import { untilHalted } from './halt.ts';
import { MessageRecorder } from './message-recorder.ts';
import { ProgressWatch } from './progress-watch.ts';
import { collectAnswers, hadAnswered, settleStep, type Redrive } from './redrive.ts';
import { runApproved } from './run-approved.ts';
import { endStep, failTurn, finishTurn, type Outcome } from './turn-end.ts';
import { TurnChanges } from './turn-changes.ts';
import { TurnListener } from './turn-listener.ts';

export interface TurnRunOptions {
  turn: Turn;
  log: TurnLog;
  setup: TurnSetup;
  prompt: PromptPart[];
  /** The turn has run before, and its processes ended. */
  isRedrive: boolean;
}

/** What all turns of a session share. */
export interface TurnServices extends ChangeServices {
  supervisor: Supervisor;
  /** Whether a model request is waiting for a host to make it. */
  isModelWaiting: () => boolean;
  /** Takes back the model requests that the host has not begun to answer. */
  withdrawModelRequests: () => void;
}

/** Takes one turn through OpenCode, from its prompt to its last event. */
export class TurnRun {
  readonly #services: TurnServices;
  readonly #options: TurnRunOptions;
  readonly #log: TurnLog;
  readonly #budget: Budget;
  readonly #changes: TurnChanges;
  readonly #answers = new Answers();
  /** Resolves once OpenCode has the prompt, or with `undefined` if it never will. */
  readonly #dialogue = defer<Dialogue | undefined>();
  /** Aborts when the turn must end ahead of OpenCode. Its reason is the `Outcome`. */
  readonly #cut = new AbortController();
  #isLeft = false;

  constructor(services: TurnServices, options: TurnRunOptions) {
    this.#services = services;
    this.#options = options;
    const { state } = options.log;
    this.#log = {
      state,
      append: event => {
        if (this.#isLeft) return;
        options.log.append(event);
        if (state.ended) this.#cut.abort();
      },
      showProgress: (callId, output) => options.log.showProgress(callId, output),
    };
    this.#changes = new TurnChanges(services, options.turn, this.#cut.signal);
    this.#budget = new Budget(this.#log, options.setup);
  }

  /**
   * Runs the turn once `previous` work is done, and resolves when OpenCode is idle again. If OpenCode
   * died, gives the failure and leaves the journal open.
   */
  async drive(previous: Promise<unknown>): Promise<Failure | undefined> {
    const { supervisor, isModelWaiting } = this.#services;
    const { signal } = this.#cut;
    const stopWatching = this.#budget.watchTime({
      clock: supervisor.system.clock,
      isWaiting: () =>
        this.#log.state.isWaitingForHost || (isModelWaiting() && !this.#log.state.isRunningTool),
      onUp: () => this.#cutShort({ type: 'cap', cap: 'max-duration' }),
    });
    const failed = (error: unknown): Outcome => ({ type: 'error', error });
    const reached = await this.#run(previous).catch(failed);
    stopWatching?.();
    this.#dialogue.resolve(undefined);
    // This comes before the turn's end, so that nothing the user does afterwards counts as the turn's.
    await this.#changes.finish();
    if (this.#log.state.ended || this.#isLeft) return undefined;
    return this.#end(signal.aborted || !reached ? (signal.reason as Outcome) : reached);
  }

  /** Ends the journal at once. OpenCode is stopped afterwards. */
  abort(failure: Failure): void {
    this.#log.append({ type: 'error', failure });
  }

  /** The daemon is exiting. The errors that come of ending OpenCode must stay out of the journal. */
  leave(): void {
    this.#isLeft = true;
    this.#cut.abort();
  }

  answer(answer: Answer): void {
    // The queue has just journalled the answer. If the disk refused it, that has ended the turn.
    if (this.#log.state.ended) this.#cut.abort();
    else this.#answers.deliver(answer);
  }

  /** Gives `false` when the turn is past taking a message. */
  async steer(text: string): Promise<boolean> {
    const taken = this.#dialogue.promise.then(dialogue => dialogue?.steer(text) ?? false);
    if (!this.#awaitsAnswers) return taken;
    taken.catch((error: unknown) => this.#cutShort({ type: 'error', error }));
    return true;
  }

  /** Does not wait for the summary, because the turn may first need an answer from this same caller. */
  async compact(instructions: string | undefined): Promise<boolean> {
    const requested = this.#dialogue.promise.then(
      dialogue => dialogue?.compact(instructions) ?? false,
    );
    return this.#awaitsAnswers || requested;
  }

  /** A redrive prompts OpenCode only once it has the host's answers, so the host must not wait for that. */
  get #awaitsAnswers(): boolean {
    return this.#options.isRedrive && this.#log.state.unanswered.length > 0;
  }

  #cutShort(outcome: Outcome): void {
    this.#cut.abort(outcome);
  }

  /** Gives `undefined` when the turn was cut short. */
  async #run(previous: Promise<unknown>): Promise<Outcome | undefined> {
    const { supervisor, sessionLog } = this.#services;
    const { turn, setup, prompt, isRedrive } = this.#options;
    const { signal } = this.#cut;
    const log = this.#log;
    if (isRedrive) {
      if (hadAnswered(log) && !setup.outputSchema) return { type: 'reply' };
      log.append({ type: 'redrive' });
      await unlessAborted(collectAnswers(log, this.#answers), signal);
    }
    await unlessAborted(previous, signal);
    if (signal.aborted || log.state.ended) return undefined;

    await this.#changes.begin({ isTracked: setup.trackChanges === true });
    if (signal.aborted) return undefined;
    const prepared = await supervisor.prepare(
      setup,
      { sessionLog, conversation: turn.conversation },
      signal,
    );
    if (signal.aborted) return undefined;
    this.#budget.assertPriced(prepared.model);
    if (log.state.modelId === undefined) {
      assertModelTakes(prompt, prepared.model);
      return this.#converse(prepared, { parts: prompt, granted: [] });
    }
    const options = { supervisor, prepared, log, setup, signal, changes: this.#changes };
    const redrive = await settleStep(log, call => runApproved(call, options));
    return signal.aborted ? undefined : this.#converse(prepared, redrive);
  }

  async #converse(prepared: Prepared, { parts, granted }: Redrive): Promise<Outcome | undefined> {
    const { supervisor, sessionLog, withdrawModelRequests } = this.#services;
    const { turn, setup, prompt } = this.#options;
    const { clock } = supervisor.system;
    const { openCode } = prepared;
    const { signal } = this.#cut;
    const onError = (error: unknown): void => this.#cutShort({ type: 'error', error });
    // OpenCode loads a project's own tools and remote instructions only at the first prompt.
    const cancelDeadline = afterAwake(clock, openCode.launch.startupTimeoutMs, () =>
      onError(slowLoadError(openCode)),
    );
    const log = this.#log;
    const translator = new Translator({
      openCodeSessionId: prepared.openCodeSessionId,
      proseAsReasoning: setup.outputSchema !== undefined,
    });
    const hasFile = prompt.some(({ type }) => type === 'file');
    const messages = new MessageRecorder(sessionLog, turn, { hasFile });
    const progress = new ProgressWatch();
    const listener = new TurnListener({
      supervisor,
      sessionLog,
      turn,
      setup,
      translator,
      messages,
      progress,
      log,
      answers: this.#answers,
      budget: this.#budget,
      changes: this.#changes,
      prepared,
      granted,
      signal,
      onStart: () => this.#dialogue.resolve(dialogue),
      onModelCall: cancelDeadline,
      onError,
    });
    const dialogue: Dialogue = new Dialogue({
      prepared,
      listener,
      translator,
      messages,
      progress,
      log,
      setup,
      signal,
      onError,
    });

    // OpenCode takes a moment to stop, and meanwhile a host could still make its model requests.
    const withdrawal = addAbortListener(signal, withdrawModelRequests);
    try {
      await supervisor.withListener(openCode, listener, () =>
        untilHalted(dialogue.run(parts), prepared, signal, supervisor),
      );
      return signal.aborted ? undefined : dialogue.outcome();
    } finally {
      withdrawal[Symbol.dispose]();
      cancelDeadline();
      listener.release();
    }
  }

  #end(outcome: Outcome): Failure | undefined {
    const { supervisor } = this.#services;
    const { setup } = this.#options;
    if (outcome.type === 'error') {
      const failure = supervisor.secrets.hideIn(toFailure(outcome.error));
      if (outcome.error instanceof OpenCodeExitError) return failure;
      failTurn(this.#log, failure);
    } else if (outcome.type === 'reply') {
      finishTurn(this.#log, outcome.json);
    } else if (setup.outputSchema) {
      failTurn(this.#log, this.#budget.noOutputError(outcome.cap).failure);
    } else {
      endStep(this.#log, outcome.cap);
      finishTurn(this.#log);
    }
    return undefined;
  }
}
