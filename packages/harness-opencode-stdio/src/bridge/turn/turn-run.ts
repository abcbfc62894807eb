import type { Failure } from '../../protocol/failure.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { defer, unlessAborted } from '../../wire/deferred.ts';
import { toFailure } from '../bridge-error.ts';
import type { ChangeServices } from '../changes/logged-moves.ts';
import { assertModelTakes } from '../opencode/choose-model.ts';
import type { Prepared } from '../opencode/open-session.ts';
import { OpenCodeExitError } from '../opencode/process/opencode.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import type { Turn } from '../store/session-state.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import { Answers, type Answer } from '../tools/answers.ts';
import { Budget } from './budget.ts';
import type { Dialogue } from './dialogue.ts';
import type { HostContact } from './host-contact.ts';
import { ModelCalls } from './model-calls.ts';
import { collectAnswers, hadAnswered, applyDecisions, type DecidedStep } from './redrive.ts';
import { runApproved } from './run-approved.ts';
import { runDialogue } from './run-dialogue.ts';
import { endStep, failTurn, finishTurn, type Outcome } from './turn-end.ts';
import { TurnChanges } from './turn-changes.ts';

export interface TurnRunOptions {
  turn: Turn;
  journal: TurnJournal;
  setup: TurnSetup;
  prompt: PromptPart[];
  /** The turn has run before, and its processes ended. */
  isRedrive: boolean;
}

/** What all turns of a session share. */
export interface TurnServices extends ChangeServices {
  supervisor: Supervisor;
  host: HostContact;
  /** Whether a model request has been passed to the host, and its response has not ended. */
  hasHostRequests: () => boolean;
  /** Takes back the model requests that the host has not begun to answer. */
  withdrawModelRequests: () => void;
}

/** Takes one turn through OpenCode, from its prompt to its last event. */
export class TurnRun {
  readonly changes: TurnChanges;
  readonly #services: TurnServices;
  readonly #options: TurnRunOptions;
  readonly #journal: TurnJournal;
  readonly #budget: Budget;
  readonly #calls: ModelCalls;
  readonly #answers = new Answers();
  /** Resolves once OpenCode has the prompt, or with `undefined` if it never will. */
  readonly #dialogue = defer<Dialogue | undefined>();
  /**
   * Aborts when the turn is cut short, so that OpenCode has to be stopped. The reason is the turn's
   * `Outcome`, unless the journal has ended already or the daemon is exiting.
   */
  readonly #cut = new AbortController();
  /**
   * A redrive has not prompted OpenCode yet, and may first need an answer from the host. So the host's
   * steering and compaction requests are journalled and acknowledged at once, and sent with the prompt.
   */
  #queuesRequests = false;
  #isDaemonExiting = false;

  constructor(services: TurnServices, options: TurnRunOptions) {
    this.#services = services;
    this.#options = options;
    const { state } = options.journal;
    this.#journal = {
      state,
      append: event => {
        if (this.#isDaemonExiting) return;
        options.journal.append(event);
        if (state.ended) this.#cut.abort();
      },
      showProgress: (callId, output) => options.journal.showProgress(callId, output),
    };
    this.changes = new TurnChanges(services, options.turn, this.#cut.signal);
    this.#budget = new Budget(this.#journal, options.setup);
    this.#calls = new ModelCalls({
      journal: this.#journal,
      budget: this.#budget,
      host: services.host,
      hasHostRequests: services.hasHostRequests,
      signal: this.#cut.signal,
    });
  }

  /**
   * Runs the turn once `previous` work is done, and resolves when OpenCode is idle again. If OpenCode
   * died, gives the failure and leaves the journal open.
   */
  async run(previous: Promise<unknown>): Promise<Failure | undefined> {
    const { clock } = this.#services.supervisor.system;
    const { signal } = this.#cut;
    const stopTiming = this.#budget.watchTime(clock, () =>
      this.#cutShort({ type: 'cap', cap: 'max-duration' }),
    );
    const stopWatchingHost = this.#calls.watchHost(clock);
    const failed = (error: unknown): Outcome => ({ type: 'error', error });
    const reached = await this.#reachOutcome(previous).catch(failed);
    stopTiming?.();
    stopWatchingHost();
    this.#queuesRequests = false;
    this.#dialogue.resolve(undefined);
    // Changes are recorded before the host sees the turn end, or the user's next edit could pass for the turn's.
    await this.changes.finish();
    if (this.#journal.state.ended || this.#isDaemonExiting) return undefined;
    return this.#end(signal.aborted || !reached ? (signal.reason as Outcome) : reached);
  }

  /** Ends the journal at once. OpenCode is stopped afterwards. */
  abort(failure: Failure): void {
    this.#journal.append({ type: 'error', failure });
  }

  /** Journals nothing more, so that the errors from ending OpenCode do not fail a turn that can be redriven. */
  stopForExit(): void {
    this.#isDaemonExiting = true;
    this.#cut.abort();
  }

  answer(answer: Answer): void {
    // The queue has just journalled the answer. If the disk refused it, that has ended the turn.
    if (this.#journal.state.ended) this.#cut.abort();
    else this.#answers.deliver(answer);
  }

  /** Gives `false` when the turn is past taking a message. */
  async steer(text: string): Promise<boolean> {
    if (!this.#queuesRequests) return (await this.#dialogue.promise)?.steer(text) ?? false;
    this.#journal.append({ type: 'steer', text, isQueued: true });
    return !this.#cut.signal.aborted;
  }

  /**
   * Gives `false` when the turn is past being compacted. It does not wait for the summary, because the
   * turn may first need an answer from this same caller.
   */
  async compact(instructions: string | undefined): Promise<boolean> {
    if (!this.#queuesRequests)
      return (await this.#dialogue.promise)?.compact(instructions) ?? false;
    this.#journal.append({ type: 'compaction-requested', instructions });
    return !this.#cut.signal.aborted;
  }

  #cutShort(outcome: Outcome): void {
    this.#cut.abort(outcome);
  }

  /** Gives `undefined` when the turn was cut short. */
  async #reachOutcome(previous: Promise<unknown>): Promise<Outcome | undefined> {
    const { supervisor, sessionLog } = this.#services;
    const { turn, setup, prompt, isRedrive } = this.#options;
    const { signal } = this.#cut;
    const journal = this.#journal;
    if (isRedrive) {
      if (hadAnswered(journal) && !setup.outputSchema) return { type: 'reply' };
      journal.append({ type: 'redrive' });
      this.#queuesRequests = true;
      await unlessAborted(collectAnswers(journal, this.#answers), signal);
    }
    await unlessAborted(previous, signal);
    if (signal.aborted || journal.state.ended) return undefined;

    await this.changes.begin({ isTracked: setup.trackChanges === true });
    if (signal.aborted) return undefined;
    const prepared = await supervisor.prepare(
      setup,
      { sessionLog, conversation: turn.conversation },
      signal,
    );
    if (signal.aborted) return undefined;
    this.#budget.assertPriced(prepared.model);
    if (journal.state.modelId === undefined) {
      assertModelTakes(prompt, prepared.model);
      return this.#converse(prepared);
    }
    const options = { supervisor, prepared, journal, setup, signal, changes: this.changes };
    const step = await applyDecisions(journal, call => runApproved(call, options));
    return signal.aborted ? undefined : this.#converse(prepared, step);
  }

  #converse(prepared: Prepared, step?: DecidedStep): Promise<Outcome | undefined> {
    const { supervisor, sessionLog, withdrawModelRequests } = this.#services;
    const { turn, setup, prompt } = this.#options;
    return runDialogue({
      supervisor,
      sessionLog,
      prepared,
      turn,
      setup,
      prompt,
      step,
      journal: this.#journal,
      answers: this.#answers,
      budget: this.#budget,
      calls: this.#calls,
      changes: this.changes,
      signal: this.#cut.signal,
      withdrawModelRequests,
      isDaemonExiting: () => this.#isDaemonExiting,
      onPrompt: () => (this.#queuesRequests = false),
      onStart: this.#dialogue.resolve,
      onError: error => this.#cutShort({ type: 'error', error }),
    });
  }

  /** Ends the journal. If OpenCode has died, it leaves the journal open and gives the failure instead. */
  #end(outcome: Outcome): Failure | undefined {
    const { supervisor } = this.#services;
    const { setup } = this.#options;
    if (outcome.type === 'error') {
      const failure = supervisor.secrets.hideIn(toFailure(outcome.error));
      if (outcome.error instanceof OpenCodeExitError) return failure;
      failTurn(this.#journal, failure);
    } else if (outcome.type === 'reply') {
      finishTurn(this.#journal, outcome.json);
    } else if (setup.outputSchema) {
      failTurn(this.#journal, this.#budget.noOutputError(outcome.cap).failure);
    } else {
      endStep(this.#journal, outcome.cap);
      finishTurn(this.#journal);
    }
    return undefined;
  }
}
