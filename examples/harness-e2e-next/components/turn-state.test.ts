import { expect, it } from 'vitest';
import { showsPause, statusOf, whileReplaying } from './turn-state.ts';

const call = (toolCallId, state) => ({ type: 'tool-bash', toolCallId, state });
const reply = { parts: [call('a', 'output-denied'), call('b', 'approval-requested')] };
const waitingFor = (...ids) => ({
  turn: 'waiting',
  waitingFor: ids.map(toolCallId => ({ toolCallId })),
});

it.each([
  ['the same approval', waitingFor('b'), true],
  ['a later approval, after another tab has answered', waitingFor('c'), false],
  ['one more approval', waitingFor('b', 'c'), false],
  ['nothing, since it runs again', { turn: 'running', waitingFor: [] }, false],
])('tells whether the page is current when the session waits for %s', (_name, view, expected) => {
  expect(showsPause(reply, view)).toBe(expected);
});

it.each([
  ['running', 'Running'],
  ['waiting', 'Waiting'],
  ['ended', 'Cancelled'],
])('calls an open call of a turn that is %s "%s"', (phase, text) => {
  expect(statusOf(call('a', 'input-available'), phase)[0]).toBe(text);
});

it('keeps a reply on the page until its replay has caught up', () => {
  const earlier = { id: 'turn', parts: reply.parts };
  const [behind, level] = [1, 2].map(count => ({ id: 'turn', parts: reply.parts.slice(0, count) }));
  expect(whileReplaying([behind], earlier)[0]).toBe(earlier);
  expect(whileReplaying([level], earlier)[0]).toBe(level);
});
