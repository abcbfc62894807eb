import { expect, it } from 'vitest';
import { NO_USAGE } from '../../protocol/usage.ts';
import { TurnState } from './turn-state.ts';

const call = (callId, fields) => ({
  type: 'call',
  callId,
  name: 'bash',
  input: '{}',
  runBy: 'runtime',
  ...fields,
});
const asked = call('asked', { approvalId: 'a' });
const approved = { type: 'decision', approvalId: 'a', approved: true };
const result = callId => ({ type: 'result', callId, name: 'bash', output: '', isError: false });
const hostWait = { type: 'host-wait', isWaiting: true };
const costing = cost => ({ ...NO_USAGE, cost });

function after(...events) {
  const state = new TurnState();
  for (const event of events) state.record(event);
  return state;
}

it.each([
  ['an approval', [asked], true],
  ['a host call', [call('c', { runBy: 'host' })], true],
  ['an approval beside a running command', [asked, call('busy')], false],
  ['an approval beside a finished command', [asked, call('busy'), result('busy')], true],
  ["a subagent's approval", [call('task'), { ...asked, parentCallId: 'task' }], true],
  ['an approval beside a subagent that works', [asked, call('task')], false],
  ['an approval beside a subagent that has exited', [asked, call('task'), { type: 'idle' }], true],
  ['a model call that needs a host', [hostWait], true],
  ['such a call after a redrive', [hostWait, { type: 'redrive' }], false],
  ['such a call of a turn that has ended', [hostWait, { type: 'error', failure: {} }], false],
  ['an answered approval', [asked, approved], false],
  ['an approval of a turn that has ended', [asked, { type: 'error', failure: {} }], false],
])('knows whether it waits for the host with %s', (_name, events, isWaiting) => {
  expect(after(...events).isWaitingForHost).toBe(isWaiting);
});

it.each([
  ['approved', [asked, approved], 0],
  ['approved and let through', [asked, approved, { type: 'run', callId: 'asked' }], 1],
  ['denied', [asked, { ...approved, approved: false }], 0],
])('knows whether a call that was %s has begun to run', (_name, events, running) => {
  expect(after(...events).runningCalls).toHaveLength(running);
});

it('counts usage once, whether or not a step has reported it yet', () => {
  const state = after(
    { type: 'usage', usage: costing(1) },
    { type: 'step-end', reason: 'stop', usage: costing(1) },
    { type: 'usage', usage: costing(2) },
  );
  expect([state.usage.cost, state.unreported.cost]).toEqual([3, 2]);
});
