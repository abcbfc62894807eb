export interface Deferred<T> {
  promise: Promise<T>;
  resolve: (value: T) => void;
  reject: (error: unknown) => void;
}

/** `Promise.withResolvers`, which Node 20 in the sandbox lacks. */
export function defer<T = void>(): Deferred<T> {
  let settle!: Omit<Deferred<T>, 'promise'>;
  const promise = new Promise<T>((resolve, reject) => (settle = { resolve, reject }));
  return { promise, ...settle };
}

/** Whether `promise` settles, either way, within `ms`. Leaves no timer behind. */
export async function settlesWithin(promise: PromiseLike<unknown>, ms: number): Promise<boolean> {
  const outcome = defer<boolean>();
  const timer = setTimeout(outcome.resolve, ms, false);
  void Promise.allSettled([promise]).then(() => outcome.resolve(true));
  return outcome.promise.finally(() => clearTimeout(timer));
}
