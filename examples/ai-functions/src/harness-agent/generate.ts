// One prompt and its answer, with every setting spelled out. The other scripts get these
// four as `defaults`.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { print } from '../lib/print.ts';
import { run } from '../lib/run.ts';

const replies = ['Paris.'];

await run(replies, async ({ harnessSettings, sandboxSettings, model }) => {
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio(harnessSettings),
    sandbox: createLocalSandbox(sandboxSettings),
    sandboxConfig: { workDir: 'project' },
    model,
  });
  const session = await agent.createSession();
  try {
    const result = await agent.generate({ session, prompt: 'What is the capital of France?' });
    print('text', result.text);
    print('tokens', result.usage.totalTokens);
    assert.match(result.text, /Paris/);
  } finally {
    await session.destroy();
  }
});
