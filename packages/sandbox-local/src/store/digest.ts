import { createHash } from 'node:crypto';

/** Names a value for use in a path. Its JSON is hashed, because UTF-8 gives all lone surrogates the same bytes. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);
}
