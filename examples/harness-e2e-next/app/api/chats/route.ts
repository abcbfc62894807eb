import { listChats } from '../../../server/chats.ts';
import { route } from '../../../server/http.ts';
import type { ChatSummary } from '../../../shared/protocol.ts';

/** Touches no sandbox, so pages can ask often. */
export const GET = route(async () => {
  const summaries = (await listChats()).map((chat): ChatSummary => {
    const { id, title, updatedAt, turn, revision, ending, costUsd, context, error } = chat;
    return { id, title, updatedAt, turn, revision, ending, costUsd, context, error };
  });
  return Response.json(summaries);
});
