import { dirname } from 'node:path';
import { tool } from 'ai';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { abortTurn, readHistory, readStatus } from '../../index.ts';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';
import { PRICE_PER_CALL } from '../../testing/stand-in-opencode.ts';

function createRig(options) {
  const rig = createMemoryRig(options);
  return { ...rig, status: () => rig.time.settle(readStatus(rig.outside())) };
}

async function leave(rig) {
  const host = await rig.open();
  host.ask('Go');
  await rig.time.until(() => rig.requests.length > 0);
  const state = await rig.time.settle(host.session.detach());
  await rig.time.advance(2000);
  return state;
}

it('follows a turn from running to idle, and leaves its host attached', async () => {
  const rig = createRig({ replies: [{ calls: [bash('long', 5000)] }, 'Done.'] });
  const host = await rig.open();
  expect(await rig.status()).toMatchObject({ state: 'idle', turnId: undefined });
  const slice = host.ask('Go');
  await rig.time.until(() => rig.sandbox.ran.length > 0);
  expect(await rig.status()).toMatchObject({ state: 'running', costUsd: PRICE_PER_CALL });

  expect(await rig.finish(slice)).toMatchObject({ text: 'Done.', error: undefined });
  expect(await rig.status()).toMatchObject({
    state: 'idle',
    turnStatus: 'finished',
    total: { turns: 1, costUsd: 2 * PRICE_PER_CALL },
  });
});

it('says that a turn is interrupted, without redriving it or starting OpenCode', async () => {
  const rig = createRig({ replies: [{ calls: [bash('long', 60_000)] }] });
  await leave(rig);
  rig.sandbox.killDaemon();
  const { openCode } = rig.sandbox;

  expect((await rig.status()).state).toBe('interrupted');

  await rig.time.advance(100);
  expect(rig.sandbox.openCode).toBe(openCode);
  expect(rig.sandbox.daemon).toBeUndefined();
});

it('does not put off the idle exit by being asked', async () => {
  const rig = createRig({ replies: ['Done.'], settings: { idleTimeoutMs: 5000 } });
  await leave(rig);
  for (let asked = 0; asked < 8; asked++) await rig.status().then(() => rig.time.advance(1000));
  expect(rig.sandbox.openCode.exitError).toBeDefined();
});

it.each([
  ['running', () => undefined],
  ['interrupted', rig => rig.sandbox.killDaemon()],
])('aborts a turn that is %s', async (_name, prepare) => {
  const rig = createRig({ replies: [{ calls: [bash('long', 60_000)] }, 'Never.'] });
  await leave(rig);
  prepare(rig);

  await rig.time.settle(abortTurn(rig.outside()));

  await rig.time.advance(100_000);
  expect(rig.sandbox.completed).toEqual([]);
  expect(await rig.time.settle(readHistory(rig.outside()))).toMatchObject([{ status: 'aborted' }]);
});

it.each([
  ['no state', false, 60_000],
  ['state from before the pause', true, 60_000],
  ['no state, after the idle exit', false, 500],
])('takes answers in one step after a rejoin with %s', async (_name, hasState, idleTimeoutMs) => {
  const rig = createRig({
    replies: [
      { text: 'First. ', calls: [{ tool: 'glob', input: { command: 'free' } }] },
      { calls: [bash('asked'), { tool: 'client', input: {} }] },
      'Done.',
    ],
    agent: {
      permissionMode: 'allow-reads',
      tools: { client: tool({ inputSchema: z.object({}) }) },
    },
    // With a cap, the turn does not wait for a host before its model calls.
    settings: { idleTimeoutMs, maxSteps: 10 },
  });
  const state = await leave(rig);
  const { state: activity, waitingFor } = await rig.status();
  expect(activity).toBe('waiting');
  const [approval, client] = ['approval', 'tool'].map(type =>
    waitingFor.find(it => it.type === type),
  );
  expect(approval).toMatchObject({ toolName: 'bash', input: { command: 'asked' } });

  const host = await rig.time.settle(rig.rejoin(hasState ? state : undefined));
  const output = { type: 'text', value: 'from the client' };
  const end = await rig.finish(
    host.proceed({
      ...approve(approval),
      toolResultContinuations: [
        { type: 'tool-result', toolCallId: client.toolCallId, toolName: 'client', output },
      ],
    }),
  );

  expect((await end.result.steps).map(step => step.text).join('')).toBe('First. Done.');
  expect(end.cost).toBe(3 * PRICE_PER_CALL);
  expect(rig.sandbox.ran).toEqual(['free', 'asked']);
  expect(rig.requests.at(-1)).toContain('from the client');
});

it('delivers every answer although the host leaves at once', async () => {
  const rig = createRig({
    replies: [{ calls: [bash('one'), bash('two')] }, 'Done.'],
    agent: { permissionMode: 'allow-reads' },
  });
  await leave(rig);
  const toolApprovalContinuations = (await rig.status()).waitingFor.flatMap(
    ask => approve(ask).toolApprovalContinuations,
  );
  const { agent, session } = await rig.time.settle(rig.rejoin());

  await rig.time.settle(
    agent.continueStream({ session, toolApprovalContinuations }).then(() => session.detach()),
  );

  expect((await rig.status()).waitingFor).toEqual([]);
});

it('runs a host tool that was called while no host was there, and is not left waiting for it', async () => {
  const lookup = tool({ inputSchema: z.object({}), execute: () => 'found' });
  const rig = createRig({
    replies: [{ calls: [{ tool: 'lookup', input: {} }] }, 'Done.'],
    agent: { tools: { lookup } },
  });
  await leave(rig);
  const host = await rig.time.settle(rig.rejoin());
  expect((await rig.finish(host.proceed())).text).toBe('Done.');
  expect(host.session.hasUnfinishedTurn()).toBe(false);
});

it('does not take a failed spawn that quotes its command for a missing session', async () => {
  const rig = createRig({ replies: ['Done.'] });
  await leave(rig);
  const { sandboxSession, sessionId } = rig.outside();
  const spawn = vi.fn(sandboxSession.spawn).mockImplementationOnce(async ({ command }) => {
    throw new Error(`503 while starting ${command}`);
  });
  const target = { sandboxSession: { ...sandboxSession, spawn }, sessionId };
  expect((await rig.time.settle(readStatus(target))).state).toBe('idle');
});

describe('after a power cut has emptied the journal of a turn', () => {
  async function afterCut() {
    const rig = createRig({ replies: [{ calls: [bash('long', 60_000)] }, 'Done.'] });
    await leave(rig);
    const { turnId } = await rig.status();
    rig.sandbox.killDaemon();
    rig.sandbox.fs.writeFileSync(`${rig.sandbox.layout.journalDir}/${turnId}.jsonl`, '');
    return rig;
  }

  it('gives the status', async () => {
    expect(await (await afterCut()).status()).toMatchObject({
      state: 'idle',
      turnStatus: 'failed',
      error: expect.stringMatching(/journal .* is damaged/),
    });
  });

  it('gives the history, with the turns that followed', async () => {
    const rig = await afterCut();
    const host = await rig.time.settle(rig.rejoin(undefined, { replayFinished: false }));
    await rig.finish(host.ask('Again'));
    expect(await rig.time.settle(readHistory(host))).toMatchObject([
      { status: 'failed', error: expect.stringMatching(/journal .* is damaged/) },
      { status: 'finished' },
    ]);
  });
});

it('never lets an observer find a session that is half deleted', async () => {
  const { sandbox, open, time } = createRig();
  const { session } = await open();
  const { stateDir, inboxDir } = sandbox.layout;
  const couldBeFound = new Set();
  sandbox.diskFault = (call, path) => {
    if (call === 'rmSync' && !path.startsWith(inboxDir))
      couldBeFound.add(sandbox.fs.existsSync(stateDir));
  };

  await time.settle(session.destroy());

  expect([...couldBeFound]).toEqual([false]);
  expect(sandbox.fs.readdirSync(dirname(stateDir))).toEqual([]);
});
