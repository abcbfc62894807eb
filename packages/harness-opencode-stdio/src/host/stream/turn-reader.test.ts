import { expect, it, vi } from 'vitest';
import { fromFailure } from '../../opencode-stdio-errors.ts';
import { NO_USAGE } from '../../protocol/usage.ts';
import { flush } from '../../testing/fake-clock.ts';
import { TurnReader } from './turn-reader.ts';

const START = { type: 'start', modelId: 'm' };
const STEP_END = { type: 'step-end', reason: 'stop', usage: NO_USAGE };
const FINISH = { type: 'finish', reason: 'stop', usage: NO_USAGE, redriven: false };
const ASK = {
  type: 'call',
  callId: 'c',
  name: 'bash',
  input: '{}',
  runBy: 'runtime',
  approvalId: 'a',
};
const delta = text => ({ type: 'delta', kind: 'text', id: 'b', text });

function open({ cursor = 0, following } = {}) {
  const parts = [];
  const position = { id: 't', cursor, settled: [] };
  const reader = new TurnReader({
    position,
    isFirst: cursor === 0,
    workDir: '/work',
    completedCalls: [],
    emit: part => parts.push(part),
    toError: fromFailure,
    report: vi.fn(),
    onFinish: vi.fn(),
    onEnd: vi.fn(),
    onUnfollow: vi.fn(),
  });
  const confirm = ({ subscription }) =>
    reader.receive({ type: 'following', subscription, unanswered: [], answered: [], ...following });
  confirm(reader.subscribe());
  let seq = cursor;
  return {
    reader,
    position,
    confirm,
    send: (...events) =>
      events.forEach(event => reader.receive({ type: 'event', turn: 't', seq: ++seq, event })),
    types: () => parts.map(({ type }) => type).filter(type => type !== 'stream-start'),
    /** Does to the last receipt what the framework does when it reads on. */
    readOn: () => flush(parts.findLast(({ type }) => type === 'stream-start').modelId),
  };
}

it('holds what follows a step until the framework has read on, and the cursor with it', async () => {
  const { send, types, readOn, position } = open();
  send(START, delta('one'), STEP_END, delta('two'));
  await readOn();
  expect(types()).toEqual(['text-start', 'text-delta', 'text-end', 'finish-step']);
  expect(position.cursor).toBe(3);

  await readOn();
  expect(types().slice(4)).toEqual(['text-start', 'text-delta']);
  expect(position.cursor).toBe(4);
});

it('emits nothing after an approval request, where the framework stops reading', async () => {
  const { send, types, readOn, position } = open();
  send(START, ASK, delta('lost to a reader that went on'));
  await readOn();
  expect(types()).toEqual(['tool-call', 'tool-approval-request']);
  expect(position.cursor).toBe(2);
});

it.each([
  [false, ['tool-call', 'tool-approval-request']],
  [true, []],
])('asks again for an open request unless it has the answer (%s)', async (isAnswered, expected) => {
  const { reader, types, readOn } = open({
    cursor: 2,
    following: { modelId: 'm', unanswered: [ASK] },
  });
  if (isAnswered) reader.noteAnswer('a', { isToolResult: false });
  await readOn();
  expect(types()).toEqual(expected);
});

it('resubscribes after the last event that it has received', () => {
  const { reader, send } = open();
  send(START, delta('one'));
  expect(reader.subscribe().after).toBe(2);
});

it('drops what an old subscription still brings', async () => {
  const { reader, send, confirm, types, readOn } = open();
  send(START, delta('one'));
  const again = reader.subscribe();
  reader.receive({ type: 'event', turn: 't', seq: 3, event: delta('stale') });
  confirm(again);
  send(delta('two'));
  await readOn();
  expect(types()).toEqual(['text-start', 'text-delta', 'text-delta']);
});

it('keeps the cursor before the end, so that a late suspend still finds it', async () => {
  const { reader, send, readOn, position } = open();
  send(START, delta('one'), STEP_END, FINISH);
  await readOn();
  await reader.done;
  expect(position.cursor).toBe(3);
});

it("closes its text and rejects with the turn's error", async () => {
  const { reader, send, types, readOn } = open();
  const failed = reader.done.catch(error => error);
  send(START, delta('one'), {
    type: 'error',
    failure: { kind: 'model', message: 'No', statusCode: 401 },
  });
  await readOn();
  expect(await failed).toMatchObject({ name: 'AI_OpenCodeStdioModelError', statusCode: 401 });
  expect(types().at(-1)).toBe('text-end');
});
