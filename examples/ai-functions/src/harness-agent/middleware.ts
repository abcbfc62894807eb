// Every model call passes through your middleware, on the host. With a key, it needs Anthropic's.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { wrapLanguageModel } from 'ai';
import { anthropicFor } from '../lib/anthropic.ts';
import { print } from '../lib/print.ts';
import { run } from '../lib/run.ts';

const replies = ['Paris.'];

await run(replies, async ({ defaults, harnessSettings }) => {
  let calls = 0;
  const languageModel = wrapLanguageModel({
    model: anthropicFor(harnessSettings)('claude-sonnet-4-5'),
    middleware: {
      wrapStream({ doStream, params }) {
        print(`call ${++calls}`, `${params.prompt.length} messages`);
        return doStream();
      },
    },
  });
  const harness = createOpenCodeStdio({
    languageModel,
    openCodePath: harnessSettings.openCodePath,
  });
  const agent = new HarnessAgent({ ...defaults, harness, model: undefined });
  const session = await agent.createSession();
  try {
    const { text } = await agent.generate({ session, prompt: 'Name the capital of France.' });
    assert.match(text, /Paris/);
    assert(calls > 0, 'The middleware saw no call.');
  } finally {
    await session.destroy();
  }
});
