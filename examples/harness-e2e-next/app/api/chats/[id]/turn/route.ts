import { advanceChat, viewOf } from '../../../../../server/advance-chat.ts';
import { STOP, turnOf } from '../../../../../server/chat-commands.ts';
import { withChat } from '../../../../../server/chat-store.ts';
import { parse, route } from '../../../../../server/http.ts';
import { chatIdSchema } from '../../../../../shared/protocol.ts';

/** Stops the turn. Hanging up cannot mean that, because a reload hangs up too. */
export const DELETE = route(async (_request, id) =>
  Response.json(
    await withChat(parse(chatIdSchema, id), chat =>
      turnOf(chat) === 'idle' ? viewOf(chat) : advanceChat(chat, STOP),
    ),
  ),
);
