// A compaction is a request in OpenCode's history until it has its summary. One that failed or was
// aborted would be taken up at the next prompt, in that prompt's place. So its messages are noted
// as they appear, and those that are left over are deleted before OpenCode is used again.
// So are the messages of a turn that was rewound.
import type { Conversation } from '../store/session-record.ts';
import { unwrap } from './failures.ts';
import type { Prepared } from './supervisor.ts';

export function noteLeftover(conversation: Conversation, messageId: string): void {
  if (conversation.state.leftovers.includes(messageId)) return;
  conversation.state.leftovers.push(messageId);
  conversation.save();
}

/** A good summary settles every request that came before it. The caller saves. */
export function keepThrough({ state }: Conversation, summaryId: string): void {
  state.leftovers.splice(0, state.leftovers.indexOf(summaryId) + 1);
}

export async function deleteLeftovers(
  { openCode, openCodeSessionId: sessionID }: Prepared,
  conversation: Conversation,
): Promise<void> {
  if (conversation.state.leftovers.length === 0) return;
  for (const messageID of conversation.state.leftovers) {
    const deletion = openCode.client.session.deleteMessage({ sessionID, messageID });
    if ((await deletion).response?.status !== 404) await unwrap(deletion, 'delete a message');
  }
  conversation.state.leftovers = [];
  conversation.save();
}
