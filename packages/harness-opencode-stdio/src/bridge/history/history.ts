import type { Changes } from '../../protocol/changes.ts';
import type { TurnRecord } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import type { ChangeTracker } from '../changes/change-tracker.ts';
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
  tracker: ChangeTracker;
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

  async changes(turnId: string | undefined): Promise<Changes> {
    const { tracker } = this.options;
    const at = turnId === undefined ? undefined : this.indexOf(turnId);
    const turns = at === undefined ? this.turns() : this.turns(at).slice(0, 1);
    const isPartial = turns.some(wasUntracked);
    if (turns.every(({ spans }) => !spans)) {
      if (isPartial) throw untrackedError();
      // A turn fails before it is tracked where there is no git, which is then the thing to say.
      if (turns.length > 0) await tracker.assertHasGit();
    }
    const gaps = isPartial ? [{ failure: 'A turn ran without `trackChanges`.' }] : [];
    return tracker.readChanges([...turns.flatMap(({ spans }) => spans ?? []), ...gaps]);
  }
}

/** A turn that never reached OpenCode has changed nothing, so it needed no tracking. */
export const wasUntracked = ({ hasMessages, spans }: Turn): boolean => hasMessages && !spans;

export function untrackedError(): BridgeError {
  return new BridgeError(
    'settings',
    "A turn ran without `trackChanges`, so its files were not recorded. That needs `trackChanges: true` in the adapter's settings before the turn. `rewind` can still take the conversation back alone, with `files: false`.",
  );
}
