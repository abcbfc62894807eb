// For programs that read a reply as a UI message stream, as `useChat` does. The pages read whole views.
import { setTimeout as sleep } from 'node:timers/promises';
import { isToolUIPart } from 'ai';
import type { Chunk, Part } from '../shared/protocol.ts';
import { loadChat, POLL_MS, type Chat } from './chat-store.ts';

const replyOf = (chat: Chat | undefined): Part[] =>
  chat?.messages.at(-1)?.role === 'assistant' ? (chat.messages.at(-1)?.parts ?? []) : [];

type Prose = Extract<Part, { type: 'text' | 'reasoning' }>;

const isProse = (part: Part | undefined): part is Prose =>
  part?.type === 'text' || part?.type === 'reasoning';

/** Writes what the last reply gains over `known`, until it stops running or `isLast`. Gives the chat as it then is. */
export async function streamReply(options: {
  id: string;
  known: Chat | undefined;
  write: (chunk: Chunk) => void;
  isLast: () => boolean;
}): Promise<Chat | undefined> {
  const { id, write } = options;
  const reply = new ReplyWriter(replyOf(options.known), write);
  for (let { known } = options; ; await sleep(POLL_MS)) {
    const isLast = options.isLast();
    const chat = await loadChat(id);
    for (const data of chat?.slices.slice(known?.slices.length) ?? [])
      write({ type: 'data-slice', data });
    reply.update(replyOf(chat));
    if (isLast || chat?.turn !== 'running') {
      reply.endProse();
      return chat;
    }
    known = chat;
  }
}

/** Turns each new picture of a reply into the chunks that lead to it from the last. */
class ReplyWriter {
  readonly #write: (chunk: Chunk) => void;
  #sent: Part[];
  #open: { at: number; type: Prose['type']; id: string } | undefined;

  constructor(sent: Part[], write: (chunk: Chunk) => void) {
    this.#sent = sent;
    this.#write = write;
  }

  update(parts: Part[]): void {
    this.#takeBackRetried(parts);
    for (const [at, part] of parts.entries()) {
      const earlier = this.#sent[at];
      if (JSON.stringify(part) === JSON.stringify(earlier)) continue;
      if (this.#open && at > this.#open.at) this.endProse();
      if (!isProse(part)) {
        chunksOf(part, earlier).forEach(this.#write);
        continue;
      }
      if (!earlier && !isProse(parts[at - 1])) this.#write({ type: 'start-step' });
      const { type, text } = part;
      const { id } = this.#open?.at === at ? this.#open : this.#startProse(at, type);
      this.#write({
        type: `${type}-delta`,
        id,
        delta: text.slice(isProse(earlier) ? earlier.text.length : 0),
      });
    }
    this.#sent = parts;
  }

  endProse(): void {
    if (this.#open) this.#write({ type: `${this.#open.type}-end`, id: this.#open.id });
    this.#open = undefined;
  }

  #startProse(at: number, type: Prose['type']): { id: string } {
    this.endProse();
    this.#open = { at, type, id: crypto.randomUUID() };
    this.#write({ type: `${type}-start`, id: this.#open.id });
    return this.#open;
  }

  /** The history drops the text of a response that broke off. That is always at the reply's end. */
  #takeBackRetried(parts: Part[]): void {
    const start = this.#sent.findLastIndex(part => !isProse(part)) + 1;
    const stands = this.#sent.slice(start).every((sent, offset) => {
      const part = parts[start + offset];
      return (
        isProse(sent) && isProse(part) && part.type === sent.type && part.text.startsWith(sent.text)
      );
    });
    if (stands) return;
    this.endProse();
    this.#write({ type: 'reset-step' });
    this.#sent = this.#sent.slice(0, start);
  }
}

function chunksOf(part: Part, earlier: Part | undefined): Chunk[] {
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
