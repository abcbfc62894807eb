import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { summarize } from './rig.ts';

/** Runs jobs on the rig's session, each in a process of its own that knows only the JSON it is given. */
export function createOtherHost(rig, defaults) {
  const countFile = join(rig.temp, 'count');
  const { localSettings, harnessSettings, run: sandboxId } = rig;

  async function invoke(job) {
    const child = spawn(process.execPath, [join(import.meta.dirname, '__fixtures__/host.mjs')]);
    child.stdin.end(
      JSON.stringify({ localSettings, harnessSettings, sandboxId, countFile, ...defaults, ...job }),
    );
    const [stdout, stderr, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    if (job.dieAt) return undefined;
    if (code !== 0) throw new Error(`The host failed: ${stderr}`);
    const { parts, state } = JSON.parse(stdout);
    return { ...summarize(parts), state };
  }

  return { invoke, count: () => (existsSync(countFile) ? readFileSync(countFile).length : 0) };
}
