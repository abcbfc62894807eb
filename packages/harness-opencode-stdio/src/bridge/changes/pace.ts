import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

let sliceEnd = 0;

/**
 * Synchronous file calls are several times quicker than asynchronous ones, but a long run of them
 * would keep the daemon from its host. A loop that makes them awaits `pause()` whenever this is true.
 */
export const isPauseDue = (): boolean => performance.now() > sliceEnd;

export async function pause(): Promise<void> {
  await setImmediate();
  sliceEnd = performance.now() + SLICE_MS;
}
