// Linux refuses to remove or replace a name that is a mount point, which is what keeps git's files in
// place. That takes two things that bubblewrap cannot do in every version, so they are done from outside.
import { spawnSync } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { localPath } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { realPath } from './git/checkouts.ts';
import { isSystemPath } from './system-arguments.ts';

/** Node has no name for this flag. With `O_NOFOLLOW` it opens a link itself. */
const O_PATH = 0o10000000;
const TIMEOUT_MS = 60_000;

/**
 * Finishes the mounts of the sandbox whose first process is `pid`. No command may have run there yet.
 * `owner` is a descriptor of the user namespace that owns those mounts.
 */
export function holdMounts(links: string[], { pid, owner }: { pid: number; owner: number }): void {
  // The refusal holds only in a namespace that has the mount, and a user namespace can make one that has not.
  runAsOwner(['sh', '-c', 'echo 0 > /proc/sys/user/max_user_namespaces'], [owner]);

  // A mount on a path follows a symbolic link. One on an open descriptor covers the link itself.
  const enter = ['--target', String(pid), '--mount', '--pid'];
  const mount = ['mount', '--no-mtab', '--no-canonicalize', '--bind'];
  for (const path of links) {
    const link = openSync(`/proc/${pid}/root${path}`, O_PATH | constants.O_NOFOLLOW);
    try {
      runAsOwner([...enter, ...mount, '/proc/self/fd/4', '/proc/self/fd/4'], [owner, link]);
    } finally {
      closeSync(link);
    }
  }
}

/** The descriptors are numbered from 3 on, and the first is the user namespace. */
function runAsOwner(args: string[], descriptors: number[]): void {
  // These programs run with privileges, so they must not come from where a sandbox writes.
  const systemPath = localPath()
    .split(':')
    .flatMap(directory => realPath(directory) ?? [])
    .filter(isSystemPath);
  const { error, status, stderr } = spawnSync(
    'nsenter',
    ['--user=/proc/self/fd/3', '--preserve-credentials', ...args],
    {
      // Newer versions of `mount` would use system calls that do not follow a descriptor's path.
      env: { PATH: systemPath.join(':'), LIBMOUNT_FORCE_MOUNT2: 'always' },
      stdio: ['ignore', 'ignore', 'pipe', ...descriptors],
      cwd: '/',
      encoding: 'utf8',
      timeout: TIMEOUT_MS,
    },
  );
  if (status === 0) return;
  throw new LocalSandboxError({
    code: 'unavailable',
    message: `Could not protect git's hooks and config in \`project\`: ${error?.message ?? stderr.trim()}. That needs \`nsenter\` and \`mount\` from util-linux, so check that they are installed.`,
    cause: error,
  });
}
