import * as v from 'valibot';
import { idSchema } from './frame.ts';
import { callSchema, contextSchema, usageSchema } from './turn-event.ts';

export const turnStatusSchema = v.picklist(['running', 'finished', 'aborted', 'failed']);

/** Where a conversation and its latest turn stand. */
export const statusSchema = v.object({
  state: v.picklist(['idle', 'running', 'waiting', 'interrupted']),
  turn: v.optional(
    v.object({ id: idSchema, status: turnStatusSchema, error: v.optional(v.string()) }),
  ),
  unanswered: v.array(callSchema),
  /** The turn makes no model call until a host attaches. */
  needsHost: v.boolean(),
  usage: usageSchema,
  context: v.optional(contextSchema),
  turnCount: v.number(),
  totalUsage: usageSchema,
});

export type Status = v.InferOutput<typeof statusSchema>;
