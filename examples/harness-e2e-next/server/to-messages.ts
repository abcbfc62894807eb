// Turns of the session's history, as the messages that the page shows.
import type { HistoryTurn, SessionChanges } from '@ai-sdk/harness-opencode-stdio';
import type { ToolCallPart, ToolResultPart } from 'ai';
import type { Message, Part } from '../shared/protocol.ts';

/** What the history does not hold, since it lasts only while a call is open. */
export interface Live {
  /** By the id of the call. */
  output: Map<string, string>;
  approvalIds: Map<string, string>;
}

const ENDINGS: Record<string, string> = {
  'max-steps': 'The turn reached its limit of steps',
  'max-cost': 'The turn reached its limit of cost',
  'max-duration': 'The turn reached its limit of time',
};

export const UNSENT_ID = 'unsent-prompt';

export function toPrompt(id: string, text: string): Message {
  return { id: `${id}-prompt`, role: 'user', parts: [{ type: 'text', text }] };
}

export function toMessages(
  turn: HistoryTurn,
  { live, files }: { live?: Live; files?: SessionChanges['files'] },
): Message[] {
  const [prompt = [], ...rest] = turn.messages.map(({ content }) =>
    typeof content === 'string' ? [{ type: 'text' as const, text: content }] : content,
  );
  const results = new Map(
    rest
      .flat()
      .filter(part => part.type === 'tool-result')
      .map(part => [part.toolCallId, part.output]),
  );
  const parts = rest.flat().flatMap((part): Part[] => {
    if (part.type === 'text' || part.type === 'reasoning')
      return [{ type: part.type, text: part.text }];
    return part.type === 'tool-call' ? [toToolPart(part, results.get(part.toolCallId), live)] : [];
  });
  const notices = [
    turn.redriven && turn.status !== 'running' && 'The sandbox was restarted during this turn',
    turn.status === 'aborted' ? 'Stopped' : ENDINGS[turn.rawFinishReason ?? ''],
  ];
  for (const data of notices) if (data) parts.push({ type: 'data-notice', data });

  const text = prompt.map(part => (part.type === 'text' ? part.text : '')).join('');
  const metadata =
    turn.status === 'running' ? {} : { error: turn.error, costUsd: turn.costUsd ?? null, files };
  return [toPrompt(turn.id, text), { id: turn.id, role: 'assistant', parts, metadata }];
}

function toToolPart(
  { toolCallId, toolName, input }: ToolCallPart,
  result: ToolResultPart['output'] | undefined,
  live: Live | undefined,
): Part {
  return {
    type: `tool-${toolName}`,
    toolCallId,
    input,
    ...stateOf(toolCallId, result, live),
  } as Part;
}

function stateOf(
  id: string,
  result: ToolResultPart['output'] | undefined,
  live: Live | undefined,
): object {
  if (result?.type === 'execution-denied')
    return { state: 'output-denied', approval: { id, approved: false } };
  if (result?.type === 'error-text') return { state: 'output-error', errorText: result.value };
  if (result?.type === 'error-json')
    return { state: 'output-error', errorText: JSON.stringify(result.value) };
  if (result) return { state: 'output-available', output: result.value };
  const [approvalId, output] = [live?.approvalIds.get(id), live?.output.get(id)];
  if (approvalId) return { state: 'approval-requested', approval: { id: approvalId } };
  return output === undefined
    ? { state: 'input-available' }
    : { state: 'output-available', output: { output }, preliminary: true };
}
