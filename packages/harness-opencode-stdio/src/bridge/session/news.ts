import type { Status } from '../../protocol/status.ts';
import type { Journals } from '../store/journals.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { ModelTunnel } from './model-tunnel.ts';
import { activityOf } from './status.ts';
import type { TurnQueue } from './turn-queue.ts';

/** A pause or an end of a turn, which the user's program may have to be told of. */
export interface News {
  turnId: string;
  state: Status['state'];
  /** Differs from one pause to the next. */
  key: string;
}

interface TurnNewsOptions {
  sessionLog: SessionLog;
  journals: Journals;
  queue: TurnQueue;
  tunnel: ModelTunnel;
}

/** Finds what `notify` should report. That is only ever a turn which a host started or continued with this daemon. */
export class TurnNews {
  readonly #options: TurnNewsOptions;
  #expected: string | undefined;
  #isEndSeen = false;

  constructor(options: TurnNewsOptions) {
    this.#options = options;
  }

  expect(turn: string): void {
    if (turn !== this.#expected) this.#isEndSeen = false;
    this.#expected = turn;
  }

  /** The host's caller has seen the end of `turn`, so it needs no notification. `undefined` withdraws that. */
  noteEndSeen(turn: string | undefined): void {
    const latest = this.#options.sessionLog.state.latestTurn;
    this.#isEndSeen = latest?.end !== undefined && latest.id === turn;
  }

  read(): News | undefined {
    const { sessionLog, journals, queue, tunnel } = this.#options;
    const turn = sessionLog.state.latestTurn;
    if (!turn || turn.id !== this.#expected || this.#isEndSeen || turn.isRewound) return undefined;
    if (turn.end) return { turnId: turn.id, state: 'idle', key: turn.id };

    const journal = journals.open(turn.id).state;
    const activity = activityOf(journal, { isLive: queue.isLive(turn) });
    // The journal shows no wait for a model call while the relay of a dead host is still attached.
    if (activity === 'running' && (!tunnel.isWaiting || queue.isRunningTool)) return undefined;
    const state = activity === 'running' ? 'waiting' : activity;
    const asks = journal.unanswered.map(({ seq }) => seq);
    // A host that only looks in adds to the journal of a turn that waits for it, but not to its usage.
    const progress = state === 'interrupted' ? journal.seq : [journal.usage, tunnel.openRequests];
    const cause = asks.length > 0 ? asks : progress;
    return { turnId: turn.id, state, key: JSON.stringify([turn.id, state, cause]) };
  }
}
