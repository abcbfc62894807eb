// The session keeps the conversation, so each turn sends only its new prompt.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = ['Noted.', onSeeing('is 4127', 'It is 4127.')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    await agent.generate({ session, prompt: 'My locker number is 4127. Just say noted.' });
    const { text } = await agent.generate({ session, prompt: 'What is my locker number?' });
    print('text', text);
    assert.match(text, /4127/);
  } finally {
    await session.destroy();
  }
});
