import type { ModelMessage, ToolCallPart, ToolResultPart } from '@ai-sdk/provider-utils';
import type { UIMessage } from 'ai';
import { INTERRUPTED } from '../../protocol/turn-event.ts';
import { HARNESS_ID } from '../../version.ts';
import type { TurnMetadata } from '../stream/ui-chunks.ts';
import type { HistoryTurn } from './history.ts';

export type TurnUIMessage = UIMessage<TurnMetadata>;

type Part = TurnUIMessage['parts'][number];

/**
 * The history as messages for `useChat`: each turn's prompt, and its reply as `watchTurn` builds it.
 * An unfinished turn gives only its prompt, because `resume` brings its reply from the start.
 */
export function toUIMessages(turns: HistoryTurn[]): TurnUIMessage[] {
  return turns.flatMap(
    ({
      id,
      status,
      messages,
      compactions = [],
      rawFinishReason,
      error,
      costUsd,
      redriven,
      retry,
    }) => {
      const [prompt, ...rest] = messages;
      const asked: TurnUIMessage = {
        id: `${id}-prompt`,
        role: 'user',
        parts: toPromptParts(prompt),
      };
      if (status === 'running') return [asked];
      const results = new Map(
        rest
          .flatMap(message => (message.role === 'tool' ? message.content : []))
          .flatMap(part => (part.type === 'tool-result' ? [[part.toolCallId, part.output]] : [])),
      );
      const parts = messages.flatMap((message, index): Part[] => [
        ...(index === 0 ? [] : toReplyParts(message, results)),
        ...compactions
          .filter(({ at }) => at === index + 1)
          .map(({ summary }) => ({ type: 'data-compaction' as const, data: { summary } })),
      ]);
      const metadata = {
        status,
        rawFinishReason,
        error,
        costUsd,
        retry,
        ...(redriven && { redriven }),
      };
      return [asked, { id, role: 'assistant', parts, metadata }];
    },
  );
}

function toPromptParts(message: ModelMessage | undefined): Part[] {
  if (message?.role !== 'user' || typeof message.content === 'string') return [];
  return message.content.flatMap((part): Part[] => {
    if (part.type === 'text') return [part];
    if (part.type !== 'file' || typeof part.data !== 'string') return [];
    return [{ type: 'file', url: part.data, mediaType: part.mediaType, filename: part.filename }];
  });
}

function toReplyParts(
  message: ModelMessage,
  results: Map<string, ToolResultPart['output']>,
): Part[] {
  if (message.role === 'user') {
    return toPromptParts(message).flatMap(part =>
      part.type === 'text' ? { type: 'data-steer', data: { text: part.text } } : [],
    );
  }
  if (message.role !== 'assistant' || typeof message.content === 'string') return [];
  const parts = message.content.flatMap((part): Part[] => {
    if (part.type === 'tool-call') return [toToolPart(part, results.get(part.toolCallId))];
    if (part.type !== 'text' && part.type !== 'reasoning') return [];
    return [{ type: part.type, text: part.text, state: 'done' }];
  });
  return [{ type: 'step-start' }, ...parts];
}

function toToolPart(
  { toolName, toolCallId, input, providerOptions }: ToolCallPart,
  output: ToolResultPart['output'] = { type: 'error-text', value: INTERRUPTED },
): Part {
  const { dynamic, parentToolCallId } = providerOptions?.[HARNESS_ID] ?? {};
  const call = {
    ...(dynamic
      ? { type: 'dynamic-tool' as const, toolName }
      : { type: `tool-${toolName}` as const }),
    toolCallId,
    input,
    providerExecuted: true,
    ...(typeof parentToolCallId === 'string' && {
      callProviderMetadata: { [HARNESS_ID]: { parentToolCallId } },
    }),
  } as const;
  switch (output.type) {
    case 'execution-denied': {
      const approval = { id: toolCallId, approved: false, reason: output.reason } as const;
      return { ...call, state: 'output-denied', approval };
    }
    case 'error-text':
      return { ...call, state: 'output-error', errorText: output.value };
    case 'error-json':
      return { ...call, state: 'output-error', errorText: JSON.stringify(output.value) };
    default:
      return { ...call, state: 'output-available', output: output.value };
  }
}
