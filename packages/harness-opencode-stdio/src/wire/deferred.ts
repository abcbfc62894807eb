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

/** Settles as `promise` does, or with `undefined` as soon as `signal` aborts. */
export function unlessAborted<T>(
  promise: Promise<T>,
  signal: AbortSignal | undefined,
): Promise<T | undefined> {
  const aborted = defer<undefined>();
  const onAbort = (): void => aborted.resolve(undefined);
  if (signal?.aborted) onAbort();
  signal?.addEventListener('abort', onAbort);
  return Promise.race([promise, aborted.promise]).finally(() =>
    signal?.removeEventListener('abort', onAbort),
  );
}
