// `detach` leaves OpenCode running, so the next request attaches without waiting for a start.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = ['Noted.', onSeeing('is 4127', 'It is 4127.')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  let session = await agent.createSession();
  try {
    await agent.generate({ session, prompt: 'My locker number is 4127. Just say noted.' });
    // The id and this state are plain JSON, and all that has to be stored.
    const resumeFrom = await session.detach();

    session = await agent.createSession({ sessionId: session.sessionId, resumeFrom });
    const { text } = await agent.generate({ session, prompt: 'What is my locker number?' });
    print('text', text);
    assert.match(text, /4127/);
  } finally {
    await session.destroy();
  }
});
