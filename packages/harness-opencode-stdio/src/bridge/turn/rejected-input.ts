import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import type { OpenCodeError } from '../opencode/failures.ts';
import type { Conversation } from '../store/session-record.ts';

/** These are about the account or the moment, and say nothing of the request's content. */
const NOT_ABOUT_CONTENT = /^(401|402|403|404|408|429|5\d\d)$/;

/**
 * OpenCode sends the whole history in every request, so what a provider has rejected once would fail
 * every later turn. This knows which messages the provider has not yet been seen to take. They are
 * stored, since a turn may end before the provider has looked at them.
 */
export class UnprovenInput {
  readonly #conversation: Conversation;
  #hasFileInPrompt: boolean;

  constructor(conversation: Conversation, { hasFile }: { hasFile: boolean }) {
    this.#conversation = conversation;
    this.#hasFileInPrompt = hasFile;
  }

  noteMessage(messageId: string): void {
    this.#add({ messageId, hasFile: this.#hasFileInPrompt });
    this.#hasFileInPrompt = false;
  }

  noteTool({ messageID, state }: ToolPart): void {
    if (state.status === 'completed' && state.attachments?.length)
      this.#add({ messageId: messageID, hasFile: true });
  }

  /** The model has begun to answer, so the provider has taken all that came before. */
  noteAccepted(): void {
    if (this.#conversation.state.unproven) this.#conversation.update({ unproven: undefined });
  }

  /** Has the messages deleted that may have caused `error`. */
  forgetRejected(error: OpenCodeError): void {
    const { unproven = [], leftovers } = this.#conversation.state;
    const status = error.name === 'APIError' ? error.data.statusCode : undefined;
    const isAboutContent =
      status === undefined
        ? unproven.some(({ hasFile }) => hasFile) || error.name === 'ContextOverflowError'
        : !NOT_ABOUT_CONTENT.test(String(status));
    if (!isAboutContent) return;
    const all = new Set([...leftovers, ...unproven.map(({ messageId }) => messageId)]);
    this.#conversation.update({ leftovers: [...all], unproven: undefined });
  }

  #add(message: { messageId: string; hasFile: boolean }): void {
    const { unproven = [] } = this.#conversation.state;
    this.#conversation.update({ unproven: [...unproven, message] });
  }
}
