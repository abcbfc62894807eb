// What the daemon tells of a session's past. An archive stores these, so a change may be a new format.
import * as v from 'valibot';
import { changesSchema, rewindResultSchema } from './changes.ts';
import { idSchema } from './frame.ts';
import { projectConfigSchema } from './project-config.ts';
import { statusSchema, turnStatusSchema } from './status.ts';
import { SAVE_REPLIES } from './save.ts';
import { turnEventSchema, usageSchema } from './turn-event.ts';
import { promptPartSchema } from './turn-setup.ts';

const turnRecordSchema = v.object({
  id: idSchema,
  status: turnStatusSchema,
  prompt: v.array(promptPartSchema),
  /** Those that show the user something, with each run of deltas as one. */
  events: v.array(turnEventSchema),
  usage: usageSchema,
});

/** A row of OpenCode's history. `data` is OpenCode's own JSON. */
const row = { id: v.string(), created: v.number(), data: v.pipe(v.string(), v.startsWith('{')) };

/** One of OpenCode's sessions, as the rows of its messages and their parts. */
const sessionRowsSchema = v.object({
  id: v.string(),
  parentId: v.optional(v.string()),
  messages: v.array(v.object({ ...row, parts: v.array(v.object(row)) })),
});

export const ARCHIVE_FORMAT = 'opencode-stdio-session';
export const ARCHIVE_VERSION = 2;

export const archiveSchema = v.object({
  format: v.literal(ARCHIVE_FORMAT),
  version: v.picklist([1, ARCHIVE_VERSION]),
  workDir: v.string(),
  turns: v.array(
    v.object({
      ...turnRecordSchema.entries,
      /** Its first message in OpenCode's history. */
      messageId: v.optional(v.string()),
      /** In pairs: what others had changed, and then what the agent did. Version 1 has one pair. */
      patches: v.optional(
        v.pipe(
          v.array(v.string()),
          v.check(patches => patches.length % 2 === 0),
        ),
      ),
    }),
  ),
  /** The conversation, and then its subagents', each after its parent. */
  sessions: v.array(sessionRowsSchema),
});

export const replySchema = v.variant('type', [
  v.object({ type: v.literal('project'), ...projectConfigSchema.entries }),
  v.object({ type: v.literal('status'), ...statusSchema.entries }),
  v.object({ type: v.literal('history'), turns: v.array(turnRecordSchema), hasMore: v.boolean() }),
  v.object({ type: v.literal('changes'), changes: changesSchema }),
  v.object({ type: v.literal('moved'), result: rewindResultSchema }),
  v.object({ type: v.literal('archive'), archive: archiveSchema }),
  ...SAVE_REPLIES,
]);

export type TurnRecord = v.InferOutput<typeof turnRecordSchema>;

export type SessionRows = v.InferOutput<typeof sessionRowsSchema>;
export type Row = SessionRows['messages'][number]['parts'][number];
export type Archive = v.InferOutput<typeof archiveSchema>;
export type Reply = v.InferOutput<typeof replySchema>;
