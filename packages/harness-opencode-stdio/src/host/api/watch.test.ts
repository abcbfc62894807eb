import { lastAssistantMessageIsCompleteWithApprovalResponses, readUIMessageStream } from 'ai';
import { describe, expect, it } from 'vitest';
import { readHistory, toUIMessages, watchTurn } from '../../index.ts';
import { approve, bash, collect, createMemoryRig } from '../../testing/memory-rig.ts';
import { UiChunks } from '../stream/ui-chunks.ts';

const textOf = chunks => chunks.map(chunk => chunk.delta ?? '').join('');
const asking = { permissionMode: 'allow-reads' };

async function toMessage(chunks, message) {
  const stream = ReadableStream.from(chunks);
  return (
    await Array.fromAsync(readUIMessageStream({ stream, message, terminateOnError: true }))
  ).at(-1);
}

/** Starts a turn and leaves it alone. */
async function leftRunning(options) {
  const rig = createMemoryRig(options);
  const host = await rig.open();
  host.ask('Go');
  await rig.time.until(() => rig.requests.length > 0);
  const state = await rig.time.settle(host.session.detach());
  return { ...rig, state, watch: rest => collect(watchTurn({ ...rig.outside(), ...rest })) };
}

it('gives twenty watchers every chunk once, through an outage and a redrive', async () => {
  const rig = await leftRunning({
    replies: [{ text: 'a b c d ', ms: 500, calls: [bash('long', 60_000)] }, 'e f'],
  });
  const watchers = Array.from({ length: 20 }, () => rig.watch());
  await rig.time.advance(1200);
  rig.sandbox.outage(3000);
  await rig.time.advance(10_000);
  rig.sandbox.killDaemon();
  await rig.time.advance(10_000);
  expect(rig.sandbox.daemon, 'a daemon that only watchers keep alive').toBeUndefined();

  await rig.finish((await rig.open(rig.state)).proceed());
  await rig.time.settle(Promise.all(watchers.map(({ done }) => done)));

  const late = rig.watch();
  await rig.time.settle(late.done);
  expect(textOf(late.chunks)).toBe('a b c d e f');
  for (const { chunks } of watchers) expect(chunks).toEqual(late.chunks);
});

it('lets the daemon exit for idleness while a paused turn is watched', async () => {
  const rig = await leftRunning({
    replies: [{ calls: [bash('asked')] }],
    agent: asking,
    settings: { idleTimeoutMs: 5000 },
  });
  const watcher = rig.watch();
  await rig.time.advance(20_000);
  expect(watcher.chunks.at(-1).type).toBe('tool-approval-request');
  expect(rig.sandbox.daemon).toBeUndefined();
});

it('closes the connection of a watcher that has stopped reading, and loses nothing', async () => {
  const text = `${'x'.repeat(1_000_000)} `.repeat(12);
  const rig = await leftRunning({ replies: [{ text, calls: [bash('long', 60_000)] }, 'End'] });
  const stream = watchTurn(rig.outside());
  await rig.time.advance(5000);
  expect(rig.sandbox.relays.size).toBe(0);

  const { chunks, done } = collect(stream);
  await rig.time.settle(done);

  expect(textOf(chunks)).toHaveLength(text.length + 'End'.length);
});

it('gives up when each connection is cut before one long event is through', async () => {
  const rig = await leftRunning({
    replies: [{ text: 'x'.repeat(200_000), calls: [bash('long', 600_000)] }],
  });
  await rig.time.advance(1000);
  rig.sandbox.stdoutRate = 10;
  let failure;
  rig.watch().done.catch(error => (failure = error));
  for (let cuts = 0; cuts < 40; cuts++)
    await rig.time.advance(2000).then(() => rig.sandbox.outage(0));
  expect(failure?.message).toMatch(/out of reach/);
});

it('fails at once when its local sandbox is stopped', async () => {
  const rig = await leftRunning({ replies: [{ calls: [bash('long', 600_000)] }] });
  const { sandboxSession, sessionId } = rig.outside();
  let failure;
  collect(watchTurn({ sandboxSession, sessionId })).done.catch(error => (failure = error));
  await rig.time.advance(1000);
  const stopped = Object.assign(new Error('The sandbox is not running.'), {
    name: 'AI_LocalSandboxError',
    code: 'stopped',
  });
  sandboxSession.spawn = () => Promise.reject(stopped);
  rig.sandbox.killDaemon();
  await rig.time.advance(1000);
  expect(failure).toMatchObject({ name: 'AI_OpenCodeStdioConnectionError', cause: stopped });
  expect(failure.message).toBe(stopped.message);
});

it('ends its relay when the reader cancels', async () => {
  const rig = await leftRunning({ replies: [{ calls: [bash('long', 60_000)] }] });
  const stream = watchTurn(rig.outside());
  await rig.time.until(() => rig.sandbox.relays.size === 1);
  await stream.cancel();
  await rig.time.advance(100);
  expect(rig.sandbox.relays.size).toBe(0);
});

it.each([
  ['ends', ['Done.']],
  ['pauses', [{ calls: [bash('asked')] }]],
])(
  'makes no second call to the sandbox to end its relay when the turn %s',
  async (_name, replies) => {
    const rig = await leftRunning({ replies, agent: asking });
    const { kills } = rig.sandbox;
    await rig.time.settle(rig.watch({ endAtPause: true }).done);
    await rig.time.advance(100);
    expect([rig.sandbox.kills, rig.sandbox.relays.size]).toEqual([kills, 0]);
  },
);

it('looks at an interrupted turn once a second while the sandbox runs no command', async () => {
  const rig = await leftRunning({ replies: [{ calls: [bash('long', 60_000)] }] });
  rig.sandbox.killDaemon();
  const { sandboxSession, sessionId } = rig.outside();
  const run = options =>
    options.command.includes('wc -c')
      ? Promise.reject(new Error('429'))
      : sandboxSession.run(options);
  const { length } = rig.sandbox.spawns;
  rig.watch({ sandboxSession: { ...sandboxSession, run }, sessionId });
  await rig.time.advance(5000);
  expect(rig.sandbox.spawns.length - length).toBeLessThanOrEqual(5);
});

it('gives no chunks for a session with no turn, and names a turn that it lacks', async () => {
  const rig = createMemoryRig();
  await rig.open();
  const empty = collect(watchTurn(rig.outside()));
  await rig.time.settle(empty.done);
  expect(empty.chunks).toEqual([]);
  const { done } = collect(watchTurn({ ...rig.outside(), turnId: '../x' }));
  await expect(rig.time.settle(done)).rejects.toThrow(/no turn "\.\.\/x"/);
});

it('ends at a pause, and continues the same message as the history has it', async () => {
  const rig = await leftRunning({
    replies: [{ text: 'Two. ', calls: [bash('yes'), bash('no')] }, 'Done.'],
    agent: asking,
  });
  await rig.time.advance(1000);
  const first = rig.watch({ endAtPause: true });
  await rig.time.settle(first.done);
  const paused = await toMessage(first.chunks);
  const [yes, no] = paused.parts.filter(({ state }) => state === 'approval-requested');

  const host = await rig.time.settle(rig.rejoin());
  const answers = [
    approve({ approvalId: yes.approval.id }),
    approve({ approvalId: no.approval.id }, false),
  ];
  await rig.finish(
    host.proceed({
      toolApprovalContinuations: answers.flatMap(it => it.toolApprovalContinuations),
    }),
  );
  const second = rig.watch({ endAtPause: true, after: paused.metadata.cursor });
  await rig.time.settle(second.done);

  const outline = ({ parts }) =>
    parts.flatMap(part => (part.type === 'step-start' ? [] : (part.text ?? part.state)));
  const expected = ['Two. ', 'output-available', 'output-denied', 'Done.'];
  expect(outline(await toMessage(second.chunks, paused))).toEqual(expected);
  expect(outline(toUIMessages(await rig.time.settle(readHistory(host)))[1])).toEqual(expected);
});

describe("useChat's check that the last step is answered", () => {
  const call = (callId, fields) => ({
    type: 'call',
    callId,
    name: 'bash',
    input: '{}',
    runBy: 'runtime',
    ...fields,
  });
  const task = call('task', { name: 'task' });
  const ask = (callId, fields) => call(callId, { approvalId: `for-${callId}`, ...fields });
  const ofSubagent = { parentCallId: 'task' };

  it.each([
    ["a subagent's call", [task, ask('a', ofSubagent)]],
    ['a call that came before a subagent', [ask('a'), task, ask('b', ofSubagent)]],
    [
      'a call that was asked about only once it ran',
      [task, call('a', ofSubagent), ask('a', ofSubagent)],
    ],
  ])('passes once every approval is given, with %s', async (_name, events) => {
    const chunks = [];
    const translator = new UiChunks({ turn: 't', after: 0, endAtPause: true }, it =>
      chunks.push(it),
    );
    events.forEach((event, at) => translator.add(at + 1, event));
    translator.pause(events.length);
    const message = await toMessage(chunks);

    const checks = message.parts
      .filter(({ state }) => state === 'approval-requested')
      .map(part => {
        part.state = 'approval-responded';
        return lastAssistantMessageIsCompleteWithApprovalResponses({ messages: [message] });
      });

    expect(checks.indexOf(true)).toBe(events.filter(event => event.approvalId).length - 1);
  });
});
