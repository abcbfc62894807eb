// What the rest of the bridge needs to know of the rows in OpenCode's history.
import type { AssistantMessage } from '@opencode-ai/sdk/v2/client';
import type { SessionRows } from '../../protocol/history.ts';

/** A provider's error may quote a key that no daemon has ever seen. No model reads these details. */
export function withoutErrorDetails(session: SessionRows): SessionRows {
  const messages = session.messages.map(message => {
    const info = JSON.parse(message.data) as Partial<AssistantMessage>;
    if (!info.error || info.error.name === 'MessageAbortedError') return message;
    const error = { name: 'UnknownError', data: { message: info.error.name } };
    return { ...message, data: JSON.stringify({ ...info, error }) };
  });
  return { ...session, messages };
}

/** A provider refuses reasoning that no longer matches its signature, so such a row must not change. */
export const isSignedRow = ({ data }: { data: string }): boolean =>
  data.startsWith('{"type":"reasoning"');
