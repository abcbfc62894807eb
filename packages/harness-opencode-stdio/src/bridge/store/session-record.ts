// What happens in a session. Its log stores these, so a change here is a change of the log's format.
import * as v from 'valibot';
import { rewindResultSchema } from '../../protocol/changes.ts';
import { failureSchema } from '../../protocol/failure.ts';
import { fingerprintSchema } from '../../protocol/fingerprint.ts';
import { frame as record, idSchema as id } from '../../protocol/frame.ts';
import { compactionSchema, usageSchema } from '../../protocol/turn-event.ts';
import { spanSchema } from './span.ts';

/** Ids of messages in OpenCode's history. */
const messages = v.array(v.string());

/** A turn that has ended with no failure has finished. */
const endSchema = v.object({ failure: v.optional(failureSchema), usage: usageSchema });

/** A move of files as version 2 stored it. Now a move is the id of its list of steps. */
export const treeMoveSchema = v.object({ from: id, to: id, paths: v.array(v.string()) });

const moveSchema = v.union([id, treeMoveSchema]);

const importedTurnSchema = v.object({
  id,
  end: v.optional(endSchema),
  messages,
  spans: v.optional(v.array(spanSchema)),
  /** Only a migration sets `isRewound` and `isLatest`, since saved lifecycle state may name such a turn. */
  isRewound: v.optional(v.boolean()),
  isLatest: v.optional(v.boolean()),
});

export const sessionRecordSchema = v.variant('type', [
  record('secret-given', { fingerprint: fingerprintSchema }),
  record('host-attached', { host: id, conversation: id }),
  record('opencode-session-created', { conversation: id, openCodeSessionId: v.string() }),
  record('background-changed', { conversation: id, isRunning: v.boolean() }),

  // A prompt is stored at once, but joins the history only when the work ahead of it is done.
  record('turn-queued', { conversation: id, turn: id }),
  record('turn-started', { turn: id }),
  record('turn-ended', { turn: id, ...endSchema.entries }),
  record('late-usage', { turn: id, usage: usageSchema }),

  record('message-added', { turn: id, message: v.string() }),
  record('input-sent', { turn: id, message: v.string(), hasFile: v.boolean() }),
  record('input-accepted', { turn: id }),
  record('messages-dropped', { turn: id, messages }),

  // The framework takes usage and compactions only inside a step, so these wait for the next step.
  record('compaction-billed', { turn: id, usage: usageSchema }),
  record('compaction-finished', { turn: id, event: compactionSchema, messages }),
  record('compactions-reported', { turn: id }),

  record('tracking-started', { turn: id }),
  record('span-started', { turn: id, span: spanSchema }),
  record('span-ended', { turn: id, after: id, isLate: v.optional(v.boolean()) }),
  record('rewound-deleted', { conversation: id }),
  record('move-started', { conversation: id, move: moveSchema }),
  record('move-undone', { conversation: id }),

  // Each of these moves the head, and thereby completes a move of files that has started.
  record('head-moved', {
    conversation: id,
    head: v.optional(id),
    command: id,
    result: rewindResultSchema,
    /** The move of files that a redo must undo. */
    move: v.optional(id),
    isRedo: v.optional(v.boolean()),
  }),
  record('turns-imported', {
    conversation: id,
    openCodeSessionId: v.optional(v.string()),
    turns: v.array(importedTurnSchema),
    command: v.optional(id),
  }),
]);

export type SessionRecord = v.InferOutput<typeof sessionRecordSchema>;
export type RecordOf<Type extends SessionRecord['type']> = Extract<SessionRecord, { type: Type }>;
export type TurnEnd = v.InferOutput<typeof endSchema>;
export type ImportedTurn = v.InferOutput<typeof importedTurnSchema>;
export type Move = v.InferOutput<typeof moveSchema>;
