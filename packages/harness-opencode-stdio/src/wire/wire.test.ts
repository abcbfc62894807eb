import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { bridgeFrameSchema } from '../opencode-stdio-bridge-protocol.ts';
import { FrameReader } from './frame-reader.ts';
import { FrameWriter } from './frame-writer.ts';
import { jsonLineSlices } from './json-slices.ts';
import { MAX_LINE_LENGTH, PIECE_LENGTH, sealLine } from './line.ts';

const seeded = { seed: 20_240_229, numRuns: 40 };

const anyText = fc.string({
  unit: fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom('\u2028', '\ud83d', '\n', '"', '\\'),
  ),
});
const longText = fc
  .tuple(anyText, fc.integer({ min: PIECE_LENGTH - 20, max: 2 * PIECE_LENGTH + 20 }))
  .map(([text, length]) => ''.padEnd(length, `${text}😀`));
const frames = fc
  .array(fc.oneof({ weight: 12, arbitrary: anyText }, longText), { maxLength: 12 })
  .map(texts => texts.map((text, seq) => ({ seq, text })));
const chunkSizes = fc.array(
  fc.oneof(fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 70_000 })),
  { maxLength: 20 },
);

async function encode(values, { to = 'host', onWrite, urgent } = {}) {
  let wire = '';
  const write = text => ((wire += text), Promise.resolve(onWrite?.(writer)));
  const writer = new FrameWriter({
    to,
    sink: { batchLength: 1000, write },
    onError: expect.unreachable,
  });
  for (const value of values) writer.send(JSON.stringify(value), { urgent: value === urgent });
  await writer.drained();
  return wire;
}

function decode(bytes, { sizes = [], schema = v.unknown() } = {}) {
  const seen = { frames: [], noise: [], broken: [] };
  const reader = new FrameReader({
    to: 'host',
    schema,
    onFrame: frame => seen.frames.push(frame),
    onNoise: length => seen.noise.push(length),
    onBroken: reason => seen.broken.push(reason),
  });
  let rest = Buffer.from(bytes);
  for (const size of [...sizes, Infinity]) {
    reader.push(rest.subarray(0, size));
    rest = rest.subarray(size);
  }
  return seen;
}

const faults = {
  cut: (wire, at) => wire.slice(0, at),
  noise: (wire, at, text) => wire.slice(0, at) + text + wire.slice(at),
  loss: (wire, at, text) => wire.slice(0, at) + wire.slice(at + text.length * 9),
  duplication: (wire, at, text) =>
    wire.slice(0, at) + wire.slice(Math.max(0, at - text.length * 40)),
  replay: (wire, at) => wire.slice(0, at) + wire,
};
const fault = fc.tuple(
  fc.constantFrom(...Object.keys(faults)),
  fc.double({ min: 0, max: 1, noNaN: true }),
  anyText,
);

describe('the wire', () => {
  it('carries any frames as short ASCII lines, under any chunking', async () => {
    await fc.assert(
      fc.asyncProperty(frames, chunkSizes, async (sent, sizes) => {
        const wire = await encode(sent);
        expect(/[^\n -~]/.test(wire)).toBe(false);
        expect(wire.split('\n').every(line => line.length < MAX_LINE_LENGTH)).toBe(true);
        expect(decode(wire, { sizes })).toEqual({ frames: sent, noise: [], broken: [] });
      }),
      seeded,
    );
  });

  it('needs no reconnect for noise between lines, echoes, repeated lines and CRLF', async () => {
    await fc.assert(
      fc.asyncProperty(frames, anyText, chunkSizes, async (sent, noise, sizes) => {
        const echo = await encode([{ secret: 1 }], { to: 'bridge' });
        const lines = (await encode(sent)).split('\n');
        const wire = lines.map(line => `null\n${echo}${noise}${line}\r\n${line}\n`).join('');
        expect(decode(wire, { sizes })).toMatchObject({ frames: sent, broken: [] });
      }),
      seeded,
    );
  });

  it('delivers each frame once and in order across damaged and cut connections', async () => {
    await fc.assert(
      fc.asyncProperty(
        frames,
        fc.array(fc.array(fault, { maxLength: 3 }), { maxLength: 5 }),
        chunkSizes,
        async (sent, connections, sizes) => {
          const received = [];
          // Each connection resumes after the last frame received, and the last one is sound.
          for (const damage of [...connections, []]) {
            let wire = await encode(sent.slice(received.length));
            for (const [name, where, text] of damage)
              wire = faults[name](wire, Math.floor(where * wire.length), text);
            received.push(...decode(wire, { sizes }).frames);
          }
          expect(received).toEqual(sent);
        },
      ),
      seeded,
    );
  });

  it('takes arbitrary bytes, even well-sealed ones, without a crash or a frame', async () => {
    const sealed = fc.oneof(
      anyText.map(text => sealLine('host', 1, text)),
      fc.json().map(json => sealLine('host', 1, `"frame":${json}`)),
      anyText.map(text => sealLine('host', 1, `"last":true,"piece":${JSON.stringify(text)}`)),
    );
    await fc.assert(
      fc.property(
        fc.array(
          fc.oneof(
            fc.uint8Array(),
            sealed.map(line => Buffer.from(line)),
          ),
        ),
        chunkSizes,
        (chunks, sizes) => {
          expect(
            decode(Buffer.concat(chunks), { sizes, schema: bridgeFrameSchema }).frames,
          ).toEqual([]);
        },
      ),
      { ...seeded, numRuns: 2000 },
    );
  });

  it('reports a lost line at the next one, and skips a line that never ends', async () => {
    const [, first, , third] = (await encode([1, 2, 3])).split('\n');
    expect(decode(`${first}\n${third}\n`)).toMatchObject({
      frames: [1],
      broken: ['line 2 was lost or damaged'],
    });
    const endless = 'x'.repeat(3 * MAX_LINE_LENGTH);
    expect(decode(`${endless}\n${first}\n`, { sizes: Array(30).fill(65_536) }).frames).toEqual([1]);
  });

  it('keeps an urgent frame in its place among short ones', async () => {
    const sent = ['before', 'abort', 'after'];
    const wire = await encode(sent, { urgent: 'abort' });
    expect(decode(wire).frames).toEqual(sent);
  });

  it('lets an urgent frame pass one that is in pieces', async () => {
    const long = 'x'.repeat(5 * PIECE_LENGTH);
    const onWrite = writer => writer.lines === 2 && writer.send('"abort"', { urgent: true });
    expect(decode(await encode([long, 'after'], { onWrite })).frames).toEqual([
      'abort',
      long,
      'after',
    ]);
  });
});

it('writes a value in slices that join to its JSON', () => {
  for (const shift of ['', 'a']) {
    const long = shift + '😀"\n\ud83d'.repeat(150_000);
    const value = { a: [long, 'short', { b: long }], c: undefined };
    const slices = [...jsonLineSlices(value)];
    expect(
      Buffer.concat(slices.map(slice => Buffer.from(slice))).toString() ===
        `${JSON.stringify(value)}\n`,
    ).toBe(true);
    expect(slices.length).toBeGreaterThan(6);
  }
});

it('sends long text outside ASCII as base64', async () => {
  const frame = { text: '작'.repeat(5000) };
  const wire = await encode([frame]);
  expect(wire).toContain('"base64"');
  expect(decode(wire).frames).toEqual([frame]);
});
