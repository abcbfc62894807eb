// For programs that read a reply as a UI message stream, as `useChat` does. The pages read whole views.
import { setTimeout as sleep } from 'node:timers/promises';
import { isToolUIPart } from 'ai';
import type { Chunk, Part } from '../shared/protocol.ts';
import { loadChat, POLL_MS, type Chat } from './chat-store.ts';

const replyOf = (chat: Chat | undefined): Part[] =>
  chat?.messages.at(-1)?.role === 'assistant' ? (chat.messages.at(-1)?.parts ?? []) : [];

/** Writes what the last reply gains over `known`, until it stops running or `isLast`. Gives the chat as it then is. */
export async function streamReply(options: {
  id: string;
  known: Chat | undefined;
  write: (chunk: Chunk) => void;
  isLast: () => boolean;
}): Promise<Chat | undefined> {
  const { id, write } = options;
  for (let { known } = options; ; await sleep(POLL_MS)) {
    const isLast = options.isLast();
    const chat = await loadChat(id);
    const earlier = replyOf(known);
    for (const data of chat?.slices.slice(known?.slices.length) ?? [])
      write({ type: 'data-slice', data });
    for (const [at, part] of replyOf(chat).entries()) chunksOf(part, earlier[at]).forEach(write);
    if (isLast || chat?.turn !== 'running') return chat;
    known = chat;
  }
}

function chunksOf(part: Part, earlier: Part | undefined): Chunk[] {
  if (JSON.stringify(part) === JSON.stringify(earlier)) return [];
  if (part.type === 'text' || part.type === 'reasoning') {
    const sent =
      earlier?.type === part.type && part.text.startsWith(earlier.text) ? earlier.text.length : 0;
    const id = crypto.randomUUID();
    return [
      { type: `${part.type}-start`, id },
      { type: `${part.type}-delta`, id, delta: part.text.slice(sent) },
      { type: `${part.type}-end`, id },
    ];
  }
  if (part.type === 'data-notice') return [part];
  if (!isToolUIPart(part)) return [];
  const { toolCallId, input } = part;
  const call: Chunk[] =
    earlier && isToolUIPart(earlier)
      ? []
      : [
          {
            type: 'tool-input-available',
            toolCallId,
            toolName: part.type.slice('tool-'.length),
            input,
          },
        ];
  switch (part.state) {
    case 'approval-requested':
      return [...call, { type: 'tool-approval-request', toolCallId, approvalId: part.approval.id }];
    case 'output-available':
      return [
        ...call,
        {
          type: 'tool-output-available',
          toolCallId,
          output: part.output,
          preliminary: part.preliminary,
        },
      ];
    case 'output-error':
      return [...call, { type: 'tool-output-error', toolCallId, errorText: part.errorText }];
    case 'output-denied':
      return [...call, { type: 'tool-output-denied', toolCallId }];
    default:
      return call;
  }
}

export function failureOf(chat: Chat | undefined): string | undefined {
  return chat?.error ?? chat?.messages.at(-1)?.metadata?.error;
}
