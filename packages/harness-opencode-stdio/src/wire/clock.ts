import { defer, unlessAborted } from './deferred.ts';

export type Cancel = () => void;

/** Time, as both ends use it. Tests pass a clock that they move themselves. */
export interface Clock {
  /** Milliseconds since some fixed moment. It never runs backwards. */
  now(): number;
  after(ms: number, action: () => void): Cancel;
  every(ms: number, action: () => void): Cancel;
  /** Resolves once the work of the current tick is done. */
  nextTick(): Promise<void>;
}

export const systemClock: Clock = {
  now: () => performance.now(),
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
  every(ms, action) {
    const timer = setInterval(action, ms);
    return () => clearInterval(timer);
  },
  nextTick: () => new Promise(resolve => setImmediate(resolve)),
};

/** Whether `promise` settles, either way, within `ms`. Leaves no timer behind. */
export async function settlesWithin(
  promise: PromiseLike<unknown>,
  ms: number,
  clock: Clock = systemClock,
): Promise<boolean> {
  const outcome = defer<boolean>();
  const cancel = clock.after(ms, () => outcome.resolve(false));
  void Promise.allSettled([promise]).then(() => outcome.resolve(true));
  return outcome.promise.finally(cancel);
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export async function sleep(ms: number, clock: Clock, signal: AbortSignal): Promise<void> {
  const waited = defer();
  const cancel = clock.after(ms, waited.resolve);
  await unlessAborted(waited.promise, signal).finally(cancel);
}

const AWAKE_TICK_MS = 1000;

/**
 * Like `clock.after`, but time in which this process was frozen does not count. Otherwise a deadline
 * would be the first thing to fire on waking, before the other side had any chance to answer.
 */
export function afterAwake(clock: Clock, ms: number, action: () => void): Cancel {
  let cancel: Cancel;
  const wait = (left: number): void => {
    const step = Math.min(left, AWAKE_TICK_MS);
    cancel = clock.after(step, () => (left > step ? wait(left - step) : action()));
  };
  wait(ms);
  return () => cancel();
}
