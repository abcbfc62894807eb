import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Failure } from '../../protocol/failure.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import { compactBetweenTurns } from '../turn/compaction.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { TurnRun } from '../turn/turn-run.ts';
import type { Conversation } from '../store/session-record.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import type { Journal } from '../store/journal.ts';

const ABORTED: Failure = { kind: 'aborted', message: 'The turn was aborted.' };
const ABANDONED: Failure = { kind: 'aborted', message: 'A later prompt ended this turn.' };
const DAEMON_DIED: Failure = {
  kind: 'runtime',
  message:
    'The bridge daemon in the sandbox was killed during the turn. The history is intact: send a new prompt.',
};

/** Runs a session's turns one after another, and takes the host's commands to them. */
export class TurnQueue {
  readonly #journals: JournalIndex;
  readonly #supervisor: Supervisor;
  readonly #isHostAttached: () => boolean;
  #live: { turn: string; journal: Journal; run: TurnRun } | undefined;
  /** Settles when OpenCode has finished everything it was given. */
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  /** An abort can pass its own prompt when that travels in pieces. */
  #abortedEarly: string | undefined;
  /** Why the latest turn stopped without ending. */
  #interruption = DAEMON_DIED;

  constructor(options: {
    journals: JournalIndex;
    supervisor: Supervisor;
    isHostAttached: () => boolean;
  }) {
    this.#journals = options.journals;
    this.#supervisor = options.supervisor;
    this.#isHostAttached = options.isHostAttached;
  }

  /** Whether anything is going on that does not wait for the host. */
  get isWorking(): boolean {
    return this.#queued > 0 && !this.#live?.journal.state.unanswered.length;
  }

  prompt({ turn, parts, setup }: FrameOf<'prompt'>, conversation: Conversation): void {
    if (this.#journals.has(turn)) return;
    this.#live?.run.abort(ABANDONED);
    const journal = this.#journals.create(turn, parts);
    if (turn === this.#abortedEarly) journal.append({ type: 'error', failure: ABORTED });
    else this.#run({ turn, journal, setup, conversation, redrive: false });
  }

  /** Gives the journal to follow, having made sure that something will end it. */
  prepareFollow({ turn, after, setup }: FrameOf<'follow'>, conversation: Conversation): Journal {
    const journal = this.#journals.open(turn);
    if (after > journal.state.seq - Number(journal.state.ended)) {
      throw new BridgeError(
        'state',
        "The end of this turn's journal was lost, so the turn cannot be continued. " +
          'The history is intact: send a new prompt.',
      );
    }
    if (journal.state.ended) return journal;

    if (this.#live?.turn === turn) {
      if (setup) this.#supervisor.renewCredentials(setup);
    } else if (!this.#journals.isLatest(turn)) {
      journal.append({ type: 'error', failure: ABANDONED });
    } else if (setup) {
      this.#run({ turn, journal, setup, conversation, redrive: true });
    } else {
      journal.append({ type: 'error', failure: this.#interruption });
    }
    return journal;
  }

  /** Answers go into the journal even when no turn is live, so that a redrive finds them. */
  answer(command: FrameOf<'tool-result' | 'approval'>): void {
    if (!this.#journals.isLatest(command.turn)) return;
    const journal = this.#journals.open(command.turn);
    const asked = journal.state.unanswered.find(({ call }) =>
      command.type === 'approval'
        ? call.approvalId === command.approvalId
        : call.callId === command.callId && call.runBy === 'host',
    );
    // The first answer stands. State that is used twice brings it again.
    if (!asked) return;

    if (command.type === 'approval') {
      const { approvalId, approved, reason } = command;
      journal.append({ type: 'decision', approvalId, approved, reason });
    } else {
      const { callId, name, parentCallId } = asked.call;
      const { output, content, isError } = command;
      journal.append({ type: 'result', callId, name, parentCallId, output, content, isError });
    }
    this.#live?.run.answer(command);
  }

  async steer({ turn, text }: FrameOf<'steer'>): Promise<void> {
    if (this.#live?.turn !== turn || !(await this.#live.run.steer(text))) {
      throw new BridgeError(
        'state',
        'The turn ended before the message reached it. Send the message as a new prompt.',
      );
    }
  }

  async abort({ turn }: FrameOf<'abort'>): Promise<void> {
    if (this.#live?.turn === turn) {
      this.#live.run.abort(ABORTED);
      await this.#queue;
    } else if (this.#journals.has(turn)) {
      this.#journals.open(turn).append({ type: 'error', failure: ABORTED });
    } else {
      this.#abortedEarly = turn;
    }
  }

  async compact(command: FrameOf<'compact'>, conversation: Conversation): Promise<void> {
    const { instructions, setup } = command;
    if (await this.#live?.run.compact(instructions)) return;
    await this.#enqueue(() =>
      compactBetweenTurns({ supervisor: this.#supervisor, conversation, setup, instructions }),
    );
  }

  #run(options: {
    turn: string;
    journal: Journal;
    setup: TurnSetup;
    conversation: Conversation;
    redrive: boolean;
  }): void {
    const { turn, journal, setup, conversation, redrive } = options;
    const run = new TurnRun({ supervisor: this.#supervisor, log: journal, setup, conversation });
    const live = (this.#live = { turn, journal, run });
    void this.#enqueue(async () => {
      const crash = await run.drive({ prompt: journal.prompt, redrive });
      if (this.#live === live) this.#live = undefined;
      if (!crash) return;
      // With no host to tell, the sandbox is probably being stopped. A later host can drive on.
      if (this.#isHostAttached()) journal.append({ type: 'error', failure: crash });
      else this.#interruption = crash;
    });
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queued++;
    const done = this.#queue.then(work).finally(() => this.#queued--);
    this.#queue = Promise.allSettled([done]);
    return done;
  }
}
