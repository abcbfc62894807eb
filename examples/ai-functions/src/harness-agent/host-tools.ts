// A tool that runs in this process, with whatever this process can reach.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { tool } from 'ai';
import { z } from 'zod';
import { printStream } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const weather = tool({
  description: 'Get the temperature in a city',
  inputSchema: z.object({ city: z.string() }),
  execute: ({ city }) => ({ city, celsius: -13.5 }),
});

const replies = [
  useTool('weather', { city: 'Seoul' }),
  onSeeing('-13.5', 'It is -13.5 °C in Seoul.'),
];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({ ...defaults, tools: { weather } });
  const session = await agent.createSession();
  try {
    const prompt = 'Exactly how cold is it in Seoul?';
    assert.match(await printStream(await agent.stream({ session, prompt })), /13\.5/);
  } finally {
    await session.destroy();
  }
});
