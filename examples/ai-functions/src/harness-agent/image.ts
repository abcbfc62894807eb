// A prompt with an image.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const RED_SQUARE =
  'iVBORw0KGgoAAAANSUhEUgAAAEAAAABAAQMAAACQp+OdAAAAA1BMVEX/AAAZ4gk3AAAAD0lEQVR42mNgGAWjgHwAAAJAAAHgTR1EAAAAAElFTkSuQmCC';

const replies = [onSeeing(RED_SQUARE, 'Red.')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    const { text } = await agent.generate({
      session,
      messages: [
        {
          role: 'user',
          content: [
            { type: 'text', text: 'What colour is this?' },
            { type: 'file', mediaType: 'image/png', data: Buffer.from(RED_SQUARE, 'base64') },
          ],
        },
      ],
    });
    print('text', text);
    assert.match(text, /\bred\b/i);
  } finally {
    await session.destroy();
  }
});
