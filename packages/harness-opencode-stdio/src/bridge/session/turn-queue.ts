import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Failure } from '../../protocol/failure.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import { compactBetweenTurns } from '../turn/compaction.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { failTurn } from '../turn/turn-end.ts';
import { TurnRun, type TurnRunOptions } from '../turn/turn-run.ts';
import type { Conversation } from '../store/session-record.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import type { Journal } from '../store/journal.ts';
import { PIECE_LENGTH } from '../../wire/line.ts';
import type { OwnResult } from './follow.ts';

const ABORTED: Failure = { kind: 'aborted', message: 'The turn was aborted.' };
const ABANDONED: Failure = { kind: 'aborted', message: 'A later prompt ended this turn.' };
const DAEMON_DIED: Failure = {
  kind: 'runtime',
  message:
    'The bridge daemon in the sandbox was killed during the turn. The history is intact: send a new prompt.',
};

export interface TurnQueueOptions extends Pick<
  TurnRunOptions,
  'supervisor' | 'snapshots' | 'isModelWaiting' | 'withdrawModelRequests'
> {
  journals: JournalIndex;
  isHostAttached: () => boolean;
}

interface Turn {
  turn: string;
  journal: Journal;
  setup: TurnSetup;
  conversation: Conversation;
}

/** Runs a session's turns one after another, and takes the host's commands to them. */
export class TurnQueue {
  readonly #options: TurnQueueOptions;
  readonly #journals: JournalIndex;
  readonly #supervisor: Supervisor;
  #live: (Turn & { run: TurnRun; done: Promise<void> }) | undefined;
  /** Settles when OpenCode has finished everything it was given. */
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  /** An abort can pass its own prompt. */
  readonly #abortedEarly = new Set<string>();
  /** The last prompt that got no journal, and why. */
  #refused: { turn: string; error: unknown } | undefined;
  /** Why the latest turn stopped without ending. */
  #interruption = DAEMON_DIED;

  constructor(options: TurnQueueOptions) {
    this.#options = options;
    this.#journals = options.journals;
    this.#supervisor = options.supervisor;
  }

  /** Whether anything is going on that does not wait for the host. */
  get isWorking(): boolean {
    return this.#queued > 0 && !this.#live?.journal.state.isWaitingForHost;
  }

  get isRunningTool(): boolean {
    return this.#live?.journal.state.isRunningTool ?? false;
  }

  prompt({ turn, parts, setup }: FrameOf<'prompt'>, conversation: Conversation): void {
    if (this.#journals.has(turn)) return;
    this.#live?.run.abort(ABANDONED);
    try {
      const journal = this.#journals.create(turn, parts, conversation);
      if (this.#abortedEarly.delete(turn)) journal.append({ type: 'error', failure: ABORTED });
      else this.#run({ turn, journal, setup, conversation }, { recovers: false });
    } catch (error) {
      this.#refused = { turn, error };
      throw error;
    }
  }

  /** Gives the journal to follow, having made sure that something will end it. */
  prepareFollow(request: FrameOf<'follow'>, conversation: Conversation): Journal {
    const { turn, after, setup, wasFollowing } = request;
    if (this.#refused?.turn === turn) throw this.#refused.error;
    const journal = this.#journals.open(turn);
    if (this.#journals.isForeign(turn, conversation)) {
      throw new BridgeError(
        'state',
        'This state is of a turn that has been rewound. Send a new prompt.',
      );
    }
    if (after > journal.state.seq - Number(journal.state.ended)) {
      throw new BridgeError(
        'state',
        "The end of this turn's journal was lost, so the turn cannot be continued. " +
          'The history is intact: send a new prompt.',
      );
    }
    if (journal.state.ended) return journal;

    if (this.#live?.turn === turn) {
      if (setup) this.#supervisor.renewCredentials((this.#live.setup = setup));
    } else if (!this.#journals.isLatest(turn)) {
      journal.append({ type: 'error', failure: ABANDONED });
    } else if (setup && (!wasFollowing || wasWaiting(journal))) {
      this.#run({ turn, journal, setup, conversation }, { recovers: true });
    } else {
      failTurn(journal, this.#interruption);
    }
    return journal;
  }

  /**
   * Answers go into the journal even when no turn is live, so that a recovery finds them.
   * Gives the place in the journal of a result that is too long to send back.
   */
  answer(command: FrameOf<'tool-result' | 'approval'>): OwnResult | undefined {
    if (!this.#journals.isLatest(command.turn)) return undefined;
    const journal = this.#journals.open(command.turn);
    const asked = journal.state.unanswered.find(({ call }) =>
      command.type === 'approval'
        ? call.approvalId === command.approvalId
        : call.callId === command.callId && call.runBy === 'host',
    );
    // The first answer stands. State that is used twice brings it again.
    if (!asked) return undefined;
    if (!this.#live) journal.append({ type: 'idle' });

    const { callId, name, parentCallId } = asked.call;
    const { size: start, state } = journal;
    if (command.type === 'approval') {
      const { approvalId, approved, reason } = command;
      journal.append({ type: 'decision', approvalId, approved, reason, awaitsRun: true });
    } else {
      const { output, content, isError } = command;
      journal.append({ type: 'result', callId, name, parentCallId, output, content, isError });
    }
    const frame = {
      type: 'own-result',
      turn: command.turn,
      seq: state.seq,
      callId,
      name,
      parentCallId,
    } as const;
    const end = journal.size;
    this.#live?.run.answer(command);
    return command.type === 'tool-result' && !state.ended && end - start > PIECE_LENGTH
      ? { frame, start, end }
      : undefined;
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
      await this.#live.done;
    } else if (this.#journals.has(turn)) {
      this.#journals.open(turn).append({ type: 'error', failure: ABORTED });
    } else {
      this.#abortedEarly.add(turn);
    }
  }

  async compact(command: FrameOf<'compact'>, conversation: Conversation): Promise<void> {
    const { instructions, setup } = command;
    // It must not queue behind a turn that began meanwhile, which may wait for this very caller.
    for (let asked; this.#live && this.#live !== asked;) {
      asked = this.#live;
      if (await asked.run.compact(instructions)) return;
    }
    const supervisor = this.#supervisor;
    await this.betweenTurns(() =>
      compactBetweenTurns({ supervisor, conversation, setup, instructions }),
    );
  }

  /** Does `work` once OpenCode is idle, and makes any later turn wait for it. */
  betweenTurns<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#track(this.#queue.then(work));
  }

  /** Resolves when a turn whose journal has ended has been cleared up after. */
  async settled(): Promise<void> {
    if (this.#live?.journal.state.ended) await this.#live.done;
  }

  /** The daemon is about to exit for lack of a host, which must not count as a crash later. */
  noteIdleExit(): void {
    this.#live?.journal.append({ type: 'idle' });
  }

  /** Leaves the live turn as it stands in its journal, for a later daemon to recover. */
  stop(): void {
    this.#live?.run.leave();
  }

  #run(turn: Turn, { recovers }: { recovers: boolean }): void {
    const { journal } = turn;
    const run = new TurnRun({
      ...this.#options,
      ...turn,
      log: journal,
      prompt: journal.prompt,
      recovers,
    });
    const done = this.#track(run.drive(this.#queue)).then(crash => {
      if (this.#live === live) this.#live = undefined;
      if (crash) this.#onCrash(live, crash);
    });
    const live = (this.#live = { ...turn, run, done });
  }

  #onCrash(turn: Turn, crash: Failure): void {
    // An answer holds for its call, whatever has become of OpenCode meanwhile.
    if (turn.journal.state.unanswered.length > 0) this.#run(turn, { recovers: true });
    else if (this.#options.isHostAttached()) failTurn(turn.journal, crash);
    // With no host to tell, the sandbox is probably being stopped. A later host can recover the turn.
    else this.#interruption = crash;
  }

  #track<Result>(work: Promise<Result>): Promise<Result> {
    this.#queued++;
    const done = work.finally(() => this.#queued--);
    this.#queue = Promise.allSettled([this.#queue, done]).then(() => undefined);
    return done;
  }
}

/** Whether the turn's processes ended while it waited for the host, so that no work was cut off. */
function wasWaiting({ state }: Journal): boolean {
  return state.wentIdle || state.unanswered.length > 0;
}
