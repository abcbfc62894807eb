import { setTimeout as sleep } from 'node:timers/promises';
import { createUIMessageStream, createUIMessageStreamResponse } from 'ai';
import { POLL_MS, textOf } from '../../../../../server/chat-store.ts';
import { failureOf, streamReply } from '../../../../../server/chunk-stream.ts';
import { parse, route } from '../../../../../server/http.ts';
import { findRun } from '../../../../../server/runs.ts';
import { runIdSchema, type Message } from '../../../../../shared/protocol.ts';

/** Every reader gets the run from its start. */
export const GET = route(async (request, given) => {
  const found = await findRun(parse(runIdSchema, given));
  const { id } = found;
  const stream = createUIMessageStream<Message>({
    async execute({ writer }) {
      // A run of an earlier version has no prompt until its first slice has read it from the session.
      let { messages, turn } = found;
      while (messages.length === 0 && turn === 'running' && !request.signal.aborted) {
        await sleep(POLL_MS);
        ({ messages, turn } = await findRun(id));
      }
      writer.write({
        type: 'start',
        messageId: id,
        messageMetadata: { prompt: textOf(messages[0]) },
      });
      const run = await streamReply({
        id,
        known: undefined,
        write: chunk => writer.write(chunk),
        isLast: () => request.signal.aborted,
      });
      const errorText = failureOf(run);
      writer.write(
        errorText ? { type: 'error', errorText } : { type: 'data-notice', data: 'Finished' },
      );
    },
  });
  return createUIMessageStreamResponse({ stream });
});
