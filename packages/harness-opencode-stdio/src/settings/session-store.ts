import * as v from 'valibot';

/** Any storage of bytes by key. `set` must store a value whole or not at all. */
export interface SessionStore {
  get(key: string): PromiseLike<Uint8Array | undefined | null>;
  set(key: string, bytes: Uint8Array): PromiseLike<unknown>;
  /** A key that does not exist is no error. */
  delete(key: string): PromiseLike<unknown>;
}

export const sessionStoreSchema = v.custom<SessionStore>(
  store =>
    (['get', 'set', 'delete'] as const).every(
      method => typeof (store as Partial<SessionStore> | null)?.[method] === 'function',
    ),
  'must have the methods `get`, `set` and `delete`',
);
