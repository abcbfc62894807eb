import { describe, expect, it, vi } from 'vitest';
import { readStatus } from '../../index.ts';
import { MapStore } from '../../testing/map-store.ts';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';

vi.mock('../../host/proxy/host-fetch.ts', () => ({ hostFetch: async () => new Response('a') }));

const notify = { url: 'https://app.invalid/hook/secret-path', headers: { authorization: 'Key 1' } };
const HOUR = 3_600_000;

async function start({ settings, ...options }) {
  const rig = createMemoryRig({ settings: { notify, ...settings }, ...options });
  const host = await rig.open();
  return {
    ...rig,
    host,
    slice: host.ask('Go'),
    leave: (who = host) => rig.time.settle(who.session.detach()),
    states: () => rig.sandbox.posts.map(({ body }) => body.state),
  };
}

/** A turn whose host has left in the middle of its first command. */
async function leftAlone(options) {
  const rig = await start({ replies: [{ calls: [bash('long', 5000)] }, 'Done.'], ...options });
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  await rig.leave();
  return rig;
}

it('tells once of a turn that ends with no host', async () => {
  const rig = await leftAlone();
  await rig.time.advance(60_000);

  const { turnId } = await rig.time.settle(readStatus(rig.outside()));
  expect(rig.sandbox.posts).toEqual([
    {
      url: notify.url,
      headers: { 'content-type': 'application/json', authorization: 'Key 1' },
      body: { sessionId: 'main', turnId, state: 'idle' },
    },
  ]);
});

it('says nothing of an end that the caller has seen', async () => {
  const rig = await start({ replies: ['Done.'] });
  await rig.finish(rig.slice);
  await rig.leave();
  await rig.time.advance(60_000);

  expect(rig.states()).toEqual([]);
});

it('tells of a pause only once its host has left', async () => {
  const agent = { permissionMode: 'allow-reads' };
  const rig = await start({ replies: [{ calls: [bash('one')] }], agent });
  await rig.finish(rig.slice);
  await rig.time.advance(120_000);
  expect(rig.states()).toEqual([]);

  await rig.leave();
  await rig.time.advance(1000);
  expect(rig.states()).toEqual(['waiting']);
});

it('tells of each pause of a turn, and of its end', async () => {
  const replies = [{ calls: [bash('one', 2000)] }, { calls: [bash('two', 2000)] }, 'Done.'];
  const rig = await start({ replies, agent: { permissionMode: 'allow-reads' } });
  await rig.finish(rig.slice);
  await rig.leave();

  for (const told of [1, 2]) {
    await rig.time.until(() => rig.sandbox.posts.length === told);
    const { waitingFor } = await rig.time.settle(readStatus(rig.outside()));
    const host = await rig.time.settle(rig.rejoin());
    host.proceed(approve(waitingFor[0]));
    await rig.time.until(() => rig.sandbox.ran.length === told);
    await rig.leave(host);
  }
  await rig.time.advance(60_000);

  expect(rig.states()).toEqual(['waiting', 'waiting', 'idle']);
});

it.each(['stdin', 'files'])('misses no end that falls as the host leaves, on %s', async uplink => {
  const outcomes = new Set();
  for (let ms = 0; ms < 60; ms += 2) {
    const rig = await start({ replies: ['Very nearly'], uplink });
    await rig.time.until(() => rig.sandbox.said.length === 1);
    await rig.time.advance(ms);
    const state = await rig.leave();
    await rig.time.advance(5000);

    const isSeen = state.continueFrom === undefined;
    outcomes.add(isSeen);
    expect(rig.states(), `${ms} ms after the first word`).toEqual(isSeen ? [] : ['idle']);
  }
  expect(outcomes).toEqual(new Set([true, false]));
});

it('tells of an end when the host has died and left its relay behind', async () => {
  const rig = await start({ replies: [{ calls: [bash('long', 5000)] }, 'Done.'] });
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  rig.host.clock.kill();
  await rig.time.advance(30_000);

  expect(rig.states()).toEqual(['idle']);
});

it('tells of a turn whose OpenCode has died', async () => {
  const rig = await leftAlone();
  void rig.sandbox.openCode.kill();
  await rig.time.advance(5000);

  expect(rig.states()).toEqual(['interrupted']);
});

it('tells again when the redriven turn loses its OpenCode before it has got any further', async () => {
  const rig = await leftAlone({
    replies: [{ calls: [bash('long', 60_000)] }, { text: 'Slow.', ms: 60_000 }],
  });
  void rig.sandbox.openCode.kill();
  await rig.time.advance(5000);
  const host = await rig.time.settle(rig.rejoin());
  host.proceed();
  await rig.time.until(() => rig.requests.length > 1);
  await rig.leave(host);
  void rig.sandbox.openCode.kill();
  await rig.time.advance(5000);

  expect(rig.states()).toEqual(['interrupted', 'interrupted']);
});

describe.each([
  ['an end', {}, 'idle'],
  ['a wait for a model call', { settings: { modelTransport: 'host' } }, 'waiting'],
])('a receiver that rejoins and detaches', (what, options, state) => {
  it(`is told once of ${what}`, async () => {
    const settings = { ...options.settings, sessionStore: new MapStore() };
    const rig = await leftAlone({ settings });
    rig.sandbox.answerPost = async () => {
      await (await rig.rejoin()).session.detach();
      return 204;
    };
    await rig.time.advance(120_000);

    expect(rig.states()).toEqual([state]);
  });
});

it('tells a receiver that rejoins and detaches once of a turn whose OpenCode has died', async () => {
  const rig = await leftAlone({ settings: { sessionStore: new MapStore() } });
  rig.sandbox.answerPost = async () => {
    await (await rig.rejoin()).session.detach();
    return 204;
  };
  void rig.sandbox.openCode.kill();
  await rig.time.advance(120_000);

  expect(rig.states()).toEqual(['interrupted']);
});

it('tells a receiver that rejoins and detaches once of an approval', async () => {
  const rig = await start({
    replies: [{ calls: [bash('one')] }],
    settings: { sessionStore: new MapStore() },
    agent: { permissionMode: 'allow-reads' },
  });
  rig.sandbox.answerPost = async () => {
    await (await rig.rejoin()).session.detach();
    return 204;
  };
  await rig.finish(rig.slice);
  await rig.leave();
  await rig.time.advance(120_000);

  expect(rig.states()).toEqual(['waiting']);
});

describe('a receiver that fails', () => {
  it('is tried again until it answers, also past the idle timeout', async () => {
    const rig = await leftAlone({ settings: { idleTimeoutMs: 1000, maxSteps: 10 } });
    const answers = [
      () => 503,
      () => Promise.reject(new Error('ECONNREFUSED')),
      signal => new Promise((_, reject) => (signal.onabort = () => reject(signal.reason))),
      () => 200,
    ];
    rig.sandbox.answerPost = signal => answers.shift()(signal);
    await rig.time.until(() => !rig.sandbox.daemon);

    expect(rig.states()).toEqual(['idle', 'idle', 'idle', 'idle']);
  });

  it.each([
    [500, 11],
    [401, 1],
    [302, 1],
  ])('with status %i is tried %i times, and the daemon then exits', async (status, times) => {
    const rig = await leftAlone({ settings: { idleTimeoutMs: 1000, maxSteps: 10 } });
    rig.sandbox.answerPost = () => status;
    await rig.time.until(() => !rig.sandbox.daemon, HOUR);

    expect(rig.sandbox.posts).toHaveLength(times);
  });

  it('leaves the turn whole, and the next host is warned without the path', async () => {
    const logs = [];
    const agent = { debug: { enabled: true, level: 'warn' }, onLog: log => logs.push(log) };
    const rig = await leftAlone({ agent });
    rig.sandbox.answerPost = () => 401;
    await rig.time.advance(10_000);
    const host = await rig.time.settle(rig.rejoin());

    expect((await rig.finish(host.proceed())).text).toBe('Done.');
    expect(logs.map(({ message }) => message)).toEqual([
      'A notification to https://app.invalid failed at attempt 1: its status was 401',
    ]);
  });
});

it('writes neither the address nor the headers to the disk of the sandbox', async () => {
  const rig = await leftAlone();
  await rig.time.advance(10_000);

  expect(JSON.stringify(rig.sandbox.fs.__vol.toJSON())).not.toMatch(/Key 1|secret-path/);
});
