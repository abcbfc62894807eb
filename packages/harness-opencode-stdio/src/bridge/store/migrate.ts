// Earlier releases kept a session in `session.json`. Only this file knows that format, and version 1
// of the journal. Each step can be repeated, and the last one replaces `session.json`, so a migration
// that is cut off starts again at the next attach.
import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import type { SessionRows, TurnRecord } from '../../protocol/history.ts';
import { compactionSchema, usageSchema, type Usage } from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import { historyMissingError } from '../bridge-error.ts';
import { tolerate } from '../os/system-error.ts';
import type { FileSystem } from '../os/system.ts';
import { groupMessages } from './group-messages.ts';
import type { Layout } from './layout.ts';
import { writeJournal, endOf } from './journals.ts';
import { migrateJournal, type OldJournal } from './migrate-journal.ts';
import { LOG_VERSION, replaceFile, unreadableError, writeVersion } from './session-log.ts';
import { treeMoveSchema, type ImportedTurn, type SessionRecord } from './session-record.ts';

const list = <Item extends v.GenericSchema>(
  item: Item,
): v.OptionalSchema<v.ArraySchema<Item, undefined>, () => never[]> =>
  v.optional(v.array(item), () => []);

const conversationSchema = v.object({
  sessionId: v.optional(v.string()),
  compactions: v.array(v.object({ ...compactionSchema.entries, usage: usageSchema })),
  leftovers: list(v.string()),
  unproven: list(v.object({ messageId: v.string(), hasFile: v.boolean() })),
  turns: list(
    v.object({
      id: idSchema,
      messageId: v.optional(v.string()),
      before: v.optional(idSchema),
      after: v.optional(idSchema),
      lateUsage: v.optional(usageSchema),
    }),
  ),
  unfinishedMove: v.optional(treeMoveSchema),
});

const sessionSchema = v.variant('version', [
  v.object({ version: v.literal(LOG_VERSION) }),
  v.object({
    version: v.picklist([1, 2]),
    host: idSchema,
    conversations: v.record(idSchema, conversationSchema),
    turns: v.array(idSchema),
  }),
]);

export type RebuiltTurn = Omit<TurnRecord, 'status'> & { messages: string[] };

export interface MigrationOptions {
  layout: Layout;
  fs: FileSystem;
  /** Reads an OpenCode session and its subagents' from OpenCode's history. */
  readSessions: (openCodeSessionId: string) => Promise<SessionRows[]>;
  /** Version 1 kept only its last journals, so its turns are rebuilt from OpenCode's messages. */
  rebuildTurns: (
    messages: SessionRows['messages'],
    sessions: SessionRows[],
    lateResults: OldJournal['lateResults'],
  ) => RebuiltTurn[];
}

export async function migrate(options: MigrationOptions): Promise<void> {
  const { layout, fs } = options;
  const old = readVersionFile(options);
  if (!old || old.version === LOG_VERSION) return;

  const files = tolerate(['ENOENT'], () => fs.readdirSync(layout.journalDir)) ?? [];
  const ids = files.flatMap(name => /^([\da-f-]{36})\.jsonl$/.exec(name)?.[1] ?? []);
  const journals = new Map(ids.map(id => [id, migrateJournal(id, options)]));
  const conversations = Object.entries(old.conversations);
  const listed = new Set(conversations.flatMap(([, { turns }]) => turns.map(({ id }) => id)));
  // Version 2 left the journals of rewound turns behind. Saved state may still name one as its last.
  const rewound = [...journals].flatMap(([id, { isVersion1, state }]) =>
    listed.has(id) || isVersion1 ? [] : { id, end: endOf(state), messages: [], isRewound: true },
  );

  const records: SessionRecord[] = [];
  const newest = conversations.findLast(([, { sessionId }]) => sessionId) ?? conversations.at(-1);
  for (const entry of conversations) {
    const [conversation, { sessionId, ...stored }] = entry;
    const latest = old.turns.at(-1);
    const turns = await readTurns(entry[1], {
      ...options,
      journals,
      latest,
      mayOwnLatest: entry === newest,
    });
    const head = turns.at(-1)?.id;
    if (entry === newest) turns.push(...rewound);
    records.push(
      { type: 'host-attached', host: old.host, conversation },
      { type: 'turns-imported', conversation, openCodeSessionId: sessionId, turns },
      ...(head === undefined ? [] : pendingRecords(stored, head, turns)),
    );
    const move = stored.unfinishedMove;
    if (move) records.push({ type: 'move-started', conversation, move });
  }
  replaceFile(fs, layout.logFile, records);
  writeVersion(layout, fs);
}

function readVersionFile({
  layout: { versionFile },
  fs,
}: MigrationOptions): v.InferOutput<typeof sessionSchema> | undefined {
  if (!fs.existsSync(versionFile)) return undefined;
  try {
    return v.parse(sessionSchema, JSON.parse(fs.readFileSync(versionFile, 'utf8')));
  } catch (error) {
    throw unreadableError(versionFile, error);
  }
}

type OldConversation = v.InferOutput<typeof conversationSchema>;

async function readTurns(
  { sessionId, leftovers, turns: listed }: OldConversation,
  options: MigrationOptions & {
    journals: Map<string, OldJournal>;
    latest: string | undefined;
    /** Version 1 did not say which conversation a journal belongs to. */
    mayOwnLatest: boolean;
  },
): Promise<ImportedTurn[]> {
  const { layout, fs, journals, latest = '' } = options;
  if (sessionId !== undefined && !fs.existsSync(layout.historyFile))
    throw historyMissingError(layout.stateDir);
  const sessions = sessionId === undefined ? [] : await options.readSessions(sessionId);
  const dropped = new Set(leftovers);
  const messages = (sessions[0]?.messages ?? []).filter(({ id }) => !dropped.has(id));
  const { unclaimed, byTurn } = groupMessages(messages, listed);

  const lateResults = new Map([...journals.values()].flatMap(it => [...it.lateResults]));
  const rebuilt = options.rebuildTurns(unclaimed, sessions, lateResults);
  const { isVersion1, state } = journals.get(latest) ?? {};
  // A turn that version 1 left unfinished goes on from its journal, which has its open approvals.
  const unfinished: ImportedTurn[] = [];
  if (options.mayOwnLatest && isVersion1 && state && !state.ended) {
    const own = state.modelId === undefined ? undefined : rebuilt.pop();
    unfinished.push({ id: latest, messages: own?.messages ?? [], isLatest: true });
  }

  const ended = (id: string, lateUsage: Usage = NO_USAGE): ImportedTurn['end'] => {
    const journalled = journals.get(id)?.state;
    if (!journalled)
      return { failure: historyMissingError(layout.stateDir).failure, usage: NO_USAGE };
    if (id === latest && !journalled.ended) return undefined;
    return { ...endOf(journalled), usage: addUsage(journalled.usage, lateUsage) };
  };
  return [
    ...rebuilt.map(turn => ({
      id: turn.id,
      messages: turn.messages,
      end: { ...endOf(writeJournal(options, turn).state), usage: turn.usage },
    })),
    ...unfinished,
    ...listed.map(({ id, before, after, lateUsage }, at) => ({
      id,
      // Version 2 took one snapshot at each end of a turn, and none at the end if its daemon died.
      spans: before
        ? [
            {
              before,
              after: after ?? listed.slice(at + 1).find(next => next.before)?.before,
              isLate: !after,
            },
          ]
        : undefined,
      messages: byTurn[at] ?? [],
      end: ended(id, lateUsage),
      isLatest: id === latest,
    })),
  ];
}

/** What was waiting for the conversation's next step. */
function pendingRecords(
  { compactions, unproven }: Pick<OldConversation, 'compactions' | 'unproven'>,
  head: string,
  turns: ImportedTurn[],
): SessionRecord[] {
  return [
    ...compactions.flatMap(({ usage, ...event }): SessionRecord[] => [
      { type: 'compaction-billed', turn: head, usage },
      { type: 'compaction-finished', turn: head, event, messages: [] },
    ]),
    ...unproven.flatMap(({ messageId: message, hasFile }): SessionRecord[] => {
      const turn = turns.findLast(({ messages }) => messages.includes(message))?.id;
      return turn === undefined ? [] : [{ type: 'input-sent', turn, message, hasFile }];
    }),
  ];
}
