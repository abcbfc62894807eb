// Review a turn's patch, take the turn back without losing a user's edit, and redo it.
import assert from 'node:assert/strict';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import {
  createOpenCodeStdio,
  OpenCodeStdioConflictError,
  readChanges,
  readHistory,
  redo,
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

    // A user edits the same file, so a plain rewind refuses.
    const file = join(project, 'sum.mjs');
    appendFileSync(file, '// Mine.\n');
    await assert.rejects(rewind({ session, turnId: turn.id }), error =>
      OpenCodeStdioConflictError.isInstance(error),
    );

    const { conflicts } = await rewind({ session, turnId: turn.id, force: true });
    print('overwritten', conflicts.join(', '));
    assert.match(readFileSync(file, 'utf8'), /a - b/);
    assert.deepEqual(await readHistory({ session }), []);

    // Until the next prompt, a redo brings back the turn and what was overwritten.
    await redo({ session });
    assert.match(readFileSync(file, 'utf8'), /a \+ b.*Mine/s);
  } finally {
    await session.destroy();
  }
});
