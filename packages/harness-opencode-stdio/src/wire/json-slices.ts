import { randomUUID } from 'node:crypto';

const SLICE_LENGTH = 256 * 1024;

/** Where a slice of at most `length` units ends, so that it splits no character. */
export function sliceEnd(text: string, start: number, length: number): number {
  const end = start + length;
  return (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end;
}

/** `value` as a line of JSON, in slices. A long string in it is never copied whole. */
export function jsonLineSlices(value: object): Generator<string> {
  const long: string[] = [];
  let gap: string | undefined;
  const json = JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item !== 'string' || item.length <= SLICE_LENGTH) return item;
    long.push(item);
    return (gap ??= randomUUID());
  });
  const line = `${json}\n`;
  return interleave(gap === undefined ? [line] : line.split(gap), long);
}

function* interleave(betweens: string[], long: string[]): Generator<string> {
  for (const [index, between] of betweens.entries()) {
    yield between;
    const text = long[index] ?? '';
    for (let at = 0; at < text.length;) {
      const start = at;
      at = sliceEnd(text, start, SLICE_LENGTH);
      yield JSON.stringify(text.slice(start, at)).slice(1, -1);
    }
  }
}
