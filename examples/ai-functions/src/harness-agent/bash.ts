// The agent runs a shell command in the sandbox.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { printStream } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  useTool('bash', { command: 'expr 1234 + 4321' }),
  onSeeing('5555', 'It printed 5555.'),
];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    const prompt = 'Run `expr 1234 + 4321` and tell me what it printed.';
    assert.match(await printStream(await agent.stream({ session, prompt })), /5555/);
  } finally {
    await session.destroy();
  }
});
