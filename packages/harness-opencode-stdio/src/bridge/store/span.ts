import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';

/** A stretch of time in which tools of the agent ran. Only what changed during one is the agent's. */
export const spanSchema = v.object({
  /** The snapshots at its two ends. There is no `after` while it lasts, or if its daemon died. */
  before: v.optional(idSchema),
  after: v.optional(idSchema),
  /** `after` was taken some time after the span's end, so it may hold someone else's work. */
  isLate: v.optional(v.boolean()),
  /** Why a snapshot could not be taken. */
  failure: v.optional(v.string()),
});

export type Span = v.InferOutput<typeof spanSchema>;
