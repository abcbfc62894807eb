import { Mutex } from 'async-mutex';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Failure } from '../../protocol/failure.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { defer } from '../../wire/deferred.ts';
import { PIECE_LENGTH } from '../../wire/line.ts';
import { BridgeError, ABORTED, stoppingError } from '../bridge-error.ts';
import { deleteRewound } from '../changes/logged-moves.ts';
import type { Journal } from '../store/journal.ts';
import { ABANDONED, END_LOST, type Journals } from '../store/journals.ts';
import type { Conversation, Turn } from '../store/session-state.ts';
import { compactBetweenTurns } from '../turn/compaction.ts';
import { failTurn } from '../turn/turn-end.ts';
import { TurnRun, type TurnServices } from '../turn/turn-run.ts';
import type { OwnResult } from './follow.ts';

const DAEMON_DIED: Failure = {
  kind: 'runtime',
  message:
    'The bridge daemon in the sandbox was killed during the turn. The history is intact: send a new prompt.',
};

interface LiveTurn {
  turn: Turn;
  journal: Journal;
  setup: TurnSetup;
  run: TurnRun;
  done: Promise<void>;
}

/**
 * The session's one queue. Turns, compactions, rewinds, imports and the session's end take their turn
 * in the order in which they were asked for. It also takes the host's commands to the turn that runs.
 */
export class TurnQueue {
  readonly #services: TurnServices;
  readonly #journals: Journals;
  readonly #isHostAttached: () => boolean;
  readonly #queue = new Mutex();
  /** The unfinished turn, unless it was left by an earlier daemon and nobody has redriven it yet. */
  #live: LiveTurn | undefined;
  /** An abort is sent ahead of long frames, so it can arrive before the prompt that it is meant for. */
  readonly #abortedEarly = new Set<string>();
  /** The last prompt that could not be stored. The host that follows its turn is told why. */
  #refused: { turn: string; error: unknown } | undefined;
  /** Why the unfinished turn is not live. */
  #interruption = DAEMON_DIED;
  #isStopped = false;

  constructor(services: TurnServices, journals: Journals, isHostAttached: () => boolean) {
    this.#services = services;
    this.#journals = journals;
    this.#isHostAttached = isHostAttached;
    // Whatever these turns were queued behind has ended with the daemon that queued them.
    for (const { queuedTurns } of services.sessionLog.state.conversations.values())
      for (const turn of queuedTurns) this.#joinHistory(turn);
  }

  /** Whether anything is going on that does not wait for the host. */
  get isWorking(): boolean {
    return this.#queue.isLocked() && !this.#live?.journal.state.isWaitingForHost;
  }

  get isRunningTool(): boolean {
    return this.#live?.journal.state.isRunningTool ?? false;
  }

  isLive(turn: Turn): boolean {
    return this.#live?.turn === turn;
  }

  prompt({ turn: id, parts, setup }: FrameOf<'prompt'>, conversation: Conversation): void {
    if (this.#services.sessionLog.state.turns.has(id)) return;
    this.endUnfinishedTurn(ABANDONED);
    try {
      const { turn, journal } = this.#journals.create(id, parts, conversation);
      if (this.#abortedEarly.delete(id)) journal.append({ type: 'error', failure: ABORTED });
      this.#run({ turn, journal, setup }, parts);
    } catch (error) {
      this.#refused = { turn: id, error };
      throw error;
    }
  }

  /** Gives the journal to follow, having made sure that something will end its turn. */
  prepareFollow({ turn: id, after, setup, wasFollowing }: FrameOf<'follow'>): Journal {
    if (this.#refused?.turn === id) throw this.#refused.error;
    const journal = this.#journals.open(id);
    const { state } = journal;
    if (after > state.seq - Number(state.ended)) throw new BridgeError('state', END_LOST.message);
    if (state.ended) return journal;

    const turn = this.#unfinished(id);
    // A host that was following when the daemon died gets that as an error. If the turn was only waiting
    // for that host, no work was lost, and the turn is redriven instead.
    const lostNoWork = state.wentIdle || state.unanswered.length > 0;
    if (!turn) {
      journal.append({ type: 'error', failure: ABANDONED });
    } else if (this.#live?.turn === turn) {
      if (setup) this.#services.supervisor.renewCredentials((this.#live.setup = setup));
    } else if (setup && (!wasFollowing || lostNoWork)) {
      this.#run({ turn, journal, setup });
    } else {
      failTurn(journal, this.#interruption);
    }
    return journal;
  }

  /**
   * Answers go into the journal even when no turn is live, so that a redrive finds them.
   * Gives the place in the journal of a result that is too long to send back.
   */
  answer(command: FrameOf<'tool-result' | 'approval'>): OwnResult | undefined {
    const { turn } = command;
    if (!this.#unfinished(turn)) return undefined;
    const journal = this.#journals.open(turn);
    const asked = journal.state.unanswered.find(({ call }) =>
      command.type === 'approval'
        ? call.approvalId === command.approvalId
        : call.callId === command.callId && call.runBy === 'host',
    );
    // A host that resumes twice from the same state sends this answer twice. Keep the first.
    if (!asked) return undefined;
    if (!this.#live) journal.append({ type: 'idle' });

    const { callId, name, parentCallId } = asked.call;
    const { size: start, state } = journal;
    if (command.type === 'approval') {
      const { approvalId, approved, reason } = command;
      journal.append({ type: 'decision', approvalId, approved, reason });
    } else {
      const { output, content, isError } = command;
      journal.append({ type: 'result', callId, name, parentCallId, output, content, isError });
    }
    const frame = { type: 'own-result', turn, seq: state.seq, callId, name, parentCallId } as const;
    const end = journal.size;
    this.#live?.run.answer(command);
    return command.type === 'tool-result' && !state.ended && end - start > PIECE_LENGTH
      ? { frame, start, end }
      : undefined;
  }

  /** What records the changes of a turn, while that turn is live. */
  changesOf(turn: string): TurnRun['changes'] | undefined {
    return this.#live?.turn.id === turn ? this.#live.run.changes : undefined;
  }

  async steer({ turn, text }: FrameOf<'steer'>): Promise<void> {
    if (this.#live?.turn.id !== turn || !(await this.#live.run.steer(text))) {
      throw new BridgeError(
        'state',
        'The turn ended before the message reached it. Send the message as a new prompt.',
      );
    }
  }

  async abort(turn: string): Promise<void> {
    if (this.#unfinished(turn)) this.endUnfinishedTurn(ABORTED);
    if (!this.#services.sessionLog.state.turns.has(turn)) this.#abortedEarly.add(turn);
    if (this.#live?.turn.id === turn) await this.#live.done;
  }

  /** Ends the turn's journal at once. If the turn is live, OpenCode is stopped afterwards. */
  endUnfinishedTurn(failure: Failure = ABORTED): void {
    const turn = this.#services.sessionLog.state.unfinishedTurn;
    if (turn && this.isLive(turn)) this.#live?.run.abort(failure);
    else if (turn) this.#journals.open(turn.id).append({ type: 'error', failure });
  }

  async compact(command: FrameOf<'compact'>, conversation: Conversation): Promise<void> {
    const { instructions, setup } = command;
    // A compaction must not queue behind a live turn, since that turn may be waiting for this caller.
    for (let asked; this.#live && this.#live !== asked;) {
      asked = this.#live;
      if (await asked.run.compact(instructions)) return;
    }
    const { supervisor, sessionLog } = this.#services;
    await this.enqueue(async () => {
      // A compaction makes OpenCode forget the messages of rewound turns, so they cannot be redone.
      await deleteRewound(this.#services, conversation);
      await compactBetweenTurns({ supervisor, sessionLog, conversation, setup, instructions });
    });
  }

  /** Does `work` when all that was queued before it is done, and makes all later work wait. */
  enqueue<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#queue.runExclusive(() => {
      if (this.#isStopped) throw stoppingError();
      return work();
    });
  }

  /** Resolves once a turn whose journal has ended has let go of OpenCode too. */
  async settled(): Promise<void> {
    if (this.#live?.journal.state.ended) await this.#live.done;
  }

  /** The daemon is about to exit for lack of a host, which must not count as a crash later. */
  noteIdleExit(): void {
    this.#live?.journal.append({ type: 'idle' });
  }

  /** Leaves the live turn as it stands in its journal, and waits for a rewind or import under way. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#live?.run.stopForExit();
    await this.#services.supervisor.stop();
    await this.#queue.waitForUnlock();
  }

  #unfinished(id: string): Turn | undefined {
    const turn = this.#services.sessionLog.state.unfinishedTurn;
    return turn?.id === id ? turn : undefined;
  }

  #joinHistory(turn: Turn): void {
    if (turn.conversation.queuedTurns.includes(turn))
      this.#services.sessionLog.note({ type: 'turn-started', turn: turn.id });
  }

  /** With no `prompt`, the turn has run before, and this is its redrive. */
  #run({ turn, journal, setup }: Omit<LiveTurn, 'run' | 'done'>, prompt?: PromptPart[]): void {
    const run = new TurnRun(this.#services, {
      turn,
      journal,
      setup,
      prompt: prompt ?? this.#journals.read(turn).prompt,
      isRedrive: !prompt,
    });
    const reachedFront = defer();
    const ended = run.run(reachedFront.promise);
    // A turn that is aborted while it waits ends at once, but keeps its place in the history.
    void this.#queue.runExclusive(async () => {
      this.#joinHistory(turn);
      reachedFront.resolve();
      await ended;
    });
    const done = ended.then(crash => {
      if (this.#live === live) this.#live = undefined;
      if (crash) this.#onCrash(live, crash);
    });
    const live: LiveTurn = (this.#live = { turn, journal, setup, run, done });
  }

  #onCrash(live: LiveTurn, crash: Failure): void {
    // The user's answer must hold for its call, whatever has become of OpenCode meanwhile.
    if (live.journal.state.unanswered.length > 0) this.#run(live);
    else if (this.#isHostAttached()) failTurn(live.journal, crash);
    // With no host to tell, the sandbox is probably being stopped. A later host can redrive the turn.
    else this.#interruption = crash;
  }
}
