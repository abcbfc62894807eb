import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { MarkedOutput } from './marked-output.ts';

const marker = Buffer.from('\xf5:nonce:', 'latin1');

function feed(text: string, chunkSize: number): MarkedOutput {
  const source = new PassThrough({ objectMode: true });
  const bytes = Buffer.from(text, 'latin1');
  for (let at = 0; at < bytes.length; at += chunkSize) {
    source.write(bytes.subarray(at, at + chunkSize));
  }
  return new MarkedOutput(source.end(), marker);
}

it('finds the command’s bytes wherever the chunks break', async () => {
  const body = 'a\n\xf5:non\n\xf5\xf5';
  const text = `banner\n\xf5:nonce:42\n${body}\xf5:nonce:exit 7\nlate`;
  for (let size = 1; size <= text.length; size++) {
    const output = feed(text, size);
    expect((await buffer(output.stream)).toString('latin1')).toBe(body);
    expect([await output.started, await output.finished]).toEqual([42, 7]);
    expect(output.preamble).toBe('banner\n');
  }
});

it('has no exit code when the output is cut short', async () => {
  const output = feed('\xf5:nonce:42\npart\xf5', 3);
  expect((await buffer(output.stream)).toString('latin1')).toBe('part\xf5');
  expect(await output.finished).toBeUndefined();
});
