import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import { usageSchema } from '../../protocol/turn-event.ts';

/** How far the framework has read a turn. It is stored in the lifecycle state. */
export const positionSchema = v.object({
  id: idSchema,
  /** The last event that the framework has consumed. */
  cursor: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Calls whose result the framework has reported itself. The daemon's copy is not emitted. */
  settled: v.array(v.string()),
  /** The usage of paused steps, which the next step reports. */
  carried: v.optional(usageSchema),
});

export type TurnPosition = v.InferOutput<typeof positionSchema>;
