import type { HarnessV1TurnSettings } from '@ai-sdk/harness';
import * as v from 'valibot';
import { idSchema, countSchema } from '../../protocol/frame.ts';
import { usageSchema } from '../../protocol/turn-event.ts';

/** How far the framework has read a turn. It is stored in the lifecycle state. */
export const positionSchema = v.object({
  id: idSchema,
  /** The last event that the framework has consumed. */
  cursor: countSchema,
  /** Calls whose result the framework has reported itself. The daemon's copy is not emitted. */
  settled: v.array(v.string()),
  /** The usage of paused steps, which the next step reports. */
  carried: v.optional(usageSchema),
  /** The settings with which the turn began, while the framework's state does not have them. */
  settings: v.optional(
    v.custom<HarnessV1TurnSettings>(value =>
      v.is(v.object({ tools: v.array(v.object({ name: v.string() })) }), value),
    ),
  ),
  /** Asks that a rejoin has listed as pending, although the cursor may be steps before them. */
  unseenAsks: v.optional(v.array(v.string())),
});

export type TurnPosition = v.InferOutput<typeof positionSchema>;
