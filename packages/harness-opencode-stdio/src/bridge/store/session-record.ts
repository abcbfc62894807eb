import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import { messageOf } from '../../protocol/failure.ts';
import { compactionSchema, usageSchema } from '../../protocol/turn-event.ts';
import { BridgeError } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import type { Layout } from './layout.ts';

const turnEntrySchema = v.object({
  id: idSchema,
  /** Its first message in OpenCode's history. */
  messageId: v.optional(v.string()),
  /** Snapshots of the work directory, under `trackChanges`. */
  before: v.optional(idSchema),
  after: v.optional(idSchema),
  /** What the provider has served beyond that which the journal has. */
  lateUsage: v.optional(usageSchema),
});

const conversationSchema = v.object({
  /** OpenCode's id for it, from the first turn on. */
  sessionId: v.optional(v.string()),
  /** Finished, but not yet reported: the framework takes them only inside a step. */
  compactions: v.array(compactionSchema),
  /** Messages to delete from OpenCode's history before it is used again. */
  leftovers: v.optional(v.array(v.string()), () => []),
  /** Messages that the provider has not yet been seen to take. */
  unproven: v.optional(v.array(v.object({ messageId: v.string(), hasFile: v.boolean() }))),
  turns: v.optional(v.array(turnEntrySchema), () => []),
  /** Version 1 did not list turns, so some come before those above. */
  hasFirstReleaseTurns: v.optional(v.boolean()),
  /** Files that a rewind or an import had begun to change, and that must be changed back. */
  unfinishedMove: v.optional(
    v.object({ from: idSchema, to: idSchema, paths: v.array(v.string()) }),
  ),
  /** The last rewind or import, which its host may send again to a new daemon. */
  lastCommand: v.optional(idSchema),
});

const recordSchema = v.object({
  version: v.picklist([1, 2]),
  /** The host that attached last. Any other that comes back is told it was displaced. */
  host: idSchema,
  /** One for each time the session id was started afresh, so that older state still opens. */
  conversations: v.record(idSchema, conversationSchema),
  /** The turns that can be followed, oldest first. */
  turns: v.array(idSchema),
  /** How many turns there were before those. Version 1 did not count them. */
  droppedTurns: v.optional(v.number(), 0),
});

type SessionRecord = v.InferOutput<typeof recordSchema>;

export type TurnEntry = v.InferOutput<typeof turnEntrySchema>;
export type ConversationState = v.InferOutput<typeof conversationSchema>;

/** The conversation that a turn belongs to. */
export interface Conversation {
  readonly id: string;
  readonly state: ConversationState;
  save(): void;
  /** Saves `changes`, which apply only if that succeeds. */
  update(changes: Partial<ConversationState>): void;
}

/** The state directory, and its `session.json`. */
export class SessionStore {
  readonly layout: Layout;
  readonly fs: FileSystem;
  readonly record: SessionRecord;

  constructor(layout: Layout, fs: FileSystem) {
    this.layout = layout;
    this.fs = fs;
    this.record = fs.existsSync(layout.recordFile)
      ? readRecord(layout.recordFile, fs)
      : { version: 2, host: '', conversations: {}, turns: [], droppedTurns: 0 };
  }

  openConversation(id: string, state: ConversationState): Conversation {
    return {
      id,
      state,
      save: () => this.save(),
      update: changes => {
        this.#write({
          conversations: { ...this.record.conversations, [id]: { ...state, ...changes } },
        });
        Object.assign(state, changes);
      },
    };
  }

  /** Writes the record with `changes`, which apply only if that succeeds. */
  save(changes: Partial<SessionRecord> = {}): void {
    this.#write(changes);
    Object.assign(this.record, changes);
  }

  #write(changes: Partial<SessionRecord>): void {
    const file = this.layout.recordFile;
    this.fs.writeFileSync(
      `${file}.new`,
      JSON.stringify({ ...this.record, ...changes, version: 2 }),
    );
    this.fs.renameSync(`${file}.new`, file);
  }
}

function readRecord(file: string, fs: FileSystem): SessionRecord {
  try {
    const record = v.parse(recordSchema, JSON.parse(fs.readFileSync(file, 'utf8')));
    for (const state of record.version === 1 ? Object.values(record.conversations) : []) {
      state.hasFirstReleaseTurns = true;
    }
    return record;
  } catch (error) {
    throw new BridgeError(
      'state',
      `${file} is damaged or was written by a newer adapter (${messageOf(error)}). ` +
        'Upgrade the adapter, or start a session with a new id.',
    );
  }
}
