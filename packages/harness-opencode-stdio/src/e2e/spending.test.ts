import { readHistory, readStatus } from '@ai-sdk/harness-opencode-stdio';
import { expect, it } from 'vitest';
import { askAndDecide, bash, createRig, metadataOf, task, viaJson } from './rig.ts';

it('holds a turn with no cap until a host returns', { tags: 'smoke' }, async () => {
  const rig = await createRig({ ownSandbox: true, settings: { idleTimeoutMs: 500 } });
  rig.model.otherwise(() => ({ toolCalls: [bash(`echo ${rig.model.requests.length}`)] }));
  const session = await rig.open();
  await rig.agent.stream({ session, prompt: 'Go' });
  await expect.poll(() => rig.model.requests.length).toBeGreaterThan(0);
  const continueFrom = viaJson(await session.suspendTurn());
  await expect.poll(() => rig.processes()).toEqual([]);

  expect(await readStatus({ sandboxSession: rig.sandbox, sessionId: 'main' })).toMatchObject({
    state: 'waiting',
    waitingFor: [{ type: 'host' }],
  });
  rig.model.script('Done.');
  expect((await rig.proceed(await rig.open({ continueFrom }))).text).toBe('Done.');
});

it('keeps thirty subagents within one call of maxCostUsd', async () => {
  const rig = await createRig({ settings: { maxCostUsd: 1 } });
  rig.model.script({ toolCalls: Array.from({ length: 30 }, (_, at) => task(`Task ${at}`)) });
  // That is $0.30 at this model's price.
  const usage = { input_tokens: 100_000, output_tokens: 0 };
  rig.model.otherwise(() => ({ content: 'Helped.', usage, delayMs: 50 }));

  const turn = await rig.ask(await rig.open(), 'Go');

  expect(turn.finish.rawFinishReason).toBe('max-cost');
  expect(turn.cost).toBeLessThan(1.3);
});

it('shows no cost for a model with no prices', async () => {
  const rig = await createRig({
    agent: { model: 'anthropic/unpriced', permissionMode: 'allow-reads' },
    settings: { openCodeConfig: { provider: { anthropic: { models: { unpriced: {} } } } } },
  });
  rig.model.script({ toolCalls: [bash('true')] }, 'Done.');
  const session = await rig.open();

  const turn = await askAndDecide(rig, session, 'Go');

  const shown = [
    ...[...turn.steps, turn.finish].map(metadataOf),
    ...(await readHistory({ session })).slice(-1),
    await readStatus({ session }),
  ];
  expect(shown.map(each => each?.costUsd)).toEqual(shown.map(() => undefined));
  expect(metadataOf(turn.steps.at(-1)).context.usedTokens).toBeGreaterThan(0);
});
