// A fingerprint lets a daemon find a secret that it was never told. A rolling checksum picks out the
// few places in a text where the secret may be, in one pass, and a digest decides.
import { createHmac, randomBytes } from 'node:crypto';
import * as v from 'valibot';

/** Enough to find a secret in a text, and not its value. The session's log stores these. */
export const fingerprintSchema = v.object({
  salt: v.string(),
  length: v.number(),
  checksum: v.number(),
  digest: v.string(),
});

export type Fingerprint = v.InferOutput<typeof fingerprintSchema>;

/** `salt` is in hex. */
export function takeFingerprint(
  secret: string,
  salt: string = randomBytes(16).toString('hex'),
): Fingerprint {
  const checksum = toChecksum(sumOf(secret, baseOf(salt)));
  return { salt, length: secret.length, checksum, digest: digestOf(secret, salt) };
}

export function matches({ length, salt, digest }: Fingerprint, text: string): boolean {
  return text.length === length && digestOf(text, salt) === digest;
}

/** The secret that has this fingerprint, if it occurs in `text`. */
export function findSecret(fingerprint: Fingerprint, text: string): string | undefined {
  const { length, checksum, salt } = fingerprint;
  if (text.length < length) return undefined;
  const base = baseOf(salt);
  let weightOfFirst = 1;
  for (let at = 1; at < length; at++) weightOfFirst = Math.imul(weightOfFirst, base);

  let sum = sumOf(text.slice(0, length), base);
  for (let start = 0; ; start++) {
    const end = start + length;
    if (toChecksum(sum) === checksum && matches(fingerprint, text.slice(start, end)))
      return text.slice(start, end);
    if (end === text.length) return undefined;
    const rest = sum - Math.imul(text.charCodeAt(start), weightOfFirst);
    sum = (Math.imul(rest, base) + text.charCodeAt(end)) | 0;
  }
}

/** Odd, since an even one would shift all but the last characters out of the sum. */
const baseOf = (salt: string): number => Number.parseInt(salt.slice(0, 8), 16) | 1;

/** The low bits of the sum depend only on the low bits of the characters, so they are left out. */
const toChecksum = (sum: number): number => sum >>> 12;

function sumOf(text: string, base: number): number {
  let sum = 0;
  for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, base) + text.charCodeAt(at)) | 0;
  return sum;
}

const digestOf = (text: string, salt: string): string =>
  createHmac('sha256', salt).update(text).digest('hex');
