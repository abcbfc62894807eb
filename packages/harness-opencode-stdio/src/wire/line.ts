import { createHash } from 'node:crypto';
import * as v from 'valibot';

/** Who a line is for. A sandbox that echoes stdin shows the host its own lines. */
export type Recipient = 'host' | 'bridge';

/** Frames longer than this many UTF-16 units travel in pieces. */
export const PIECE_LENGTH: number = 64 * 1024;

/** Escaping makes at most six characters of one; the rest is room for the envelope and noise. */
export const MAX_LINE_LENGTH: number = PIECE_LENGTH * 8;

export const lineSchema = v.union([
  v.object({ n: v.number(), piece: v.string(), last: v.boolean() }),
  v.object({ n: v.number(), base64: v.string(), last: v.boolean() }),
  v.object({ n: v.number(), frame: v.unknown() }),
]);

const SUM_LENGTH = 8;
const AFTER_SUM = '",';

const opening = (to: Recipient): string => `{"to":"${to}","sum":"`;

const checksum = (body: string): string =>
  createHash('sha256').update(body).digest('hex').slice(0, SUM_LENGTH);

const escapeRun = (run: string): string =>
  Buffer.from(run, 'utf16le').swap16().toString('hex').replace(/..../g, '\\u$&');

/**
 * Wraps `fields`, the JSON members that carry a frame or a piece, in a numbered and checksummed line.
 * It is pure ASCII because some sandboxes decode each chunk on its own.
 */
export function sealLine(to: Recipient, n: number, fields: string): string {
  const body = `"n":${n},${fields}}`.replace(/[\u007f-\uffff]+/g, escapeRun);
  return `${opening(to)}${checksum(body)}${AFTER_SUM}${body}\n`;
}

/** The intact line for `to` that `text` ends with, if any. Noise may be glued to its front. */
export function findSealedLine(to: Recipient, text: string): string | undefined {
  const start = text.indexOf(opening(to));
  if (start === -1) return undefined;
  const sumAt = start + opening(to).length;
  const body = text.slice(sumAt + SUM_LENGTH + AFTER_SUM.length);
  return text.startsWith(checksum(body) + AFTER_SUM, sumAt) ? text.slice(start) : undefined;
}
