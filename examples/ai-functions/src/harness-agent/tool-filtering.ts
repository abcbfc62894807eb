// Only the active tools run, even if the model calls another. `inactiveTools` is the reverse.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { printStream } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [useTool('bash', { command: 'touch notes.txt' }), 'I can only read here.'];

await run(replies, async ({ defaults, project }) => {
  const agent = new HarnessAgent({ ...defaults, activeTools: ['read', 'glob', 'grep'] });
  const session = await agent.createSession();
  try {
    await printStream(await agent.stream({ session, prompt: 'Create an empty notes.txt.' }));
    assert(!existsSync(join(project, 'notes.txt')), 'An inactive tool ran.');
  } finally {
    await session.destroy();
  }
});
