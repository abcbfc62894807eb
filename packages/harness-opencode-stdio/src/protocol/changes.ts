// What the daemon tells of the agent's changes to files, and of taking them back.
import * as v from 'valibot';

/** Why a file's or a folder's content was not recorded. */
export const gapReasonSchema = v.picklist([
  'ignored',
  'repository',
  'unreadable',
  'too-large',
  'too-many',
  'special',
  'failed',
]);

const fileChangeSchema = v.object({
  path: v.string(),
  change: v.picklist(['create', 'modify', 'delete']),
});

const untrackedSchema = v.object({
  path: v.string(),
  reason: gapReasonSchema,
  message: v.optional(v.string()),
});

export const changesSchema = v.object({
  files: v.array(fileChangeSchema),
  patch: v.string(),
  /** Why there is no patch. */
  patchRefusal: v.optional(v.string()),
  /** Those of `files` that the patch leaves out. */
  ignored: v.array(v.string()),
  untracked: v.array(untrackedSchema),
});

const keptSchema = v.variant('type', [
  v.object({
    type: v.literal('file'),
    ...untrackedSchema.entries,
    reason: v.picklist([...gapReasonSchema.options, 'conflict', 'only-copy', 'blocked', 'owner']),
  }),
  v.object({ type: v.literal('commit'), path: v.string(), id: v.string(), subject: v.string() }),
  v.object({
    type: v.literal('branch'),
    path: v.string(),
    from: v.optional(v.string()),
    to: v.optional(v.string()),
  }),
]);

export const rewindResultSchema = v.object({
  files: v.array(fileChangeSchema),
  kept: v.array(keptSchema),
  /** The files that someone else has changed since or that may be a last copy, whatever was done about them. */
  conflicts: v.array(v.string()),
});

export const conflictPolicySchema = v.picklist(['refuse', 'overwrite', 'keep']);

export type GapReason = v.InferOutput<typeof gapReasonSchema>;
export type FileChange = v.InferOutput<typeof fileChangeSchema>;
export type Untracked = v.InferOutput<typeof untrackedSchema>;
export type Changes = v.InferOutput<typeof changesSchema>;
export type Kept = v.InferOutput<typeof keptSchema>;
export type KeptReason = Extract<Kept, { type: 'file' }>['reason'];
export type RewindResult = v.InferOutput<typeof rewindResultSchema>;
export type ConflictPolicy = v.InferOutput<typeof conflictPolicySchema>;
