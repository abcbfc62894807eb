// Text as the model writes it.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { plain } from '../lib/plain-text.ts';
import { run } from '../lib/run.ts';

const replies = [
  { content: 'Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune.', delayMs: 50 },
];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    const result = await agent.stream({ session, prompt: 'List the planets.' });
    for await (const delta of result.textStream) process.stdout.write(plain(delta));
    process.stdout.write('\n');
    assert.match(await result.text, /Mercury.*Neptune/s);
  } finally {
    await session.destroy();
  }
});
