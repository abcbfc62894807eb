// Linux refuses to remove or replace a name that is a mount point, which is what keeps git's files in
// place. For that to hold, symbolic links need mounts too, and no command may get a namespace of its own.
// bubblewrap cannot do the first, and its older versions not the second, so both are done from outside.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { localPath } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { assertHasPipes } from '../shell/channel.ts';
import { realPath } from './git/checkouts.ts';
import { isSystemPath } from './system-arguments.ts';

/** Node has no name for this flag. With `O_NOFOLLOW` it opens a link itself. */
const O_PATH = 0o10000000;
const TIMEOUT_MS = 60_000;

/**
 * It runs as the owner of the sandbox's mounts, with the sandbox's process id and the links' descriptors.
 * In a user namespace of its own a command could unmount its view, and then rename what was a mount point.
 * A mount on a path follows a symbolic link, but one on a descriptor covers the link itself.
 */
const SCRIPT = `echo 0 > /proc/sys/user/max_user_namespaces
for link; do
  nsenter --target "$0" --mount --pid mount --no-mtab --no-canonicalize --bind "/proc/self/fd/$link" "/proc/self/fd/$link"
done`;

/**
 * Finishes the mounts of the sandbox whose first process is `pid`. No command may have run there yet.
 * `owner` is a descriptor of the user namespace that owns those mounts.
 */
export async function holdMounts(
  links: string[],
  { pid, owner }: { pid: number; owner: number },
): Promise<void> {
  const opened: number[] = [];
  try {
    for (const path of links)
      opened.push(openSync(`/proc/${pid}/root${path}`, O_PATH | constants.O_NOFOLLOW));
    await runScript({ pid, owner, links: opened });
  } catch (cause) {
    throw new LocalSandboxError({
      code: 'unavailable',
      message: `Could not protect git's hooks and config in \`project\` with \`nsenter\` and \`mount\`: ${cause instanceof Error ? cause.message : String(cause)}. If either is missing, install util-linux.`,
      cause,
    });
  } finally {
    for (const link of opened) closeSync(link);
  }
}

async function runScript(options: { pid: number; owner: number; links: number[] }): Promise<void> {
  const { pid, owner, links } = options;
  // These programs run with privileges, so they must not come from where a sandbox writes.
  const systemPath = localPath()
    .split(':')
    .flatMap(directory => realPath(directory) ?? [])
    .filter(isSystemPath);
  // The child has the namespace as its descriptor 3, and the links from 4 on.
  const script = ['sh', '-ec', SCRIPT, pid, ...links.map((_link, at) => at + 4)].map(String);
  const child = spawn('nsenter', ['--user=/proc/self/fd/3', '--preserve-credentials', ...script], {
    // Newer versions of `mount` would use system calls that do not follow a descriptor's path.
    env: { PATH: systemPath.join(':'), LIBMOUNT_FORCE_MOUNT2: 'always' },
    stdio: ['ignore', 'pipe', 'pipe', owner, ...links],
    cwd: '/',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await assertHasPipes(child);
  const [stderr, [code]] = await Promise.all([
    text(child.stderr as Readable),
    once(child, 'exit') as Promise<unknown[]>,
  ]);
  if (code !== 0) throw new Error(stderr.trim());
}
