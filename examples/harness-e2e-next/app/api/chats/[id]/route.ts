import { aborted } from 'node:util';
import { createUIMessageStream, createUIMessageStreamResponse } from 'ai';
import { after } from 'next/server';
import { advanceChat, viewOf } from '../../../../server/advance-chat.ts';
import { moveFor } from '../../../../server/chat-commands.ts';
import { withChat } from '../../../../server/chat-store.ts';
import { parse, parseBody, route } from '../../../../server/http.ts';
import { messageOf } from '../../../../shared/errors.ts';
import { chatIdSchema, commandSchema, type Message } from '../../../../shared/protocol.ts';

/** Takes the lock too, so that a reloaded page waits for its previous request to store its share. */
export const GET = route(async (_request, id) =>
  Response.json(await withChat(parse(chatIdSchema, id), viewOf)),
);

export const POST = route(async (request, id) => {
  const chatId = parse(chatIdSchema, id);
  const command = await parseBody(commandSchema, request);
  const stream = createUIMessageStream<Message>({
    async execute({ writer }) {
      const advanced = withChat(chatId, chat =>
        advanceChat(chat, moveFor(command, chat), {
          write: chunk => writer.write(chunk),
          gone: () => aborted(request.signal, request),
        }),
      );
      // Keeps a serverless function alive to detach and store when the browser has gone.
      after(advanced);
      writer.write({ type: 'data-turn', data: (await advanced).turn, transient: true });
    },
    onError: messageOf,
  });
  return createUIMessageStreamResponse({ stream });
});
