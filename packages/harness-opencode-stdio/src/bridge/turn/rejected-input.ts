import type { ToolPart } from '@opencode-ai/sdk/v2/client';
import type { OpenCodeError } from '../opencode/failures.ts';

/** These are about the account or the moment, and say nothing of the request's content. */
const NOT_ABOUT_CONTENT = /^(401|402|403|404|408|429|5\d\d)$/;

/**
 * OpenCode sends the whole history in every request, so what a provider has rejected once would fail
 * every later turn. This knows which messages the provider has not yet been seen to take.
 */
export class UnprovenInput {
  #messages: string[] = [];
  #hasFile: boolean;

  constructor({ hasFile }: { hasFile: boolean }) {
    this.#hasFile = hasFile;
  }

  noteMessage(messageId: string): void {
    this.#messages.push(messageId);
  }

  noteTool({ messageID, state }: ToolPart): void {
    if (state.status !== 'completed' || !state.attachments?.length) return;
    this.#messages.push(messageID);
    this.#hasFile = true;
  }

  /** The model has begun to answer, so the provider has taken all that came before. */
  noteAccepted(): void {
    this.#messages = [];
    this.#hasFile = false;
  }

  /** The messages to delete because of `error`. */
  rejectedBy(error: OpenCodeError): string[] {
    const status = error.name === 'APIError' ? error.data.statusCode : undefined;
    const isAboutContent =
      status === undefined
        ? this.#hasFile || error.name === 'ContextOverflowError'
        : !NOT_ABOUT_CONTENT.test(String(status));
    return isAboutContent ? this.#messages : [];
  }
}
