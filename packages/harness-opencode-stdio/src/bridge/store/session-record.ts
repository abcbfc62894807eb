import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import { messageOf } from '../../protocol/failure.ts';
import { compactionSchema } from '../../protocol/turn-event.ts';
import { BridgeError } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import type { Layout } from './layout.ts';

const conversationSchema = v.object({
  /** OpenCode's id for it, from the first turn on. */
  sessionId: v.optional(v.string()),
  /** Finished, but not yet reported: the framework takes them only inside a step. */
  compactions: v.array(compactionSchema),
  /** Messages to delete from OpenCode's history before it is used again. */
  leftovers: v.optional(v.array(v.string()), () => []),
});

const recordSchema = v.object({
  version: v.picklist([1, 2]),
  /** The host that attached last. Any other that comes back is told it was displaced. */
  host: idSchema,
  /** One for each time the session id was started afresh, so that older state still opens. */
  conversations: v.record(idSchema, conversationSchema),
  /** The turns that have a journal, oldest first. */
  turns: v.array(idSchema),
  /** How many turns there were before those. Version 1 did not count them. */
  droppedTurns: v.optional(v.number(), 0),
});

type SessionRecord = v.InferOutput<typeof recordSchema>;

/** The conversation that a turn belongs to. */
export interface Conversation {
  readonly state: v.InferOutput<typeof conversationSchema>;
  save(): void;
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

  /** Writes the record with `changes`, which apply only if that succeeds. */
  save(changes: Partial<SessionRecord> = {}): void {
    const file = this.layout.recordFile;
    this.fs.writeFileSync(
      `${file}.new`,
      JSON.stringify({ ...this.record, ...changes, version: 2 }),
    );
    this.fs.renameSync(`${file}.new`, file);
    Object.assign(this.record, changes);
  }
}

function readRecord(file: string, fs: FileSystem): SessionRecord {
  try {
    return v.parse(recordSchema, JSON.parse(fs.readFileSync(file, 'utf8')));
  } catch (error) {
    throw new BridgeError(
      'state',
      `${file} is damaged or was written by a newer adapter (${messageOf(error)}). ` +
        'Upgrade the adapter, or start a session with a new id.',
    );
  }
}
