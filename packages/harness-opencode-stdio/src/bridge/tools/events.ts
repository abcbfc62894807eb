import type { CallEvent, TurnEvent } from '../../protocol/turn-event.ts';
import type { ToolCall } from '../opencode/tool-calls.ts';

export function resultFor(call: CallEvent, output: unknown, isError: boolean): TurnEvent {
  const { callId, name, dynamic, parentCallId } = call;
  return { type: 'result', callId, name, dynamic, parentCallId, output, isError };
}

/** The result of a call and the files that it changed, or nothing while it has not ended. */
export function describeOutcome(call: CallEvent, { outcome }: ToolCall): TurnEvent[] {
  if (!outcome) return [];
  return [resultFor(call, outcome.output, outcome.isError), ...(outcome.changes ?? [])];
}
