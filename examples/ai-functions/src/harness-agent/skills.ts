// The model sees a skill's description, and loads its content when it needs it.
import assert from 'node:assert/strict';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { printStream } from '../lib/print.ts';
import { onSeeing, useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const naming = {
  name: 'release-naming',
  description: 'How releases of this project are named',
  content: 'The next release is called Amber Heron.',
};

const replies = [
  onSeeing(naming.description, useTool('skill', { name: naming.name })),
  onSeeing('Amber Heron', 'The next release is Amber Heron.'),
];

await run(replies, async ({ defaults }) => {
  const agent = new HarnessAgent({ ...defaults, skills: [naming] });
  const session = await agent.createSession();
  try {
    const prompt = 'What must the next release be called?';
    assert.match(await printStream(await agent.stream({ session, prompt })), /Amber Heron/);
  } finally {
    await session.destroy();
  }
});
