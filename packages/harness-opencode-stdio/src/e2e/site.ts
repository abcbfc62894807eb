// Starting OpenCode costs more than most tests do. So a worker keeps one sandbox, with its daemon
// and OpenCode running, and each test begins a new conversation there in an emptied work directory.
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { killProcesses } from '@ai-sdk/test-kit';
import { inject } from 'vitest';

/** The name of the site that the last test handed on. A test that failed never does. */
let spare;

/** A directory for a test and its sandbox, and the mark of that sandbox's processes. */
export function takeSite({ ownSandbox }) {
  const name = (!ownSandbox && spare) || randomUUID().slice(0, 8);
  if (name === spare) spare = undefined;
  const temp = join(inject('sitesDir'), name);
  const run = `${basename(inject('sitesDir'))}-${name}`;
  const hasSandbox = existsSync(temp);
  mkdirSync(temp, { recursive: true });

  return {
    run,
    temp,
    // A test with two rigs hands on only one.
    canHandOn: () => !ownSandbox && spare === undefined,
    hasSandbox,
    /** Leaves the sandbox to the next test, with none of this one's files. */
    handOn(workspace) {
      empty(temp, ['root']);
      empty(join(workspace, '../home'));
      empty(workspace, ['.harness-bootstrap', '.harness-state', 'work']);
      empty(join(workspace, 'work'));
      spare = name;
    },
    async remove(sandbox) {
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
