// A variant turns on the reasoning of a model that has it.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  onSeeing('budget_tokens', { reasoning: '17 * 23 is 17 * 20 plus 17 * 3.', content: '391.' }),
];

await run(replies, async ({ defaults, harnessSettings }) => {
  const agent = new HarnessAgent({
    ...defaults,
    harness: createOpenCodeStdio({ ...harnessSettings, reasoningVariant: 'high' }),
  });
  const session = await agent.createSession();
  try {
    const result = await agent.generate({ session, prompt: 'Work out 17 * 23 without tools.' });
    const reasoning = result.steps.map(step => step.reasoningText ?? '').join('');
    print('reasoning', reasoning);
    print('text', result.text);
    assert.notEqual(reasoning, '');
    assert.match(result.text, /391/);
  } finally {
    await session.destroy();
  }
});
