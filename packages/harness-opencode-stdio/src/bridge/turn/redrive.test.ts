import { describe, expect, it } from 'vitest';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';

const task = prompt => ({ tool: 'task', input: { prompt } });

/** Pauses a turn at its first approval. `script` and `subagent` are the replies of each model. */
async function pause({ script, subagent = [], settings }) {
  const subagentRequests = [];
  const rig = createMemoryRig({
    model(messages, { isSubagent, isSummary }) {
      if (isSubagent) subagentRequests.push(JSON.stringify(messages));
      return isSummary ? 'A summary.' : (isSubagent ? subagent : script).shift();
    },
    settings: { idleTimeoutMs: 5000, ...settings },
    agent: { permissionMode: 'allow-reads' },
  });
  const host = await rig.open();
  const { approval } = await rig.finish(host.ask('Go'));
  return { rig, host, approval, subagentRequests };
}

/** Gives the host that comes back after the daemon has exited. */
async function idleExit(rig, host) {
  const state = await rig.time.settle(host.session.detach());
  await rig.time.until(() => !rig.sandbox.daemon);
  return rig.open(state);
}

describe("a subagent's approval that is answered after the idle exit", () => {
  const script = () => [{ calls: [task('Help')] }, 'Done.'];

  it.each([
    [true, 'ran first'],
    [false, 'The user denied'],
  ])('lets the subagent go on with the outcome (approved: %s)', async (isApproved, outcome) => {
    const { rig, host, approval, subagentRequests } = await pause({
      script: script(),
      subagent: [{ calls: [bash('first')] }, 'Helped.'],
    });
    const end = await rig.finish(
      (await idleExit(rig, host)).proceed(approve(approval, isApproved)),
    );

    expect(end.text).toBe('Done.');
    expect(subagentRequests.at(-1)).toContain(outcome);
    expect(rig.requests.at(-1)).toMatch(/Your call of task.*returned.*Helped\./);
    expect(rig.requests.at(-1)).not.toContain(outcome);
  });

  it("reports the subagent's later calls under its task, through a second idle exit", async () => {
    const { rig, host, approval, subagentRequests } = await pause({
      script: script(),
      subagent: [{ calls: [bash('first')] }, { calls: [bash('second')] }, 'Helped.'],
    });
    const next = await idleExit(rig, host);
    const paused = await rig.finish(next.proceed(approve(approval)));
    const end = await rig.finish((await idleExit(rig, next)).proceed(approve(paused.approval)));

    expect(paused.of('tool-call').at(-1).providerMetadata['opencode-stdio']).toMatchObject({
      parentToolCallId: 'call_0',
    });
    expect([end.text, rig.sandbox.ran]).toEqual(['Done.', ['first', 'second']]);
    expect(subagentRequests.at(-1).match(/ran (first|second)/g)).toEqual([
      'ran first',
      'ran second',
    ]);
  });

  it('lets a subagent of a subagent go on', async () => {
    const { rig, host, approval } = await pause({
      script: script(),
      subagent: [{ calls: [task('Deeper')] }, { calls: [bash('first')] }, 'Inner.', 'Outer.'],
    });
    await rig.finish((await idleExit(rig, host)).proceed(approve(approval)));
    expect(rig.requests.slice(-2)).toEqual([
      expect.stringContaining('Inner.'),
      expect.stringContaining('Outer.'),
    ]);
  });

  it('fails only the task when the subagent then fails', async () => {
    const error = { name: 'APIError', data: { message: 'Out of credit', statusCode: 402 } };
    const { rig, host, approval } = await pause({
      script: script(),
      subagent: [{ calls: [bash('first')] }, { error }],
    });
    const end = await rig.finish((await idleExit(rig, host)).proceed(approve(approval)));
    expect(end.text).toBe('Done.');
    expect(rig.requests.at(-1)).toMatch(/Your call of task.*failed.*Out of credit/);
  });

  it('keeps the subagent within the caps', async () => {
    const { rig, host, approval } = await pause({
      script: script(),
      subagent: [{ calls: [bash('first')] }, 'Helped.'],
      settings: { maxSteps: 2 },
    });
    const end = await rig.finish((await idleExit(rig, host)).proceed(approve(approval)));
    expect([end.of('finish')[0].rawFinishReason, rig.requests.length]).toEqual(['max-steps', 2]);
  });

  it('stops the subagent at an abort', async () => {
    const { rig, host, approval } = await pause({
      script: script(),
      subagent: [{ calls: [bash('first')] }, { text: 'one two three', ms: 1000 }],
    });
    const abort = new AbortController();
    const next = await idleExit(rig, host);
    const slice = next.proceed({ ...approve(approval), abortSignal: abort.signal });
    await rig.time.until(() => rig.sandbox.said.length === 1);
    abort.abort();
    await rig.finish(slice);
    await rig.time.advance(3000);
    expect([rig.sandbox.said, rig.requests.length]).toEqual([['one '], 3]);
  });
});

it('tells the model that its background processes have ended', async () => {
  const { rig, host, approval } = await pause({ script: [{ calls: [bash('curl')] }, 'Done.'] });
  await rig.finish((await idleExit(rig, host)).proceed(approve(approval)));
  expect(rig.requests.at(-1)).toMatch(/running in the background.* has ended/);
});

describe('a restart', () => {
  it('keeps a steering message that came during the final answer', async () => {
    const rig = createMemoryRig({ replies: [{ text: 'Red it is.', ms: 1000 }, 'Blue it is.'] });
    const host = await rig.open();
    const slice = host.ask('Go');
    await rig.time.until(() => slice.text !== '');
    await rig.time.settle(host.session.experimental_steerTurn('Not red'));
    const state = await rig.time.settle(host.session.detach());
    await rig.time.until(() => rig.sandbox.served.length === 1);
    rig.sandbox.killDaemon();

    expect((await rig.finish((await rig.open(state)).proceed())).text).toContain('Blue it is.');
    expect(rig.requests.at(-1).match(/Not red/g)).toHaveLength(1);
  });

  it.each([
    ['a steering message', session => session.experimental_steerTurn('Use port 81'), 'Use port 81'],
    ['a compaction', session => session.compact(), 'A summary.'],
  ])('keeps %s that came before a redrive could prompt OpenCode', async (_what, send, expected) => {
    const slow = { tool: 'bash', input: { command: 'slow', timeout: 60_000 } };
    const { rig, host, approval } = await pause({
      script: [{ calls: [slow] }, { text: 'Done .', ms: 1000 }, 'Done.'],
    });
    const next = await idleExit(rig, host);
    next.proceed(approve(approval));
    await rig.time.until(() => rig.sandbox.ran.length === 1);
    await rig.time.settle(send(next.session), 1000);
    const state = await rig.time.settle(next.session.detach());
    rig.sandbox.killDaemon();

    await rig.finish((await rig.open(state)).proceed());
    expect(JSON.stringify([...rig.sandbox.history.values()]).split(expected)).toHaveLength(2);
  });
});
