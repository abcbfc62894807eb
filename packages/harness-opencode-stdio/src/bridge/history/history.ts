import type { Changes, StoredSession, TurnRecord } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { toText } from '../changes/git.ts';
import type { Snapshot, Snapshots } from '../changes/snapshots.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import type { Conversation, TurnEntry } from '../store/session-record.ts';
import { rebuildTurns } from './first-release.ts';
import { readTurnRecord } from './turn-record.ts';

/** A reply stops at the first turn that takes it past this, and the host asks for the rest. */
const PAGE_LENGTH = 8 * 1024 * 1024;

export interface HistoryOptions {
  conversation: Conversation;
  journals: JournalIndex;
  supervisor: Supervisor;
  snapshots: Snapshots;
}

export interface PastTurn extends TurnEntry {
  read: () => TurnRecord;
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

  /** The latest turn of the session, if it is this conversation's and has not been rewound. */
  get latest(): { id: string; isRunning: boolean } | undefined {
    const { journals, conversation } = this.options;
    const id = journals.latest;
    if (id === undefined || journals.isForeign(id, conversation)) return undefined;
    return { id, isRunning: !journals.open(id).state.ended };
  }

  async turns(): Promise<PastTurn[]> {
    const { conversation, journals } = this.options;
    const own = conversation.state.turns.map(entry => ({
      ...entry,
      read: () => readTurnRecord(journals, entry),
    }));
    if (!conversation.state.hasFirstReleaseTurns) return own;

    const sessions = await this.sessions();
    const rebuilt = rebuildTurns(splitAt(sessions[0], own).kept, sessions, journals);
    const last = rebuilt.at(-1);
    if (last && own.length === 0 && this.latest?.isRunning) {
      Object.assign(last, { status: 'running', events: last.events.slice(0, -1) });
    }
    return [
      ...rebuilt.map(({ messageId, ...turn }) => ({ id: turn.id, messageId, read: () => turn })),
      ...own,
    ];
  }

  /** OpenCode's sessions for the conversation, without the messages that wait to be deleted. */
  async sessions(): Promise<StoredSession[]> {
    const { supervisor, conversation } = this.options;
    const { sessionId, leftovers } = conversation.state;
    if (sessionId === undefined) return [];
    const gone = new Set(leftovers);
    const sessions = await supervisor.usePlugin(plugin => plugin.readSessions(sessionId));
    return sessions.map(session => ({
      ...session,
      messages: session.messages.filter(({ id }) => !gone.has(id)),
    }));
  }

  async page(from: number): Promise<{ turns: TurnRecord[]; hasMore: boolean }> {
    const rest = (await this.turns()).slice(from);
    const turns: TurnRecord[] = [];
    let length = 0;
    for (const turn of rest) {
      if (length > PAGE_LENGTH) break;
      turns.push(turn.read());
      length += JSON.stringify(turns.at(-1)).length;
    }
    return { turns, hasMore: turns.length < rest.length };
  }

  /** A turn that is running, or whose daemon died, reaches up to the next turn or to the present. */
  async tracked(): Promise<TrackedTurn[]> {
    const { conversation, snapshots } = this.options;
    const turns = conversation.state.turns.flatMap(({ id, before, after }) =>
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
    const all = await this.turns();
    const wanted = turnId === undefined ? all : [all[indexOfTurn(all, turnId)]];
    const tracked = (await this.tracked()).filter(
      ({ id }) => turnId === undefined || id === turnId,
    );
    const [first, last] = [tracked[0], tracked.at(-1)];
    if (!first || !last) {
      // This also fails where there is no git, which is then the thing to say.
      await snapshots.git(['version']);
      if (wanted.some(turn => turn?.messageId !== undefined)) throw untrackedError();
      return { files: [], patch: '' };
    }
    const changes = await snapshots.compare(first.before, last.after);
    return {
      files: changes.map(({ path, change }) => ({ path: toText(path), change })),
      patch: await snapshots.patch(first.before, last.after),
    };
  }
}

export function indexOfTurn(turns: PastTurn[], turnId: string): number {
  const at = turns.findIndex(({ id }) => id === turnId);
  if (at !== -1) return at;
  throw new BridgeError(
    'state',
    `The session has no turn "${turnId}". Take an id from \`readHistory\`.`,
  );
}

export function untrackedError(): BridgeError {
  return new BridgeError(
    'settings',
    'A turn ran without `trackChanges`, so its files were not recorded. Set `trackChanges: true` before the turn. `rewind` can still take the conversation back alone, with `files: false`.',
  );
}

/** Splits a conversation's messages where the first of `turns` that has any begins. */
export function splitAt(
  session: StoredSession | undefined,
  turns: TurnEntry[],
): Record<'kept' | 'rest', StoredSession['messages']> {
  const { messages = [] } = session ?? {};
  // OpenCode's ids sort by time, and the message itself may have been deleted since.
  const first = turns.find(({ messageId }) => messageId !== undefined)?.messageId;
  const at = first === undefined ? -1 : messages.findIndex(({ id }) => id >= first);
  return at === -1
    ? { kept: messages, rest: [] }
    : { kept: messages.slice(0, at), rest: messages.slice(at) };
}
