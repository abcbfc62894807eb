// The wire alone: a writer and a reader in one process, with the real schemas and checksums.
import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import {
  bridgeFrameSchema,
  type BridgeFrame,
} from '../../../harness-opencode-stdio/src/opencode-stdio-bridge-protocol.ts';
import { FrameReader } from '../../../harness-opencode-stdio/src/wire/frame-reader.ts';
import { FrameWriter } from '../../../harness-opencode-stdio/src/wire/frame-writer.ts';
import { printTable, summarize } from './report.ts';
import { repeat, time, WORD } from './turns.ts';

const BATCH_LENGTH = 64 * 1024;
/** The daemon also waits for the writer after a burst. */
const BURST = 100;

const LOADS = [
  { label: 'One-word deltas', frames: 20_000, text: WORD },
  { label: '5 MB of ASCII', frames: 4, text: 'x'.repeat(5e6) },
  { label: '3 MB of Korean', frames: 1, text: '작'.repeat(1e6) },
];

export async function measureWire(rounds: number): Promise<void> {
  const rows = [['Frames', 'Frames per second', 'MB of JSON per second']];
  for (const { label, frames, text } of LOADS) {
    const event = { type: 'delta', kind: 'text', id: randomUUID(), text } as const;
    const frame: BridgeFrame = { type: 'event', turn: randomUUID(), seq: 1, event };
    const megabytes = Buffer.byteLength(JSON.stringify(frame)) / 1e6;
    const times = await repeat(rounds, () => time(() => transfer(frame, frames)));
    const rates = times.map(ms => (frames * 1000) / ms);
    rows.push([label, summarize(rates), summarize(rates.map(rate => rate * megabytes))]);
  }
  printTable('The wire alone', rows);
}

async function transfer(frame: BridgeFrame, frames: number): Promise<void> {
  let received = 0;
  const reader = new FrameReader({
    to: 'host',
    schema: bridgeFrameSchema,
    onFrame: () => received++,
    onBroken: reason => assert.fail(reason),
  });
  const writer = new FrameWriter({
    to: 'host',
    sink: { batchLength: BATCH_LENGTH, write: async text => reader.push(Buffer.from(text)) },
    onError: assert.ifError,
  });
  for (let sent = 1; sent <= frames; sent++) {
    writer.send(JSON.stringify(frame));
    if (sent % BURST === 0 || sent === frames) await writer.drained();
  }
  assert.equal(received, frames);
}
