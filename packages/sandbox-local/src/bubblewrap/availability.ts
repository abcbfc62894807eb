import { execFile } from 'node:child_process';
import { localPath } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { systemArguments } from './system-arguments.ts';

/** Whether `isolation: 'bubblewrap'` works on this machine, for this user. It tries it. */
export async function isBubblewrapAvailable(): Promise<boolean> {
  return (await findObstacle()) === undefined;
}

export async function assertBubblewrapAvailable(): Promise<void> {
  const obstacle = await findObstacle();
  if (obstacle === undefined) return;
  throw new LocalSandboxError({
    code: 'unavailable',
    message: `${obstacle} To run without isolation instead, pass \`isolation: 'none'\` to createLocalSandbox.`,
  });
}

async function findObstacle(): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'bubblewrap runs only on Linux.';
  const args = [...systemArguments({ network: false }), '/bin/sh', '-c', ':'];
  return new Promise(resolve => {
    execFile('bwrap', args, { env: { PATH: localPath() } }, (error, _stdout, stderr) => {
      if (error === null) {
        resolve(undefined);
      } else if (error.code === 'ENOENT') {
        resolve(
          'bubblewrap is not installed. Install it with `apt install bubblewrap`, `dnf install bubblewrap` or `pacman -S bubblewrap`.',
        );
      } else {
        resolve(
          `bubblewrap is installed but cannot create a sandbox (${stderr.trim() || error.message}). It needs unprivileged user namespaces, which containers and AppArmor often forbid.`,
        );
      }
    });
  });
}
