import { OpenCodeStdioOutputError } from '@ai-sdk/harness-opencode-stdio';
import { Output } from 'ai';
import { expect, it } from 'vitest';
import { askAndDecide, bash, createRig, metadataOf, task, viaJson, watch } from './rig.ts';

/** $0.30 at this model's price of $3 a million. */
const usage = { input_tokens: 100_000, output_tokens: 0 };

function workForever(rig) {
  rig.model.otherwise(() => ({ toolCalls: [bash(`echo ${rig.model.requests.length}`)], usage }));
}

it("stops at maxSteps with no host attached, a subagent's calls included, and stays usable", async () => {
  const rig = await createRig({ settings: { maxSteps: 4 } });
  const left = Promise.withResolvers();
  rig.model.script(() => left.promise.then(() => ({ toolCalls: [task('Work')] })));
  workForever(rig);
  let session = await rig.open();
  await rig.agent.stream({ session, prompt: 'Go' });
  const continueFrom = viaJson(await session.suspendTurn());

  left.resolve();
  await expect.poll(() => rig.journals()).toContain('"type":"finish"');
  expect(rig.model.requests).toHaveLength(4);

  session = await rig.open({ continueFrom });
  expect((await rig.proceed(session)).finish).toMatchObject({
    finishReason: 'length',
    rawFinishReason: 'max-steps',
  });
  const { error } = await rig.ask(session, 'JSON', {
    by: rig.createAgent({ output: Output.json() }),
  });
  expect(OpenCodeStdioOutputError.isInstance(error)).toBe(true);
  expect(error.message).toMatch(/reached `maxSteps` \(4\)/);
  rig.model.script('Fine.');
  expect(await rig.ask(session, 'Hi')).toMatchObject({
    text: 'Fine.',
    finish: { finishReason: 'stop' },
  });
});

it('stops at maxCostUsd through a restart of the daemon, and refuses a model with no prices', async () => {
  const rig = await createRig({ settings: { maxCostUsd: 1 } });
  rig.model.script({ toolCalls: [bash('true')], usage }, { toolCalls: [bash('sleep 300')], usage });
  workForever(rig);
  let session = await rig.open();
  const stream = watch(await rig.agent.stream({ session, prompt: 'Go' }));
  await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
  const continueFrom = viaJson(await session.suspendTurn());
  rig.kill();

  session = await rig.open({ continueFrom });
  const end = await rig.proceed(session);
  expect([end.finish.rawFinishReason, rig.model.requests.length]).toEqual(['max-cost', 4]);
  expect((await stream.done).cost + end.cost).toBeCloseTo(1.2);

  const openCodeConfig = { provider: { anthropic: { models: { free: {} } } } };
  const by = rig.createAgent({ model: 'anthropic/free', settings: { openCodeConfig } });
  const { error } = await rig.ask(
    await rig.open({ resumeFrom: await session.detach() }, by),
    'Hi',
    { by },
  );
  expect(error.message).toMatch(/`maxCostUsd` cannot be enforced.*"anthropic\/free"/);
  expect(rig.model.requests).toHaveLength(4);
});

it('does not let maxCostUsd lapse on a server that reports no usage', async () => {
  const rig = await createRig({ settings: { maxCostUsd: 1, maxSteps: 20 } });
  rig.model.otherwise(() => ({
    toolCalls: [bash(`echo ${rig.model.requests.length}`)],
    usage: { input_tokens: 0, output_tokens: 0 },
    garble: events => events.replaceAll(/_tokens":\d+/g, '_tokens":0'),
  }));

  const { error } = await rig.ask(await rig.open(), 'Go');

  expect(error?.message).toMatch(/`maxCostUsd` cannot be enforced.*no usage/);
  expect(rig.model.requests).toHaveLength(6);
});

it("counts a command's time while another subagent waits for a host", async () => {
  const rig = await createRig();
  rig.model.script(
    'Warm.',
    { toolCalls: [bash('sleep 300'), task('Wait')] },
    { toolCalls: [bash('until [ -e go ]; do sleep 0.05; done')] },
  );
  let session = await rig.open();
  await rig.ask(session, 'Hi');
  const by = rig.createAgent({ settings: { maxDurationMs: 8000, modelTransport: 'host' } });
  session = await rig.open({ resumeFrom: await session.detach() }, by);
  watch(await by.stream({ session, prompt: 'Go' }));
  await expect.poll(() => rig.model.requests).toHaveLength(3);
  const continueFrom = viaJson(await session.suspendTurn());
  rig.write('go', '');

  await expect.poll(() => rig.journals()).toContain('max-duration');
  expect(rig.isRunning('sleep 300')).toBe(false);
  const end = await rig.proceed(await rig.open({ continueFrom }, by), { by });
  expect(end.finish.rawFinishReason).toBe('max-duration');
});

it('ends a running command at maxDurationMs', async () => {
  const rig = await createRig();
  rig.model.script('Warm.', { toolCalls: [bash('touch started; sleep 300')] }, 'Fine.');
  let session = await rig.open();
  await rig.ask(session, 'Hi');
  session = await rig.open(
    { resumeFrom: await session.detach() },
    rig.createAgent({ settings: { maxDurationMs: 3000 } }),
  );

  const turn = await rig.ask(session, 'Go');

  expect(turn.finish).toMatchObject({ finishReason: 'length', rawFinishReason: 'max-duration' });
  expect([rig.exists('started'), rig.isRunning('sleep 300')]).toEqual([true, false]);
  expect((await rig.ask(session, 'Hi')).text).toBe('Fine.');
});

it(
  'bills in the steps all that was served, through approvals and a subagent',
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
    const replies = [
      [bash('echo 1')],
      [bash('echo 2')],
      [task('Help')],
      [bash('echo 3')],
      undefined,
      undefined,
    ];
    rig.model.script(
      ...replies.map((toolCalls, at) => ({
        content: 'Hm.',
        toolCalls,
        usage: { input_tokens: 2 ** at * 1000, output_tokens: 0 },
      })),
    );

    const turn = await askAndDecide(rig, await rig.open(), 'Go');

    expect(turn.steps.reduce((sum, step) => sum + (step.usage.inputTokens ?? 0), 0)).toBe(63_000);
    expect([turn.cost, metadataOf(turn.finish).costUsd]).toEqual([
      expect.closeTo(0.189, 6),
      expect.closeTo(0.189, 6),
    ]);
  },
);
