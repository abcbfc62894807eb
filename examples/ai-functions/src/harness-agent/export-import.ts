// An archive moves a conversation to another sandbox, or forks it.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { exportSession, importSession } from '@ai-sdk/harness-opencode-stdio';
import { print } from '../lib/print.ts';
import { onSeeing } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = ['Noted.', onSeeing('4127', 'It is 4127.')];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    await agent.generate({ session, prompt: 'My locker is number 4127.' });
    const archive = await exportSession({ session });

    const fork = await agent.createSession();
    try {
      await importSession({ session: fork, archive });
      const { text } = await agent.generate({ session: fork, prompt: 'Which is my locker?' });
      print('text', text);
      assert.match(text, /4127/);
    } finally {
      await fork.destroy();
    }
  } finally {
    await session.destroy();
  }
});
