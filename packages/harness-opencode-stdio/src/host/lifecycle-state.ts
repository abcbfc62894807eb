import type { FlexibleSchema } from '@ai-sdk/provider-utils';
import * as v from 'valibot';
import { idSchema } from '../opencode-stdio-bridge-protocol.ts';
import { toFrameworkSchema } from '../opencode-stdio-builtin-tools.ts';
import { OpenCodeStdioStateError } from '../opencode-stdio-errors.ts';

const positionSchema = v.object({
  id: idSchema,
  /** The last event that the framework has consumed. */
  cursor: v.pipe(v.number(), v.integer(), v.minValue(0)),
  /** Calls whose result the framework has reported itself, so that the echo would repeat it. */
  settled: v.array(v.string()),
});

const stateSchema = v.object({
  version: v.literal(
    1,
    issue =>
      `State version ${issue.received} is not one this adapter reads. If it is newer, upgrade the adapter.`,
  ),
  conversation: idSchema,
  /** The model of the last turn, for a compaction before the next. */
  model: v.optional(v.string()),
  turn: v.optional(positionSchema),
});

export type TurnPosition = v.InferOutput<typeof positionSchema>;
export type LifecycleData = v.InferOutput<typeof stateSchema>;

export const lifecycleStateSchema: FlexibleSchema<unknown> = toFrameworkSchema(stateSchema);

export function parseLifecycleData(
  data: unknown,
  { needsTurn }: { needsTurn: boolean },
): LifecycleData {
  const result = v.safeParse(stateSchema, data);
  if (result.success && (!needsTurn || result.output.turn)) return result.output;
  const problem = result.issues ? v.summarize(result.issues) : 'It names no turn to continue.';
  throw new OpenCodeStdioStateError({
    message: `The lifecycle state is damaged. Pass it on exactly as it was returned. ${problem}`,
  });
}
