import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 10;

/** Gives whether `condition` came true in time. */
export async function waitUntil(condition: () => boolean, limitMs: number): Promise<boolean> {
  for (const start = performance.now(); !condition(); await sleep(POLL_MS)) {
    if (performance.now() - start > limitMs) return false;
  }
  return true;
}
