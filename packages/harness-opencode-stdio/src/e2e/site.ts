// Starting OpenCode costs more than most tests do. So a worker keeps one sandbox, with its daemon
// and OpenCode running, and each test begins a new conversation there in an emptied work directory.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { killProcesses } from '@ai-sdk/test-kit';
import { inject } from 'vitest';

let isSharedSiteTaken = false;

/** A directory for a test and its sandbox, and the mark of that sandbox's processes. */
export function takeSite({ ownSandbox }) {
  const isShared = !ownSandbox && !isSharedSiteTaken;
  if (isShared) isSharedSiteTaken = true;
  const name = isShared ? `${process.env.VITEST_POOL_ID}w` : randomUUID().slice(0, 8);
  const temp = join(inject('sitesDir'), name);
  const run = `${basename(inject('sitesDir'))}-${name}`;
  const hasSandbox = existsSync(temp);
  mkdirSync(temp, { recursive: true });

  return {
    run,
    temp,
    isShared,
    hasSandbox,
    /** Leaves the sandbox to the next test, with none of this one's files. */
    handOn(workspace) {
      empty(temp, ['root']);
      empty(join(workspace, '../home'));
      empty(workspace, ['.harness-bootstrap', '.harness-state', 'work']);
      empty(join(workspace, 'work'));
      isSharedSiteTaken = false;
    },
    async remove(sandbox) {
      if (isShared) isSharedSiteTaken = false;
      killProcesses(run);
      await sandbox.destroy();
      rmSync(temp, { recursive: true, force: true });
    },
  };
}

function empty(dir, kept = []) {
  for (const name of readdirSync(dir))
    if (!kept.includes(name)) rmSync(join(dir, name), { recursive: true });
}
