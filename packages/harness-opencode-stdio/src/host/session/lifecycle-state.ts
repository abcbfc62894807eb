import type { HarnessV1ResumeSessionState } from '@ai-sdk/harness';
import type { JSONValue } from '@ai-sdk/provider';
import { HARNESS_ID } from '../../version.ts';
import type { FlexibleSchema } from '@ai-sdk/provider-utils';
import * as v from 'valibot';
import { idSchema } from '../../protocol/frame.ts';
import { toFrameworkSchema } from '../../opencode-stdio-builtin-tools.ts';
import { OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import { positionSchema } from '../stream/turn-position.ts';

export const STATE_VERSION = 3;

const stateSchema = v.object({
  version: v.picklist(
    [1, 2, STATE_VERSION],
    issue =>
      `State version ${issue.received} is not one this adapter reads. If it is newer, upgrade the adapter.`,
  ),
  conversation: idSchema,
  /** The model of the last turn, for a compaction before the next. */
  model: v.optional(v.string()),
  turn: v.optional(positionSchema),
  /** The last turn that was seen to finish. A sandbox that lacks it was restored to an earlier point. */
  lastTurn: v.optional(v.object({ id: idSchema })),
  /** The latest turn that a host with this state has started or followed, however it ended. */
  knownTurn: v.optional(idSchema),
  /** Set by `rejoinSession` for a host that has no state. It is never stored. */
  adopts: v.optional(v.boolean()),
  /** The session has a `sessionStore`, so `rejoinSession` may create a sandbox to restore it in. */
  hasStore: v.optional(v.boolean()),
  /** Turns whose abort never reached the sandbox. The next host ends them first. */
  abortedTurns: v.optional(v.array(idSchema)),
  /** The addresses for which the sandbox has been given a credential rule. */
  brokered: v.optional(v.array(v.string())),
});

export type LifecycleData = v.InferOutput<typeof stateSchema>;

export const lifecycleStateSchema: FlexibleSchema<unknown> = toFrameworkSchema(stateSchema);

export function toLifecycleState(data: LifecycleData): HarnessV1ResumeSessionState {
  // Stores differ in what they make of `undefined`, so the state has none.
  const json = JSON.parse(JSON.stringify(data)) as JSONValue;
  return {
    type: 'resume-session',
    harnessId: HARNESS_ID,
    specificationVersion: 'harness-v1',
    data: json,
  };
}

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
