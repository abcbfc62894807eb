import {
  OpenCodeStdioSettingsError,
  readChanges,
  readHistory,
  type HistoryTurn,
  type SessionChanges,
} from '@ai-sdk/harness-opencode-stdio';
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { z } from 'zod';
import type { StreamPart } from './agent.ts';
import { saveChat, titleOf, type Chat } from './chat-store.ts';
import { toMessages, toPrompt, UNSENT_ID, type Live } from './to-messages.ts';

const rawSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('tool-progress'), toolCallId: z.string(), output: z.string() }),
  z.object({ type: z.literal('retry'), attempt: z.number(), message: z.string() }),
]);

/** Keeps a stored chat like its session: the history gives the content, and the stream what is passing. */
export class ChatPicture {
  readonly live: Live = { output: new Map(), approvalIds: new Map() };
  turns: HistoryTurn[] = [];
  isStale = true;
  readonly #chat: Chat;
  readonly #session: HarnessAgentSession;
  #retry: string | undefined;

  constructor(chat: Chat, session: HarnessAgentSession) {
    this.#chat = chat;
    this.#session = session;
  }

  note(part: StreamPart): void {
    this.isStale = true;
    if (part.type === 'tool-approval-request')
      this.live.approvalIds.set(part.toolCall.toolCallId, part.approvalId);
    if (['text-delta', 'reasoning-delta', 'tool-call', 'finish'].includes(part.type))
      this.#retry = undefined;
    const raw = part.type === 'raw' ? rawSchema.safeParse(part.rawValue).data : undefined;
    if (raw?.type === 'tool-progress') this.live.output.set(raw.toolCallId, raw.output);
    if (raw?.type === 'retry') this.#retry = `Retry ${raw.attempt}: ${raw.message}`;
  }

  async read(): Promise<void> {
    const ended = this.turns.filter(({ status }) => status !== 'running');
    this.turns = [...ended, ...(await readHistory({ session: this.#session, from: ended.length }))];
    if (this.#chat.isUnchecked && this.turns.length === 0)
      this.#chat.orphans = this.#chat.messages.filter(({ id }) => id !== UNSENT_ID);
    delete this.#chat.isUnchecked;
    // The session has the prompt once it has one more turn.
    if (this.turns.length > (this.#chat.unsent?.turnsBefore ?? Infinity)) delete this.#chat.unsent;
  }

  async save(): Promise<void> {
    this.isStale = false;
    await this.read();
    const chat = this.#chat;
    const shown = new Map(chat.messages.map(({ id, metadata }) => [id, metadata]));
    const messages = [...(chat.orphans ?? [])];
    for (const turn of this.turns) {
      const known = shown.get(turn.id);
      const files =
        turn.status === 'running' || known?.costUsd !== undefined
          ? known?.files
          : await this.#filesOf(turn);
      messages.push(
        ...toMessages(turn, { files, live: turn.status === 'running' ? this.live : undefined }),
      );
    }
    if (chat.unsent) messages.push(toPrompt('unsent', chat.unsent.prompt));
    await saveChat(
      Object.assign(chat, { messages, retry: this.#retry, title: titleOf(messages) || chat.title }),
    );
  }

  async #filesOf({ id: turnId }: HistoryTurn): Promise<SessionChanges['files'] | undefined> {
    try {
      return (await readChanges({ session: this.#session, turnId })).files;
    } catch (error) {
      // The turn ran before the app tracked changes.
      if (OpenCodeStdioSettingsError.isInstance(error)) return undefined;
      throw error;
    }
  }
}
