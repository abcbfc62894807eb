import { afterEach, expect, it, vi } from 'vitest';
import { PasteSplitter } from './pastes.ts';

afterEach(() => vi.useRealTimers());

function split(chunks) {
  vi.useFakeTimers();
  const seen = { keys: '', pastes: [] };
  const splitter = new PasteSplitter(
    keys => (seen.keys += keys),
    text => seen.pastes.push(text),
  );
  for (const chunk of chunks) splitter.push(chunk);
  vi.runAllTimers();
  return seen;
}

it('finds a marked paste wherever the reads are cut', () => {
  const typed = 'a\u001B[200~one\r\ntwo\r\u001B[201~b';
  for (let at = 0; at <= typed.length; at++) {
    expect(split([typed.slice(0, at), typed.slice(at)])).toEqual({
      keys: 'ab',
      pastes: ['one\ntwo\n'],
    });
  }
});

it('takes a burst of lines for a paste, to its last line break, and single keys for keys', () => {
  expect(split(['one\rtw', 'o', '\r'])).toEqual({ keys: '', pastes: ['one\ntwo\n'] });
  expect(split(['y', 'es\r', '\u001B', '[A'])).toEqual({ keys: 'yes\r\u001B[A', pastes: [] });
});
