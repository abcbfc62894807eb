// A cap ends a turn in the sandbox, whether or not a host is attached.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { print } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [useTool('bash', { command: 'echo 1' }), useTool('bash', { command: 'echo 2' })];

await run(replies, async ({ defaults, harnessSettings }) => {
  const harness = createOpenCodeStdio({
    ...harnessSettings,
    maxSteps: 2,
    maxCostUsd: 1,
    maxDurationMs: 120_000,
  });
  const agent = new HarnessAgent({ ...defaults, harness });
  const session = await agent.createSession();
  try {
    const { finishReason, rawFinishReason } = await agent.generate({
      session,
      prompt: 'Count to ten with `echo`, one command at a time.',
    });
    print('ended by', rawFinishReason);
    assert.deepEqual([finishReason, rawFinishReason], ['length', 'max-steps']);
  } finally {
    await session.destroy();
  }
});
