import { createUIMessageStream, createUIMessageStreamResponse } from 'ai';
import { after } from 'next/server';
import { applyCommand, followWhile } from '../../../../server/chat-commands.ts';
import { deleteRoute, viewRoute } from '../../../../server/chat-routes.ts';
import { loadChat } from '../../../../server/chat-store.ts';
import { failureOf, streamReply } from '../../../../server/chunk-stream.ts';
import { parse, parseBody, route } from '../../../../server/http.ts';
import { messageOf } from '../../../../shared/errors.ts';
import { chatIdSchema, commandSchema, type Message } from '../../../../shared/protocol.ts';

/** Room for a wait for the lock, a slice, and OpenCode's start. */
export const maxDuration = 60;

export const GET = viewRoute(chatIdSchema);
export const DELETE = deleteRoute(chatIdSchema);

/** The stream's `start` means that the command is stored. An `error` ahead of it is a refusal. */
export const POST = route(async (request, given) => {
  const id = parse(chatIdSchema, given);
  const command = await parseBody(commandSchema, request);
  const known = command.type === 'prompt' ? undefined : await loadChat(id);
  const accepted = Promise.withResolvers<void>();
  // The pages ask for one slice. Any other reader gets more for as long as it listens.
  const wantsMore = (): boolean =>
    !new URL(request.url).searchParams.has('slice') && !request.signal.aborted;
  const slice = applyCommand(id, command, accepted.resolve).then(() => followWhile(id, wantsMore));
  let isOver = false;
  // Keeps a serverless function alive to the end of the slice when the browser has gone.
  after(Promise.allSettled([slice]).then(() => (isOver = true)));

  const stream = createUIMessageStream<Message>({
    async execute({ writer }) {
      await Promise.race([accepted.promise, slice]);
      writer.write({ type: 'start' });
      const chat = await streamReply({
        id,
        known,
        write: chunk => writer.write(chunk),
        isLast: () => isOver,
      });
      writer.write({ type: 'data-turn', data: chat?.turn ?? 'idle', transient: true });
      await slice;
      const errorText = command.type === 'undo' ? undefined : failureOf(chat);
      if (errorText) writer.write({ type: 'error', errorText });
    },
    onError: messageOf,
  });
  return createUIMessageStreamResponse({ stream });
});
