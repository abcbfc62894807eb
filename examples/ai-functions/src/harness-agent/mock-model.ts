// How to test your own app: the real OpenCode on a mock model, with no server and no key.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { simulateReadableStream } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { run } from '../lib/run.ts';

const usage = {
  inputTokens: { total: 10, noCache: 10, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 5, text: 5, reasoning: 0 },
};

// The mock names tools and their arguments as OpenCode does.
const input = JSON.stringify({ filePath: 'hello.txt', content: 'Hello' });
const languageModel = new MockLanguageModelV4({
  doStream: [
    {
      stream: simulateReadableStream({
        chunks: [
          { type: 'tool-call', toolCallId: '1', toolName: 'write', input },
          { type: 'finish', finishReason: { unified: 'tool-calls', raw: undefined }, usage },
        ],
      }),
    },
    {
      stream: simulateReadableStream({
        chunks: [
          { type: 'text-start', id: '1' },
          { type: 'text-delta', id: '1', delta: 'Written.' },
          { type: 'text-end', id: '1' },
          { type: 'finish', finishReason: { unified: 'stop', raw: undefined }, usage },
        ],
      }),
    },
  ],
});

await run([], async ({ defaults, harnessSettings: { openCodePath }, project }) => {
  const harness = createOpenCodeStdio({ languageModel, openCodePath });
  const agent = new HarnessAgent({ ...defaults, harness, model: undefined });
  const session = await agent.createSession();
  try {
    const { text } = await agent.generate({ session, prompt: 'Write hello.txt.' });
    assert.deepEqual(
      [text, readFileSync(join(project, 'hello.txt'), 'utf8')],
      ['Written.', 'Hello'],
    );
    assert.equal(languageModel.doStreamCalls.length, 2);
  } finally {
    await session.destroy();
  }
});
