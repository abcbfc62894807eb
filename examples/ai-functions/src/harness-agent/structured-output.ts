// The answer as a typed object, checked against a schema.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { Output } from 'ai';
import { z } from 'zod';
import { print } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [useTool('StructuredOutput', { city: 'Paris', country: 'France' })];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({
    ...defaults,
    output: Output.object({ schema: z.object({ city: z.string(), country: z.string() }) }),
  });
  const session = await agent.createSession();
  try {
    const { output } = await agent.generate({ session, prompt: 'Where is the Eiffel Tower?' });
    print('output', output);
    assert.deepEqual(output, { city: 'Paris', country: 'France' });
  } finally {
    await session.destroy();
  }
});
