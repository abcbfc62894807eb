/**
 * Shares out a conversation's messages where each turn names only its first one, as in an archive.
 * It goes by their place in the list, because OpenCode's ids wrap around and follow the local clock.
 */
export function groupMessages<Message extends { id: string }>(
  messages: Message[],
  turns: { messageId?: string }[],
): { unclaimed: Message[]; byTurn: string[][] } {
  const byTurn = turns.map((): string[] => []);
  const byFirstMessage = new Map(turns.map(({ messageId }, at) => [messageId, byTurn[at]]));
  const unclaimed: Message[] = [];
  let current: string[] | undefined;
  for (const message of messages) {
    current = byFirstMessage.get(message.id) ?? current;
    if (current) current.push(message.id);
    else unclaimed.push(message);
  }
  return { unclaimed, byTurn };
}
