import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LARGE_BYTES = 16 * 1024 * 1024;
const CHECK_MS = 2000;
const REST_AFTER_MS = 10_000;

let usedAfterLast = 0;

function used(): number {
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** On the command line, this flag would slow each start, since Node then cannot use its own compiled code. */
function exposeGc(): NodeJS.GCFunction {
  setFlagsFromString('--expose-gc');
  return runInNewContext('gc') as NodeJS.GCFunction;
}

function collect(): void {
  globalThis.gc ??= exposeGc();
  // An ordinary collection keeps the pages that it has emptied.
  globalThis.gc({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  usedAfterLast = used();
}

/** V8 collects late, so the copies of a large value would pile up on its way through the daemon. */
export function collectAfter(bytes: number): void {
  if (bytes > LARGE_BYTES / 4) collect();
}

/**
 * An idle daemon allocates too little for V8 to ever give a large value's memory back. What is still
 * held some time after the last work is in use, such as a paused turn's prompt, so collecting stops then.
 */
export function collectAfterWork(idleMs: () => number): void {
  setInterval(() => {
    if (idleMs() < REST_AFTER_MS && Math.max(used(), usedAfterLast) > 2 * LARGE_BYTES) collect();
  }, CHECK_MS).unref();
}
