// The agent's `model` is looked up in your provider registry. With a key, it needs Anthropic's.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createProviderRegistry } from 'ai';
import { anthropicFor } from '../lib/anthropic.ts';
import { print } from '../lib/print.ts';
import { run } from '../lib/run.ts';

const replies = ['Paris.'];

await run(replies, async ({ defaults, harnessSettings }) => {
  const registry = createProviderRegistry({ anthropic: anthropicFor(harnessSettings) });
  const harness = createOpenCodeStdio({
    languageModel: id => registry.languageModel(id as `anthropic:${string}`),
    openCodePath: harnessSettings.openCodePath,
  });
  const agent = new HarnessAgent({ ...defaults, harness, model: 'anthropic:claude-haiku-4-5' });
  const session = await agent.createSession();
  try {
    const { text } = await agent.generate({ session, prompt: 'Name the capital of France.' });
    print('text', text);
    assert.match(text, /Paris/);
  } finally {
    await session.destroy();
  }
});
