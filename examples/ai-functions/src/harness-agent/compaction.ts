// Compaction replaces the conversation with a summary. The next turn reports it as a tool result.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  'Noted.',
  onSeeing('Keep every number', 'Summary: the locker is 4127.'),
  onSeeing('Summary: the locker', 'It is 4127.'),
];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    await agent.generate({ session, prompt: 'My locker number is 4127. Just say noted.' });
    await session.compact('Keep every number.');

    const result = await agent.generate({ session, prompt: 'What is my locker number?' });
    const compaction = result.steps
      .flatMap(step => step.dynamicToolResults)
      .find(({ toolName }) => toolName === 'compaction');
    assert(compaction, 'No compaction was reported.');
    print('compaction', compaction.output);
    print('text', result.text);
    assert.match(result.text, /4127/);
  } finally {
    await session.destroy();
  }
});
