// Every turn of a session, as AI SDK messages, with its status and cost.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { readHistory } from '@ai-sdk/harness-opencode-stdio';
import { print } from '../lib/print.ts';
import { run } from '../lib/run.ts';

const replies = ['Paris.', 'Rome.'];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    for (const country of ['France', 'Italy'])
      await agent.generate({ session, prompt: `Name the capital of ${country}.` });
    const turns = await readHistory({ session });
    for (const { status, costUsd, messages } of turns)
      print(`${status}, ${costUsd === undefined ? 'cost unknown' : `$${costUsd}`}`, messages);
    assert.deepEqual(
      turns.map(({ status }) => status),
      ['finished', 'finished'],
    );
  } finally {
    await session.destroy();
  }
});
