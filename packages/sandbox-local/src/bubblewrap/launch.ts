import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import type { Duplex } from 'node:stream';
import { json } from 'node:stream/consumers';
import { localPath } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { assertHasPipes } from '../shell/channel.ts';
import { processTag } from '../store/stop-processes.ts';
import { holdMounts } from './hold-mounts.ts';
import { GUARDED_LIST } from './mount-arguments.ts';
import type { Mounts } from './project-mounts.ts';
import { ANSWER_TIMEOUT_MS } from './shell-server.ts';

/**
 * Runs `command` under bubblewrap, and leaves it to outlive this process. Resolves once it has printed
 * something and all the mounts are made. After a failure, the caller has to stop what is left.
 */
export async function launch(directory: string, mounts: Mounts, command: string[]): Promise<void> {
  const args = ['--info-fd', '3', '--file', '4', GUARDED_LIST, ...mounts.args, ...command];
  const server = spawn('bwrap', args, {
    cwd: '/',
    env: { PATH: localPath(), ...processTag(directory) },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
  });
  await assertHasPipes(server);
  const [stdout, stderr, info, list] = server.stdio.slice(1) as [Duplex, Duplex, Duplex, Duplex];
  const { failure, stopWatching } = watchForFailure(server, stderr);
  // If either of these two breaks, bubblewrap has ended, and its own words say more.
  const reading = json(info).catch(() => failure);
  list.on('error', () => list.destroy()).resume();
  let owner: number | undefined;
  try {
    const started = await Promise.race([reading, failure]);
    const pid = (started as { 'child-pid': number })['child-pid'];
    // bubblewrap waits for the list. After that it moves on to a user namespace that has no right to mount.
    if (mounts.protectsGit) owner = openSync(`/proc/${pid}/ns/user`, 'r');
    list.end(JSON.stringify(mounts.guarded));
    await Promise.race([once(stdout, 'data'), failure]);
    if (owner !== undefined) await holdMounts(mounts.links, { pid, owner });
  } finally {
    stopWatching();
    if (owner !== undefined) closeSync(owner);
    for (const stream of [stdout, stderr, info, list]) stream.destroy();
    server.unref();
  }
}

function watchForFailure(
  server: ChildProcess,
  stderr: Duplex,
): { failure: Promise<never>; stopWatching: () => void } {
  let said = '';
  stderr.on('data', (chunk: Buffer) => (said += chunk.toString()));
  let deadline: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_resolve, reject) => {
    const fail = (cause: unknown): void =>
      reject(
        new LocalSandboxError({
          code: 'operation-failed',
          message: `bubblewrap could not start the sandbox: ${said.trim() || String(cause)}. Check \`project\` and \`readOnlyPaths\`.`,
          cause,
        }),
      );
    server.on('error', fail);
    server.on('close', fail);
    // A mount of a network file system that is down can wait for ever.
    deadline = setTimeout(
      () => fail(`it was not ready within ${ANSWER_TIMEOUT_MS / 1000} s`),
      ANSWER_TIMEOUT_MS,
    );
  });
  return { failure, stopWatching: () => clearTimeout(deadline) };
}
