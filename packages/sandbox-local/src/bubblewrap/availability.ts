import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { localPath } from '../local/local-machine.ts';
import { LocalSandboxError, hasCode } from '../sandbox-error.ts';
import { assertHasPipes } from '../shell/channel.ts';
import { systemArguments } from './system-arguments.ts';

const PROBE_MS = 10_000;

/** Whether `isolation: 'bubblewrap'` works on this machine, for this user. It tries it. */
export async function isBubblewrapAvailable(): Promise<boolean> {
  return (await findBubblewrapObstacle()) === undefined;
}

export async function assertBubblewrapAvailable(): Promise<void> {
  const obstacle = await findBubblewrapObstacle();
  if (obstacle === undefined) return;
  throw new LocalSandboxError({
    code: 'unavailable',
    message: `${obstacle} To run without isolation instead, pass \`isolation: 'none'\` to createLocalSandbox.`,
  });
}

/** Why bubblewrap does not work here and how to cure that, or `undefined` if it works. */
export async function findBubblewrapObstacle(): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'bubblewrap runs only on Linux.';
  const args = [...systemArguments({ sharesNetwork: false }), '/bin/sh', '-c', ':'];
  const child = spawn('bwrap', args, { env: { PATH: localPath() } });
  await assertHasPipes(child);
  // The timer of `spawn`'s own `timeout` would run on, and hold the program, if `bwrap` is missing.
  const deadline = setTimeout(() => child.kill(), PROBE_MS);
  try {
    const [stderr, [code]] = await Promise.all([
      text(child.stderr),
      once(child, 'close') as Promise<unknown[]>,
    ]);
    if (code === 0) return undefined;
    return `bubblewrap is installed but cannot create a sandbox (${stderr.trim()}). ${explainBlock(stderr, readKernelSetting)}`;
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
    return 'bubblewrap is not installed. Install it with `apt install bubblewrap`, `dnf install bubblewrap` or `pacman -S bubblewrap`.';
  } finally {
    clearTimeout(deadline);
  }
}

function readKernelSetting(name: string): string | undefined {
  const path = `/proc/sys/${name}`;
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : undefined;
}

export function explainBlock(
  stderr: string,
  setting: (name: string) => string | undefined,
): string {
  // These two are what bubblewrap says when it got its namespaces, but no rights in them.
  if (
    /setting up uid map|RTM_NEWADDR/.test(stderr) ||
    setting('kernel/apparmor_restrict_unprivileged_userns') === '1'
  ) {
    return 'AppArmor restricts user namespaces, as on Ubuntu 24.04. Enable its profile for bubblewrap: `sudo apt install apparmor-profiles && sudo ln -s /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo systemctl reload apparmor`.';
  }
  if (setting('kernel/unprivileged_userns_clone') === '0') {
    return 'User namespaces are switched off. Allow them with `sudo sysctl kernel.unprivileged_userns_clone=1`.';
  }
  if (setting('user/max_user_namespaces') === '0') {
    return 'User namespaces are switched off. Allow them with `sudo sysctl user.max_user_namespaces=15000`.';
  }
  return 'It needs user namespaces and a /proc of its own, which containers forbid by default. With Docker, add `--security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined`.';
}
