// Review a turn's patch, and then take the turn back.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import {
  createOpenCodeStdio,
  readChanges,
  readHistory,
  rewind,
} from '@ai-sdk/harness-opencode-stdio';
import { print } from '../lib/print.ts';
import { useTool } from '../lib/replies.ts';
import { run } from '../lib/run.ts';

const replies = [
  useTool('edit', { filePath: 'sum.mjs', oldString: 'a - b', newString: 'a + b' }),
  'Fixed.',
];

await run(replies, async ({ defaults, harnessSettings, project }) => {
  const harness = createOpenCodeStdio({ ...harnessSettings, trackChanges: true });
  const agent = new HarnessAgent({ ...defaults, harness });
  const session = await agent.createSession();
  try {
    await agent.generate({ session, prompt: 'Fix sum.mjs.' });
    const [turn] = await readHistory({ session });
    assert(turn);
    const { files, patch } = await readChanges({ session, turnId: turn.id });
    print('patch', patch);
    assert.deepEqual(files, [{ path: 'sum.mjs', change: 'modify' }]);

    await rewind({ session, turnId: turn.id });
    assert.match(readFileSync(join(project, 'sum.mjs'), 'utf8'), /a - b/);
    assert.deepEqual(await readHistory({ session }), []);
  } finally {
    await session.destroy();
  }
});
