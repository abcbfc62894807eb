import { listChats } from '../../../server/chats.ts';
import { route } from '../../../server/http.ts';
import type { ChatSummary } from '../../../shared/protocol.ts';

/** Touches no sandbox, so pages can ask often. */
export const GET = route(async () =>
  Response.json(
    (await listChats()).map(
      ({ id, title, updatedAt, turn, revision, ending, costUsd, error }): ChatSummary => ({
        id,
        title,
        updatedAt,
        turn,
        revision,
        ending,
        costUsd,
        error,
      }),
    ),
  ),
);
