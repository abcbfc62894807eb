import { text } from 'node:stream/consumers';
import type { OpenChannel } from '../shell/channel.ts';
import { assertSuccess, spawnCommand } from '../shell/spawn-command.ts';

// The kernel releases the lock when `cat` ends, which it also does when the host process dies.
const HOLD_LOCK = `set -e
exec 9>>"$LOCK"
if command -v flock >/dev/null; then flock 9
elif command -v perl >/dev/null; then perl -e 'open(F, ">&=9") && flock(F, 2) or die "$!"'
else echo "install flock or perl" >&2; exit 1
fi
echo locked
exec cat`;

/** Runs `task` while no other process, on any host, holds the lock file `path`. */
export async function withLock<T>(
  host: OpenChannel,
  { path, abortSignal }: { path: string; abortSignal?: AbortSignal },
  task: () => Promise<T>,
): Promise<T> {
  // An abort ends the wait for the lock, but must not release it under a task that still runs.
  const waiting = new AbortController();
  const stopWaiting = (): void => waiting.abort(abortSignal?.reason);
  abortSignal?.throwIfAborted();
  abortSignal?.addEventListener('abort', stopWaiting);
  let release: () => Promise<void>;
  try {
    release = await acquire(host, path, waiting.signal);
  } finally {
    abortSignal?.removeEventListener('abort', stopWaiting);
  }

  try {
    return await task();
  } finally {
    await release();
  }
}

async function acquire(
  host: OpenChannel,
  path: string,
  abortSignal: AbortSignal,
): Promise<() => Promise<void>> {
  const holder = await spawnCommand(host, {
    command: HOLD_LOCK,
    env: { LOCK: path },
    stdin: true,
    abortSignal,
  });
  if ((await holder.stdout.getReader().read()).done) {
    assertSuccess(`lock ${path}`, { ...(await holder.wait()), stderr: await text(holder.stderr) });
  }
  abortSignal.throwIfAborted();
  // Unlike close(), abort() also succeeds once the holder has gone, and the lock with it.
  return () => holder.stdin.abort();
}
