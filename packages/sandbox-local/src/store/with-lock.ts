// The store may be on another machine that only a shell reaches, where no library for Node could take a
// lock. So a shell there holds the kernel's own lock, which also cannot go stale.
import { randomUUID } from 'node:crypto';
import { addAbortListener } from 'node:events';
import { text } from 'node:stream/consumers';
import type { OpenChannel } from '../shell/channel.ts';
import { assertSuccess, spawnCommand } from '../shell/spawn-command.ts';

// The script holds the lock until its stdin closes, which also happens when the host process dies.
// It then deletes the lock file. A waiter may therefore get the lock of a deleted file, so it writes a
// token and checks that the file under that name has it.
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
  abortSignal?.throwIfAborted();
  const abortListener =
    abortSignal && addAbortListener(abortSignal, () => waiting.abort(abortSignal.reason));
  try {
    return await acquire(host, path, waiting.signal);
  } finally {
    abortListener?.[Symbol.dispose]();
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
    // close() would reject if the holder had died already, although the lock is then free as well.
    await holder.stdin.abort();
    await Promise.allSettled([holder.wait()]);
  };
}
