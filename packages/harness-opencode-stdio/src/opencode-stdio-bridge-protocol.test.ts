import * as v from 'valibot';
import { expect, it } from 'vitest';
import { bridgeFrameSchema, CHANNELS, hostFrameSchema } from './opencode-stdio-bridge-protocol.ts';

it('gives each frame a type of its own, in one direction', () => {
  const types = Object.values(CHANNELS)
    .flatMap(({ toBridge, toHost }) => [...toBridge, ...toHost])
    .map(schema => schema.entries.type.literal);
  expect(types).toEqual([...new Set(types)]);
  expect(v.is(hostFrameSchema, { type: 'alive' })).toBe(true);
  expect(v.is(bridgeFrameSchema, { type: 'alive' })).toBe(false);
});

it('reads the `hello` of a daemon of any version', () => {
  const hello = { type: 'hello', protocol: 99, inbox: 'a' };
  expect(v.parse(bridgeFrameSchema, { ...hello, later: true })).toEqual(hello);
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
