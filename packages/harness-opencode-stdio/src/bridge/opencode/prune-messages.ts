import { isKept, type Conversation } from '../store/session-state.ts';
import { unwrap } from './failures.ts';
import type { OpenCode } from './process/opencode.ts';

/** Deletes each message from OpenCode's history that the session's log does not give to a kept turn. */
export async function pruneMessages(
  { client, plugin }: OpenCode,
  sessionID: string,
  conversation: Conversation,
): Promise<void> {
  for (const messageID of await plugin.listMessages(sessionID)) {
    if (isKept(conversation, messageID)) continue;
    await unwrap(client.session.deleteMessage({ sessionID, messageID }), 'delete a message');
  }
  await plugin.backdateMessages(sessionID);
}
