// `stopWhen` hands control back after a step. The turn is not over, and can be continued.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { isStepCount } from 'ai';
import { print } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [useTool('read', { filePath: 'sum.mjs' }), onSeeing('a - b', 'It exports sum.')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({ ...defaults, stopWhen: isStepCount(1) });
  const session = await agent.createSession();
  try {
    let result = await agent.generate({ session, prompt: 'Read sum.mjs. What does it export?' });
    assert.equal(result.steps.length, 1);
    assert(session.hasUnfinishedTurn(), 'The turn did not stop after its first step.');

    while (session.hasUnfinishedTurn()) {
      print(
        'stopped after',
        result.toolCalls.map(call => call.toolName),
      );
      result = await agent.continueGenerate({ session });
    }
    print('text', result.text);
    assert.match(result.text, /sum/);
  } finally {
    await session.destroy();
  }
});
