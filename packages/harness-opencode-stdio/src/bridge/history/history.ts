import type { Changes, TurnRecord } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { toText } from '../changes/git.ts';
import type { Snapshot, Snapshots } from '../changes/snapshots.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import type { Journals } from '../store/journals.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation, Turn } from '../store/session-state.ts';

/** A reply stops at the first turn that takes it past this, and the host asks for the rest. */
const PAGE_LENGTH = 8 * 1024 * 1024;

export interface HistoryOptions {
  conversation: Conversation;
  sessionLog: SessionLog;
  journals: Journals;
  supervisor: Supervisor;
  snapshots: Snapshots;
}

export interface TrackedTurn {
  id: string;
  before: Snapshot;
  after: Snapshot;
  /** Whether `after` is from the turn's very end. */
  isExact: boolean;
}

/** Reads one conversation's past. */
export class History {
  readonly options: HistoryOptions;

  constructor(options: HistoryOptions) {
    this.options = options;
  }

  /** The turns from number `from` on, counted from 0, with those that still wait in the queue. */
  turns(from = 0): Turn[] {
    const { turns, queuedTurns } = this.options.conversation;
    return [...turns.slice(from), ...queuedTurns.slice(Math.max(0, from - turns.length))];
  }

  indexOf(turnId: string): number {
    const at = this.turns().findIndex(({ id }) => id === turnId);
    if (at !== -1) return at;
    throw new BridgeError(
      'state',
      `The session has no turn "${turnId}". Take an id from \`readHistory\`.`,
    );
  }

  page(from: number): { turns: TurnRecord[]; hasMore: boolean } {
    const rest = this.turns(from);
    const turns: TurnRecord[] = [];
    let length = 0;
    for (const turn of rest) {
      if (length > PAGE_LENGTH) break;
      turns.push(this.options.journals.read(turn));
      length += JSON.stringify(turns.at(-1)).length;
    }
    return { turns, hasMore: turns.length < rest.length };
  }

  /** A turn that is running, or whose daemon died, reaches up to the next turn or to the present. */
  async tracked(): Promise<TrackedTurn[]> {
    const { conversation, snapshots } = this.options;
    const turns = conversation.turns.flatMap(({ id, before, after }) =>
      before ? { id, before, after } : [],
    );
    return Promise.all(
      turns.map(async (turn, at) => ({
        ...turn,
        isExact: turn.after !== undefined,
        after: turn.after ?? turns[at + 1]?.before ?? (await snapshots.take()),
      })),
    );
  }

  async changes(turnId: string | undefined): Promise<Changes> {
    const { snapshots } = this.options;
    const all = this.turns();
    const wanted = turnId === undefined ? all : [all[this.indexOf(turnId)]];
    const tracked = (await this.tracked()).filter(
      ({ id }) => turnId === undefined || id === turnId,
    );
    const [first, last] = [tracked[0], tracked.at(-1)];
    if (!first || !last) {
      // This also fails where there is no git, which is then the thing to say.
      await snapshots.git(['version']);
      if (wanted.some(turn => turn?.hasMessages)) throw untrackedError();
      return { files: [], patch: '' };
    }
    const changes = await snapshots.compare(first.before, last.after);
    return {
      files: changes.map(({ path, change }) => ({ path: toText(path), change })),
      patch: await snapshots.patch(first.before, last.after),
    };
  }
}

export function untrackedError(): BridgeError {
  return new BridgeError(
    'settings',
    'A turn ran without `trackChanges`, so its files were not recorded. Set `trackChanges: true` before the turn. `rewind` can still take the conversation back alone, with `files: false`.',
  );
}
