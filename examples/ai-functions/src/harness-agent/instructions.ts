// Instructions are added to OpenCode's system prompt.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [onSeeing('the word OVER', 'Hello. OVER')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({
    ...defaults,
    instructions: 'End every reply with the word OVER.',
  });
  const session = await agent.createSession();
  try {
    const { text } = await agent.generate({ session, prompt: 'Say hello.' });
    print('text', text);
    assert.match(text, /OVER/);
  } finally {
    await session.destroy();
  }
});
