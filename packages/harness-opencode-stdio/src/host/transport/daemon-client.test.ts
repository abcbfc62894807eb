import { tool } from 'ai';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { OpenCodeStdioConnectionError } from '../../opencode-stdio-errors.ts';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';

const twoCommands = () => [
  { text: 'One. ', calls: [bash('first', 20_000)] },
  { calls: [bash('second')] },
  'Done.',
  'Next.',
];

async function duringFirstCommand(options = {}) {
  const rig = createMemoryRig({ replies: twoCommands(), ...options });
  const host = await rig.open();
  const controller = new AbortController();
  const slice = host.ask('Go', { abortSignal: controller.signal });
  await rig.time.until(() => slice.of('tool-call').length === 1);
  return { ...rig, host, slice, abort: () => controller.abort() };
}

describe.each(['stdin', 'files'])('over %s', uplink => {
  it('completes a turn through an outage that is shorter than reconnectTimeoutMs', async () => {
    const { sandbox, slice, finish } = await duringFirstCommand({ uplink });
    sandbox.outage(55_000);
    expect(await finish(slice)).toMatchObject({ text: 'One. Done.', error: undefined });
  });

  it('delivers an abort that was made during an outage, before the next command', async () => {
    const { sandbox, slice, finish, abort, time } = await duringFirstCommand({ uplink });
    sandbox.outage(10_000);
    abort();
    expect((await finish(slice)).parts.at(-1).type).toBe('abort');
    await time.advance(30_000);
    expect(sandbox.ran).toEqual(['first']);
  });

  it('does not let an abort wait behind a stuck write', async () => {
    const { sandbox, slice, finish, abort, host, time } = await duringFirstCommand({ uplink });
    sandbox.writeFaults.push('hang');
    void Promise.allSettled([host.session.experimental_steerTurn('Stuck')]);
    await time.advance(10);
    const start = time.now;
    abort();
    await finish(slice);
    expect(time.now - start).toBeLessThan(5000);
    await time.advance(30_000);
    expect(sandbox.ran).toEqual(['first']);
  });
});

it('gives up after reconnectTimeoutMs, and connects again for the next prompt', async () => {
  const { sandbox, slice, finish, host, time } = await duringFirstCommand({
    settings: { reconnectTimeoutMs: 5000 },
  });
  const start = time.now;
  sandbox.outage(8000);

  const { error } = await finish(slice);

  expect(OpenCodeStdioConnectionError.isInstance(error)).toBe(true);
  expect([error.message, time.now - start]).toEqual([
    expect.stringMatching(/5000 ms.*reconnectTimeoutMs.*503/),
    5000,
  ]);
  await time.advance(3000);
  expect((await finish(host.ask('Again'))).error).toBeUndefined();
});

it('says that an undelivered abort may have left the turn running, and a later host ends it', async () => {
  const { sandbox, slice, finish, abort, host, time, open } = await duringFirstCommand({
    settings: { reconnectTimeoutMs: 3000 },
  });
  sandbox.outage(5000);
  abort();

  await finish(slice);
  await expect(slice.result.text).rejects.toThrow(/may still be running/);
  expect(slice.of('raw')[0].rawValue.type).toBe('abort-unconfirmed');
  const state = await time.settle(host.session.detach());
  await time.advance(3000);
  await open(state);
  await time.advance(30_000);

  expect(sandbox.ran).toEqual(['first']);
});

it('never uses the budget up on reconnects that succeed', async () => {
  const { sandbox, slice, finish, time } = await duringFirstCommand({
    settings: { reconnectTimeoutMs: 3000 },
  });
  // Each relay is cut before its first heartbeat, and the command is silent.
  for (let cuts = 0; cuts < 60; cuts++) {
    sandbox.outage(0);
    await time.advance(300);
  }
  expect(await finish(slice)).toMatchObject({ text: 'One. Done.', error: undefined });
});

it('gives up on relays that each attach and are cut inside the same frame', async () => {
  const rig = createMemoryRig({
    replies: ['x'.repeat(400_000)],
    settings: { reconnectTimeoutMs: 5000 },
  });
  const host = await rig.open();
  rig.sandbox.stdoutRate = 40;
  const slice = host.ask('Go');
  const spawn = rig.sandbox.spawns.length;
  host.clock.every(2000, () => rig.sandbox.outage(0));

  expect(OpenCodeStdioConnectionError.isInstance((await rig.finish(slice)).error)).toBe(true);
  expect(rig.sandbox.spawns.length).toBeGreaterThan(spawn + 1);
});

it('takes any bytes for life: 70,000 Korean characters arrive at 40 kB/s', async () => {
  const text = '한'.repeat(70_000);
  const rig = createMemoryRig({ replies: [text] });
  const host = await rig.open();
  rig.sandbox.stdoutRate = 40;
  expect((await rig.finish(host.ask('Go'))).text).toBe(text);
  expect(rig.sandbox.spawns).toHaveLength(1);
});

it('does not blame the sandbox for the time in which the host was frozen', async () => {
  const { sandbox, slice, finish, host, time } = await duringFirstCommand({
    settings: { reconnectTimeoutMs: 5000 },
  });
  sandbox.outage(1000);
  await time.advance(100);
  host.clock.freeze(600_000 - 60_000);
  expect((await finish(slice)).text).toBe('One. Done.');
});

it('keeps to stdin after a spawn that failed by chance', async () => {
  const { sandbox, slice, finish } = await duringFirstCommand();
  sandbox.outage(8);
  await finish(slice);
  expect(sandbox.spawns.map(({ stdin }) => stdin)).toEqual([true, true, true]);

  const first = createMemoryRig();
  first.sandbox.outage(8);
  await first.open();
  expect(first.sandbox.spawns.map(({ stdin }) => stdin)).toEqual([true, true]);
});

it('resumes through spawns that fail for a while', async () => {
  const rig = createMemoryRig({ replies: ['Hello.'] });
  const state = await rig.time.settle((await rig.open()).session.detach());
  rig.sandbox.outage(10_000);
  expect((await rig.finish((await rig.open(state)).ask('Hi'))).text).toBe('Hello.');
});

async function openAndStopSandbox() {
  const rig = createMemoryRig({ replies: ['Hello.'] });
  const host = await rig.open();
  const stopped = Object.assign(new Error('The sandbox is not running.'), {
    name: 'AI_LocalSandboxError',
    code: 'stopped',
  });
  rig.sandbox.spawnError = stopped;
  rig.sandbox.killDaemon();
  return { rig, host, stopped };
}

it('gives a state that resumes from stop(), if a local sandbox has stopped already', async () => {
  const { rig, host } = await openAndStopSandbox();
  const state = await rig.time.settle(host.session.stop());
  rig.sandbox.spawnError = undefined;
  expect((await rig.finish((await rig.open(state)).ask('Hi'))).text).toBe('Hello.');
});

it('gives up at once on a local sandbox that says it has stopped', async () => {
  const { rig, host, stopped } = await openAndStopSandbox();
  const { error } = await rig.finish(host.ask('Hi'));
  expect(error).toMatchObject({ message: stopped.message, cause: stopped });
  expect(rig.sandbox.spawns.length).toBeLessThan(4);
});

it('takes an approval whose reason is null, and refuses an invalid one by name before it is sent', async () => {
  const replies = [{ calls: [bash('one')] }, { calls: [bash('two')] }];
  const rig = createMemoryRig({ replies, agent: { permissionMode: 'allow-reads' } });
  const host = await rig.open();
  const first = await rig.finish(host.ask('Go'));
  const second = await rig.finish(host.proceed(approve(first.approval, true, null)));
  const third = await rig.finish(host.proceed(approve(second.approval, 'yes')));

  expect(third.error.message).toBe('The approval is invalid at `approved`, which must be boolean.');
  expect([rig.sandbox.ran, rig.sandbox.spawns.length]).toEqual([['one'], 1]);
});

it('starts nothing for a host tool that returns after destroy()', async () => {
  const returned = Promise.withResolvers();
  const execute = vi.fn(() => returned.promise);
  const tools = { slow: tool({ inputSchema: z.object({}), execute }) };
  const rig = createMemoryRig({
    replies: [{ calls: [{ tool: 'slow', input: {} }] }],
    agent: { tools },
  });
  const host = await rig.open();
  const slice = host.ask('Go');
  await rig.time.until(() => execute.mock.calls.length > 0);

  await rig.time.settle(host.session.destroy());
  returned.resolve('late');
  await rig.finish(slice);
  await rig.time.advance(10_000);

  expect([rig.sandbox.spawns.length, rig.sandbox.daemon, host.clock.timerCount()]).toEqual([
    1,
    undefined,
    0,
  ]);
});
