import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import type { OpenChannel } from '../shell/channel.ts';
import { assertSuccess, spawnCommand } from '../shell/spawn-command.ts';

// The lock ends when `cat` does, which is also when the host process dies. The holder deletes the
// file, so a waiter that gets the lock checks that its file is still the one under that name.
const HOLD_LOCK = `set -e
until
  exec 9>>"$LOCK"
  if command -v flock >/dev/null; then flock 9 || exit
  elif command -v perl >/dev/null; then perl -e 'open(F, ">&=9") && flock(F, 2) or die "$!"' || exit
  else echo "install flock or perl" >&2; exit 1
  fi
  echo "$TOKEN" >&9 || exit
  grep -qs "$TOKEN" "$LOCK"
do [ $((tries += 1)) -le 10000 ]; done
echo locked
cat
rm -f "$LOCK"`;

type LockOptions = { path: string; abortSignal?: AbortSignal };

/** Runs `task` while no other process, on any host, holds the lock file `path`. */
export async function withLock<T>(
  host: OpenChannel,
  options: LockOptions,
  task: () => Promise<T>,
): Promise<T> {
  const release = await takeLock(host, options);
  try {
    return await task();
  } finally {
    await release();
  }
}

/** Resolves to the function that releases the lock. */
export async function takeLock(
  host: OpenChannel,
  { path, abortSignal }: LockOptions,
): Promise<() => Promise<void>> {
  // An abort ends the wait for the lock, but must not release it under a task that still runs.
  const waiting = new AbortController();
  const stopWaiting = (): void => waiting.abort(abortSignal?.reason);
  abortSignal?.throwIfAborted();
  abortSignal?.addEventListener('abort', stopWaiting);
  try {
    return await acquire(host, path, waiting.signal);
  } finally {
    abortSignal?.removeEventListener('abort', stopWaiting);
  }
}

async function acquire(
  host: OpenChannel,
  path: string,
  abortSignal: AbortSignal,
): Promise<() => Promise<void>> {
  const holder = await spawnCommand(host, {
    command: HOLD_LOCK,
    env: { LOCK: path, TOKEN: randomUUID() },
    stdin: true,
    abortSignal,
  });
  if ((await holder.stdout.getReader().read()).done) {
    assertSuccess(`lock ${path}`, { ...(await holder.wait()), stderr: await text(holder.stderr) });
  }
  abortSignal.throwIfAborted();
  return async () => {
    // Unlike close(), abort() also succeeds once the holder has gone, and the lock with it.
    await holder.stdin.abort();
    await Promise.allSettled([holder.wait()]);
  };
}
