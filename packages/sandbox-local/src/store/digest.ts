import { createHash } from 'node:crypto';

/** A file name for any value. JSON keeps apart texts that UTF-8 would merge, such as lone surrogates. */
export function digest(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 24);
}
