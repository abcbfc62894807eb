import * as v from 'valibot';
import { expect, it } from 'vitest';
import { bridgeFrameSchema, CHANNELS, hostFrameSchema } from './opencode-stdio-bridge-protocol.ts';

const USAGE = { input: 1, output: 1, reasoning: 0, cacheRead: 0, cacheWrite: 0, cost: 0 };

it('gives each frame a type of its own, in one direction', () => {
  const types = Object.values(CHANNELS)
    .flatMap(({ toBridge, toHost }) => [...toBridge, ...toHost])
    .map(schema => schema.entries.type.literal);
  expect(types).toEqual([...new Set(types)]);
  expect(v.is(hostFrameSchema, { type: 'alive' })).toBe(true);
  expect(v.is(bridgeFrameSchema, { type: 'alive' })).toBe(false);
});

it.each([
  { type: 'hello', protocol: 1, inbox: 'a' },
  { type: 'hello', protocol: 99, inbox: 'a' },
  { type: 'welcome' },
  { type: 'heartbeat', received: 3 },
  { type: 'following', subscription: 's', unanswered: [], answered: [] },
  {
    type: 'event',
    turn: 't',
    seq: 1,
    event: { type: 'decision', approvalId: 'a', approved: true },
  },
  {
    type: 'event',
    turn: 't',
    seq: 2,
    event: { type: 'finish', reason: 'stop', usage: USAGE, redriven: false },
  },
])('reads %j from a daemon of another version', frame => {
  expect(v.parse(bridgeFrameSchema, frame)).toEqual(frame);
});

it.each([
  [bridgeFrameSchema, { type: 'hello', protocol: 2, inbox: '../../etc' }, 'inbox'],
  [bridgeFrameSchema, { type: 'event', turn: 't', seq: -1, event: { type: 'idle' } }, 'seq'],
  [bridgeFrameSchema, { type: 'event', turn: 't', seq: 1, event: { type: 'new' } }, 'event.type'],
  [
    bridgeFrameSchema,
    { type: 'ack', id: 'a', failure: { kind: 'x', message: '' } },
    'failure.kind',
  ],
  [hostFrameSchema, { type: 'abort', id: 'a', turn: 'a/b' }, 'turn'],
  [hostFrameSchema, { type: 'steer', turn: 't', text: 'No id' }, 'id'],
])('refuses an invalid frame at its fault (%#)', (schema, frame, path) => {
  expect(v.safeParse(schema, frame).issues.map(issue => v.getDotPath(issue))).toEqual([path]);
});

it('keeps every key of a tool result, even one named like a prototype member', () => {
  const frame = JSON.parse(
    '{"type":"tool-result","id":"a","turn":"t","callId":"c","output":{"constructor":1},"isError":false}',
  );
  expect(v.parse(hostFrameSchema, frame)).toEqual(frame);
});
