import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import { messageOf } from '../../protocol/failure.ts';
import { compactionSchema } from '../../protocol/turn-event.ts';
import { BridgeError } from '../bridge-error.ts';

const conversationSchema = v.object({
  /** OpenCode's session, from the first turn on. */
  sessionId: v.optional(v.string()),
  /** Finished, but not yet reported: the framework takes them only inside a step. */
  compactions: v.array(compactionSchema),
});

const recordSchema = v.object({
  version: v.literal(1),
  /** The host that attached last. Any other that comes back is told it was displaced. */
  host: idSchema,
  /** One for each time the session id was started afresh, so that older state still opens. */
  conversations: v.record(idSchema, conversationSchema),
  /** The turns that have a journal, oldest first. */
  turns: v.array(idSchema),
});

export type SessionRecord = v.InferOutput<typeof recordSchema>;

/** The conversation that a turn belongs to. */
export interface Conversation {
  readonly state: v.InferOutput<typeof conversationSchema>;
  save(): void;
}

export function readSessionRecord(file: string): SessionRecord | undefined {
  if (!existsSync(file)) return undefined;
  try {
    return v.parse(recordSchema, JSON.parse(readFileSync(file, 'utf8')));
  } catch (error) {
    throw new BridgeError(
      'state',
      `${file} is damaged or was written by a newer adapter (${messageOf(error)}). ` +
        'Upgrade the adapter, or start a session with a new id.',
    );
  }
}

export function writeSessionRecord(file: string, record: SessionRecord): void {
  writeFileSync(`${file}.new`, JSON.stringify(record));
  renameSync(`${file}.new`, file);
}
