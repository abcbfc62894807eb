import { describe, expect, it, vi } from 'vitest';
import { readStatus } from '../../index.ts';
import { bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { PRICE_PER_CALL } from '../../testing/stand-in-opencode.ts';

vi.mock('../../host/proxy/host-fetch.ts', () => ({
  hostFetch: () => Promise.resolve(new Response('A response')),
}));

const IDLE_MS = 5000;
const WAITING = { state: 'waiting', waitingFor: [{ type: 'host' }] };

const statusOf = rig => rig.time.settle(readStatus(rig.outside()));

/** Starts a turn of 40 steps that each take a second. */
async function startLongTurn(settings) {
  let steps = 0;
  const rig = createMemoryRig({
    model: () => (++steps < 40 ? { calls: [bash(`step ${steps}`, 1000)] } : 'Done.'),
    settings: { idleTimeoutMs: IDLE_MS, ...settings },
  });
  const host = await rig.open();
  const slice = host.ask('Go');
  await rig.time.until(() => rig.sandbox.ran.length === 1);
  return { rig, host, slice, detach: () => rig.time.settle(host.session.detach()) };
}

describe('a turn with no cap', () => {
  it('makes no model call once its host has been gone for idleTimeoutMs', async () => {
    const { rig, detach } = await startLongTurn();
    await detach();
    await rig.time.advance(100_000);
    expect(rig.requests).toHaveLength(5);
  });

  it.each([
    ['before', IDLE_MS + 2000],
    ['after', 100_000],
  ])('waits for a host, and goes on when one returns %s the idle exit', async (_when, ms) => {
    const { rig, detach } = await startLongTurn();
    const state = await detach();
    await rig.time.advance(ms);
    expect(await statusOf(rig)).toMatchObject(WAITING);

    const end = await rig.finish((await rig.open(state)).proceed());
    expect(end.text).toBe('Done.');
    expect(rig.sandbox.completed).toHaveLength(39);
  });

  it('waits when a dead host has left its relay behind', async () => {
    const { rig, host } = await startLongTurn();
    host.clock.kill();
    await rig.time.advance(100_000);
    expect(rig.requests.length).toBeLessThan(7);
    expect(await statusOf(rig)).toMatchObject(WAITING);
  });

  it('runs to its end for a host that only reads', async () => {
    const { rig, slice } = await startLongTurn();
    await rig.finish(slice);
    expect(slice.text).toBe('Done.');
    expect(rig.time.now).toBeLessThan(45_000);
  });
});

it.each([{ maxSteps: 100 }, { maxCostUsd: 100 }, { maxDurationMs: 100_000 }])(
  'runs to its end with no host under %j',
  async cap => {
    const { rig, detach } = await startLongTurn(cap);
    await detach();
    await rig.time.advance(100_000);
    expect(await statusOf(rig)).toMatchObject({ state: 'idle' });
    expect(rig.requests).toHaveLength(40);
  },
);

describe('a turn whose model calls the host makes', () => {
  const startOnHost = () => startLongTurn({ modelTransport: 'host' });

  it('reads as waiting for a host only once its command has ended', async () => {
    const { rig, detach } = await startOnHost();
    await detach();
    expect(await statusOf(rig)).toMatchObject({ state: 'running', waitingFor: [] });
    await rig.time.advance(2000);
    expect(await statusOf(rig)).toMatchObject(WAITING);
  });

  it('reads as running as soon as a host is back', async () => {
    const { rig, detach } = await startOnHost();
    const state = await detach();
    await rig.time.advance(2000);
    await rig.open(state);
    expect(await statusOf(rig)).toMatchObject({ state: 'running', waitingFor: [] });
  });

  it('reads as waiting after an idle exit under a dead host', async () => {
    const { rig, host } = await startOnHost();
    host.clock.kill();
    await rig.time.until(() => !rig.sandbox.daemon);
    expect(await statusOf(rig)).toMatchObject(WAITING);
  });
});

describe('thirty subagents in one step', () => {
  const tasks = Array.from({ length: 30 }, (_, at) => ({
    tool: 'task',
    input: { prompt: `Task ${at}` },
  }));

  async function fanOut({ maxCostUsd, parentTokens, subagent = { text: 'Helped.', ms: 1000 } }) {
    const replies = [{ calls: tasks, inputTokens: parentTokens }, 'Done.'];
    const rig = createMemoryRig({
      model: (_messages, { isSubagent }) => (isSubagent ? subagent : replies.shift()),
      settings: { maxCostUsd },
    });
    return { rig, turn: await rig.finish((await rig.open()).ask('Go')) };
  }

  it.each([1000, 1])(
    'pass maxCostUsd by one call at most, after a step of %i tokens',
    async parentTokens => {
      const { turn } = await fanOut({ maxCostUsd: 2, parentTokens });
      expect(turn.of('finish')[0].rawFinishReason).toBe('max-cost');
      expect(turn.cost).toBeLessThanOrEqual(2 + PRICE_PER_CALL);
    },
  );

  it('run side by side while the cap is far away', async () => {
    const { rig, turn } = await fanOut({ maxCostUsd: 1000 });
    expect(turn.text).toBe('Done.');
    expect(rig.time.now).toBeLessThan(6000);
  });

  it('do not wait for a call that has failed', async () => {
    const error = { name: 'APIError', data: { message: 'No', statusCode: 400 } };
    const { turn } = await fanOut({ maxCostUsd: 1, subagent: { error } });
    expect(turn.text).toBe('Done.');
  });
});
