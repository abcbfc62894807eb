import type { JSONValue } from '@ai-sdk/provider';
import type {
  AssistantContent,
  ModelMessage,
  ToolResultPart,
  UserContent,
} from '@ai-sdk/provider-utils';
import type { TurnRecord } from '../../protocol/history.ts';
import type { TurnEvent, TurnEventOf } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { HARNESS_ID } from '../../version.ts';
import { toClientContent } from '../stream/stream-parts.ts';

export interface Transcript {
  messages: ModelMessage[];
  /** The summaries that the model went on from. `at` is the number of messages that came before one. */
  compactions?: { summary: string; at: number }[];
}

/** A turn as AI SDK messages: its prompt, and for each step the reply, the results and any steering. */
export function toTranscript({ prompt, events }: TurnRecord): Transcript {
  const steps: TurnEvent[][] = [[]];
  for (const event of events) {
    steps.at(-1)?.push(event);
    if (event.type === 'step-end') steps.push([]);
  }
  const messages: ModelMessage[] = [{ role: 'user', content: prompt.map(toUserPart) }];
  const compactions: Transcript['compactions'] = [];
  for (const [at, step] of steps.entries()) {
    for (const event of step)
      if (event.type === 'compaction')
        compactions.push({ summary: event.summary, at: messages.length });
    const isRetried = isBroken(step) && steps.slice(at + 1).some(hasContent);
    messages.push(...messagesOf(step, { isRetried }));
  }
  const end = events.at(-1);
  if (end?.type === 'finish' && end.output)
    messages.push({ role: 'assistant', content: [{ type: 'text', text: end.output.json }] });
  return { messages, ...(compactions.length > 0 && { compactions }) };
}

const hasContent = (step: TurnEvent[]): boolean =>
  step.some(({ type }) => type === 'delta' || type === 'call');

/** Whether the response broke off, or the sandbox stopped under it, before it had called anything. */
function isBroken(step: TurnEvent[]): boolean {
  const wasCut = step.some(
    event => event.type === 'redrive' || (event.type === 'step-end' && event.reason === 'error'),
  );
  return wasCut && step.every(({ type }) => type !== 'call');
}

function messagesOf(step: TurnEvent[], { isRetried }: { isRetried: boolean }): ModelMessage[] {
  const [before, after]: [ModelMessage[], ModelMessage[]] = [[], []];
  const reply: Exclude<AssistantContent, string> = [];
  const results: ToolResultPart[] = [];
  const approvalIds = new Map<string, string | undefined>();
  const denials = new Map<string | undefined, TurnEventOf<'decision'>>();

  for (const event of step) {
    if (event.type === 'steer') {
      (reply.length === 0 ? before : after).push({
        role: 'user',
        content: [{ type: 'text', text: event.text }],
      });
    } else if (event.type === 'delta' && !isRetried) {
      reply.push({ type: event.kind, text: event.text });
    } else if (event.type === 'call') {
      const { callId: toolCallId, name: toolName, parentCallId: parentToolCallId, dynamic } = event;
      const origin = (parentToolCallId ?? dynamic) && {
        providerOptions: {
          [HARNESS_ID]: {
            ...(parentToolCallId && { parentToolCallId }),
            ...(dynamic && { dynamic }),
          },
        },
      };
      // A call comes a second time if OpenCode asks about it only once it runs.
      if (!approvalIds.has(toolCallId))
        reply.push({
          type: 'tool-call',
          toolCallId,
          toolName,
          input: JSON.parse(event.input),
          ...origin,
        });
      approvalIds.set(toolCallId, event.approvalId);
    } else if (event.type === 'decision' && !event.approved) {
      denials.set(event.approvalId, event);
    } else if (event.type === 'result') {
      const denial = denials.get(approvalIds.get(event.callId));
      const output = denial
        ? ({ type: 'execution-denied', reason: denial.reason } as const)
        : toOutput(event);
      results.push({ type: 'tool-result', toolCallId: event.callId, toolName: event.name, output });
    }
  }
  return [
    ...before,
    ...(reply.length > 0 ? [{ role: 'assistant', content: reply } as const] : []),
    ...(results.length > 0 ? [{ role: 'tool', content: results } as const] : []),
    ...after,
  ];
}

function toUserPart(part: PromptPart): Exclude<UserContent, string>[number] {
  if (part.type === 'text') return part;
  return {
    type: 'file',
    data: part.url,
    mediaType: part.mime,
    ...(part.filename && { filename: part.filename }),
  };
}

function toOutput({ output, content, isError }: TurnEventOf<'result'>): ToolResultPart['output'] {
  if (content) return { type: 'content', value: toClientContent(content) };
  if (typeof output === 'string') return { type: isError ? 'error-text' : 'text', value: output };
  return { type: isError ? 'error-json' : 'json', value: (output ?? null) as JSONValue };
}
