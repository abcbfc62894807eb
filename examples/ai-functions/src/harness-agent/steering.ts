// A message joins a turn that is running. The model reads it at its next step.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { tool } from 'ai';
import { z } from 'zod';
import { printStream } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const started = Promise.withResolvers<void>();
const steered = Promise.withResolvers<void>();

// Stands for slow work: it lasts until the message has been sent.
const build = tool({
  description: 'Build the project',
  inputSchema: z.object({}),
  async execute() {
    started.resolve();
    await steered.promise;
    return 'passed';
  },
});

const replies = [useTool('build', {}), onSeeing('word PINEAPPLE', 'The build passed. PINEAPPLE')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({ ...defaults, tools: { build } });
  const session = await agent.createSession();
  try {
    const result = await agent.stream({ session, prompt: 'Call the build tool and report.' });
    const text = printStream(result);
    await Promise.race([started.promise, text]);
    await agent
      .experimental_steer({ session, text: 'End your report with the word PINEAPPLE.' })
      .finally(steered.resolve);
    assert.match(await text, /PINEAPPLE/);
  } finally {
    await session.destroy();
  }
});
