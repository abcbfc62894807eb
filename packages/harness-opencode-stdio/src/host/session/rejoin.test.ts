import { describe, expect, it, vi } from 'vitest';
import { bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { rejoinSession } from './rejoin.ts';

async function duringCommand(settings) {
  const rig = createMemoryRig({ replies: [{ calls: [bash('long', 60_000)] }, 'Done.'], settings });
  const host = await rig.open();
  const controller = new AbortController();
  const slice = host.ask('Go', { abortSignal: controller.signal });
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  const rejoin = state => rig.time.settle(rig.rejoin(state));
  const leave = () => rig.time.settle(host.session.detach());
  return { ...rig, slice, controller, rejoin, leave };
}

it('rejoins a turn whose host saved its state after a connection error', async () => {
  const rig = await duringCommand({ reconnectTimeoutMs: 2000 });
  rig.sandbox.outage(5000);
  expect((await rig.finish(rig.slice)).error.message).toMatch(/out of reach/);
  const state = await rig.leave();
  await rig.time.advance(5000);

  expect((await rig.finish((await rig.rejoin(state)).proceed())).text).toBe('Done.');
});

it('rejoins a turn whose host saved its state after another host had displaced it', async () => {
  const rig = await duringCommand();
  await rig.rejoin();
  expect((await rig.finish(rig.slice)).error.message).toMatch(/Another host/);

  expect((await rig.finish((await rig.rejoin(await rig.leave())).proceed())).text).toBe('Done.');
});

it("compacts with the agent's model after a rejoin with no state", async () => {
  const rig = createMemoryRig({ replies: ['Done.', 'A summary.'] });
  await rig.finish((await rig.open()).ask('Go'));
  const { session } = await rig.time.settle(rig.rejoin());

  await rig.time.settle(session.compact());

  expect(rig.sandbox.served).toHaveLength(2);
});

it('does not rejoin a turn whose abort it brings along', async () => {
  const rig = await duringCommand({ reconnectTimeoutMs: 2000 });
  rig.sandbox.outage(5000);
  rig.controller.abort();
  await rig.finish(rig.slice);
  const state = await rig.leave();
  await rig.time.advance(5000);

  expect((await rig.rejoin(state)).session.hasUnfinishedTurn()).toBe(false);
});

it('gives the sandbox the same placeholder for a key each time that it has no state', async () => {
  const rig = createMemoryRig({
    model: () => 'Yes.',
    settings: {
      auth: { ANTHROPIC_API_KEY: 'key' },
      credentialForwarding: undefined,
      modelTransport: undefined,
    },
  });
  const rules = [];
  const sessionFor = rig.sandbox.sessionFor.bind(rig.sandbox);
  rig.sandbox.sessionFor = clock => ({
    ...sessionFor(clock),
    addRequestTransformations: async added => void rules.push(added),
  });

  for (const prompt of ['One', 'Two']) {
    const host = await rig.time.settle(rig.rejoin(undefined, { replayFinished: false }));
    await rig.finish(host.ask(prompt));
  }

  expect(rules).toHaveLength(2);
  expect(rules[1]).toEqual(rules[0]);
});

describe("with no state, when the provider's resume fails", () => {
  const failing = (message, fields) => Object.assign(new Error(message), fields);

  async function rejoinAfter(error) {
    const created = { underlyingSession: { wasUnused: true, findUnseenTurn: () => undefined } };
    const createSession = vi.fn().mockRejectedValueOnce(error).mockResolvedValue(created);
    const outcome = await rejoinSession({ agent: { createSession }, sessionId: 'a' }).catch(
      it => it,
    );
    return { outcome, created, opens: createSession.mock.calls.length };
  }

  it.each([
    failing('Service Unavailable', { response: { status: 503 } }),
    failing('Sandbox host not found', { statusCode: 502 }),
    failing('fetch failed', { cause: failing('getaddrinfo', { code: 'ENOTFOUND' }) }),
    failing('Bootstrap failed: sh: node: not found'),
  ])('gives the error "$message", and creates nothing', async error => {
    expect(await rejoinAfter(error)).toMatchObject({ outcome: error, opens: 1 });
  });

  it.each([
    failing('Status code 404 is not ok', { response: { status: 404 } }),
    failing('It was destroyed', { code: 'not-found' }),
    failing('Gone', { name: 'SandboxNotFoundError' }),
    failing('Could not resume', { cause: failing('Sandbox "a" does not exist') }),
  ])('creates the sandbox after "$message", and opens it once', async error => {
    const { outcome, created, opens } = await rejoinAfter(error);
    expect(outcome).toBe(created);
    expect(opens).toBe(2);
  });
});

it.each([undefined, ''])('begins no session when the id to rejoin is %j', async sessionId => {
  const createSession = vi.fn();

  await expect(rejoinSession({ agent: { createSession }, sessionId })).rejects.toThrow(
    /needs `sessionId`/,
  );
  expect(createSession).not.toHaveBeenCalled();
});
