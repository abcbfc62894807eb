// A host that is killed saves no state. The next one finds its turn, and sends no prompt again.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { rejoinSession } from '@ai-sdk/harness-opencode-stdio';
import { printStream } from '../lib/print.ts';
import { run } from '../lib/run.ts';

await run(['Paris.'], async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const lost = await agent.createSession({ sessionId: 'job-1' });
  await agent.generate({ session: lost, prompt: 'Name the capital of France.' });
  // The state that this gives is thrown away.
  await lost.detach();

  const session = await rejoinSession({ agent, sessionId: 'job-1' });
  try {
    assert(session.hasUnfinishedTurn(), 'The turn was not found.');
    assert.match(await printStream(await agent.continueStream({ session })), /Paris/);
  } finally {
    await session.destroy();
  }
});
