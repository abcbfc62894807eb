// The agent edits a file in the project, and the host sees the change.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { printStream } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  useTool('read', { filePath: 'sum.mjs' }),
  useTool('edit', { filePath: 'sum.mjs', oldString: 'a - b', newString: 'a + b' }),
  'It adds now.',
];

await run(replies, async ({ defaults, project }) => {
  const agent = new HarnessAgent(defaults);
  const session = await agent.createSession();
  try {
    await printStream(await agent.stream({ session, prompt: 'Fix the bug in sum.mjs.' }));
    assert.match(await readFile(join(project, 'sum.mjs'), 'utf8'), /a \+ b/);
  } finally {
    await session.destroy();
  }
});
