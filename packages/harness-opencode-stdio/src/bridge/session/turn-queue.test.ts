import { tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { PRICE_PER_CALL } from '../../testing/stand-in-opencode.ts';

const asking = { permissionMode: 'allow-reads' };
const endless = () => {
  let count = 0;
  return () => ({ calls: [bash(`command ${++count}`, 1000)] });
};

it('waits 90 seconds for a host tool and for an approval, far past the idle timeout', async () => {
  const slow = tool({
    inputSchema: z.object({}),
    execute: () => host.clock.sleep(90_000).then(() => 'finally'),
  });
  const rig = createMemoryRig({
    uplink: 'files',
    replies: [{ calls: [{ tool: 'slow', input: {} }, bash('patient')] }, 'Done.'],
    settings: { idleTimeoutMs: 20_000, maxDurationMs: 5000 },
    agent: { ...asking, tools: { slow } },
  });
  const host = await rig.open();

  const paused = await rig.finish(host.ask('Go'));
  await rig.time.advance(90_000);
  const end = await rig.finish(host.proceed(approve(paused.approval)));

  expect(end.of('finish')[0]).toMatchObject({
    finishReason: 'stop',
    providerMetadata: { 'opencode-stdio': { redriven: false } },
  });
  expect(rig.requests.at(-1)).toMatch(/finally.*ran patient/);
});

describe('an approval that comes late', () => {
  const interruptions = {
    'an idle exit': async (rig, host) => {
      const state = await rig.time.settle(host.session.detach());
      await rig.time.until(() => !rig.sandbox.daemon);
      return rig.open(state);
    },
    'an idle exit under a frozen host': async (rig, host) => {
      host.clock.freeze(60_000);
      await rig.time.until(() => !rig.sandbox.daemon);
      return host;
    },
    'the death of the daemon': (rig, host) => (rig.sandbox.killDaemon(), host),
    'the death of OpenCode': (rig, host) => rig.sandbox.openCode.kill().then(() => host),
  };

  it.each(Object.keys(interruptions))('holds for its call after %s, and is billed', async name => {
    const rig = createMemoryRig({
      replies: [{ calls: [bash('approved'), bash('denied')] }, 'Done.'],
      settings: { idleTimeoutMs: 5000 },
      agent: asking,
    });
    let host = await rig.open();
    const first = await rig.finish(host.ask('Go'));
    // Until the second call has reached the gate too.
    await rig.time.advance(100);
    host = await interruptions[name](rig, host);
    const second = await rig.finish(host.proceed(approve(first.approval)));
    const end = await rig.finish(host.proceed(approve(second.approval, false, 'Not today')));

    expect([end.text, end.approval, rig.sandbox.ran]).toEqual(['Done.', undefined, ['approved']]);
    expect(rig.requests.at(-1)).toMatch(/ran approved.*Not today/);
    expect(first.cost + second.cost + end.cost).toBe(2 * PRICE_PER_CALL);
  });

  it('does not run again a call that had begun to run', async () => {
    const rig = createMemoryRig({
      replies: [{ calls: [bash('long', 60_000)] }, 'Done.'],
      agent: asking,
    });
    const host = await rig.open();
    const paused = await rig.finish(host.ask('Go'));
    host.proceed(approve(paused.approval));
    await rig.time.until(() => rig.sandbox.ran.length > 0);
    const state = await rig.time.settle(host.session.detach());
    rig.sandbox.killDaemon();

    expect((await rig.finish((await rig.open(state)).proceed())).text).toBe('Done.');
    expect([rig.sandbox.ran, rig.requests.at(-1)]).toEqual([
      ['long'],
      expect.stringContaining('restart interrupted it'),
    ]);
  });
});

it.each([
  [{ maxSteps: 6 }, 'max-steps'],
  [{ maxCostUsd: 6 * PRICE_PER_CALL }, 'max-cost'],
])(
  'keeps the count of %j through a new host and a new daemon',
  async (settings, rawFinishReason) => {
    const rig = createMemoryRig({ model: endless(), settings });
    const host = await rig.open();
    host.ask('Go');
    await rig.time.until(() => rig.sandbox.ran.length === 3);
    const state = await rig.time.settle(host.session.detach());
    rig.sandbox.killDaemon();

    const next = await rig.open(state);
    const end = await rig.finish(next.proceed());

    expect(end.of('finish')[0]).toMatchObject({ finishReason: 'length', rawFinishReason });
    expect(rig.requests).toHaveLength(6);
    await rig.finish(next.ask('More'));
    expect(rig.requests).toHaveLength(12);
  },
);

it('keeps the time through a new daemon, and does not count the time without one', async () => {
  const rig = createMemoryRig({ model: endless(), settings: { maxDurationMs: 10_000 } });
  const host = await rig.open();
  host.ask('Go');
  await rig.time.advance(6500);
  const state = await rig.time.settle(host.session.detach());
  rig.sandbox.killDaemon();
  await rig.time.advance(100_000);

  const next = await rig.open(state);
  const start = rig.time.now;
  const end = await rig.finish(next.proceed());

  expect(end.of('finish')[0].rawFinishReason).toBe('max-duration');
  expect(Math.round((rig.time.now - start) / 1000)).toBe(4);
});

it('counts the time of a command that runs while another call waits for approval', async () => {
  const rig = createMemoryRig({
    replies: [{ calls: [bash('long', 500_000), bash('waiting')] }],
    settings: { maxDurationMs: 3000 },
    agent: asking,
  });
  const host = await rig.open();
  const first = await rig.finish(host.ask('Go'));
  const second = await rig.finish(host.proceed(approve(first.approval)));
  await rig.time.advance(4000);

  const end = await rig.finish(host.proceed(approve(second.approval)));

  expect([end.of('finish')[0].rawFinishReason, rig.sandbox.ran]).toEqual([
    'max-duration',
    ['long'],
  ]);
  expect(await end.result.finishReason).toBe('length');
  expect(first.cost + second.cost + end.cost).toBe(PRICE_PER_CALL);
});

it('ends a load that hangs at startupTimeoutMs, or soon after an abort', async () => {
  const rig = createMemoryRig({ replies: ['Hello.'], settings: { startupTimeoutMs: 30_000 } });
  const host = await rig.open();
  rig.sandbox.loadMs = 1e9;
  expect((await rig.finish(host.ask('Hi'))).error.message).toMatch(
    /did not load its config.*30000 ms/,
  );

  const controller = new AbortController();
  const slice = host.ask('Hi', { abortSignal: controller.signal });
  await rig.time.advance(1000);
  controller.abort();
  await rig.time.settle(slice.done, 3000);

  rig.sandbox.loadMs = 50;
  expect((await rig.finish(host.ask('Hi'))).text).toBe('Hello.');
});

it('ends a turn whose OpenCode has frozen, and replaces one that froze between turns', async () => {
  const rig = createMemoryRig({
    replies: [{ calls: [bash('long', 1000)] }, 'One.', 'Two.'],
    settings: { startupTimeoutMs: 30_000 },
  });
  const host = await rig.open();
  const slice = host.ask('Go');
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  rig.sandbox.openCode.clock.freeze(Infinity);
  expect((await rig.finish(slice)).error.message).toMatch(/did not answer for 30000 ms/);

  expect((await rig.finish(host.ask('Hi'))).text).toBe('One.');
  rig.sandbox.openCode.clock.freeze(Infinity);
  expect((await rig.finish(host.ask('Hi'))).text).toBe('Two.');
});

it('says that the disk is full when a prompt cannot be stored', async () => {
  const rig = createMemoryRig({ replies: ['Hello.'] });
  const host = await rig.open();
  rig.sandbox.diskFault = name => name === 'appendFileSync' && 'ENOSPC';
  expect((await rig.finish(host.ask('Hi'))).error.message).toMatch(/disk is full/);
  rig.sandbox.diskFault = () => undefined;
  expect((await rig.finish(host.ask('Hi'))).text).toBe('Hello.');
});

it.each(['stop', 'destroy'])(
  'exits at %s() though the state directory is read-only',
  async method => {
    const rig = createMemoryRig({ uplink: 'files' });
    const host = await rig.open();
    const leaving = host.session[method]();
    rig.sandbox.diskFault = (name, path) =>
      name === 'rmSync' && !path.endsWith('.jsonl') && 'EROFS';
    await rig.time.settle(leaving);
    expect([rig.sandbox.daemon, rig.sandbox.openCode.exitError]).toEqual([
      undefined,
      expect.any(Error),
    ]);
  },
);

it('refuses state whose last turn the sandbox lacks, and opens older state', async () => {
  const rig = createMemoryRig({ model: () => 'Yes.' });
  const { fs } = rig.sandbox;
  const turnAfter = async state => {
    const host = await rig.open(state);
    await rig.finish(host.ask('Hi'));
    return rig.time.settle(host.session.stop());
  };
  const older = await turnAfter();
  const record = fs.readFileSync(rig.sandbox.layout.logFile);
  const newer = await turnAfter(older);
  fs.writeFileSync(rig.sandbox.layout.logFile, record);

  await expect(rig.open(newer)).rejects.toThrow(/restored to an earlier point/);
  let latest = older;
  for (let turn = 0; turn < 17; turn++) latest = await turnAfter(latest);
  await expect(rig.open(older)).resolves.toBeDefined();
});
