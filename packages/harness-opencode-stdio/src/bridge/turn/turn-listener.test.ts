import { describe, expect, it } from 'vitest';
import { readHistory, readStatus } from '../../index.ts';
import { approve, bash, createMemoryRig } from '../../testing/memory-rig.ts';

const metadataOf = part => part.providerMetadata['opencode-stdio'];

describe("a step's context", () => {
  it("is that of the main conversation's response, without subagents", async () => {
    const rig = createMemoryRig({
      replies: [
        { calls: [{ tool: 'task', input: { prompt: 'Help' } }], inputTokens: 100 },
        { text: 'Helped.', inputTokens: 9000 },
        { text: 'Done.', inputTokens: 200 },
      ],
    });
    const turn = await rig.finish((await rig.open()).ask('Go'));
    expect(turn.of('finish-step').map(step => metadataOf(step).context)).toEqual([
      { usedTokens: 100, limitTokens: 200_000 },
      { usedTokens: 200, limitTokens: 200_000 },
    ]);
  });

  it('is in the status while the step waits for an approval', async () => {
    const rig = createMemoryRig({
      replies: [{ calls: [bash('ls')], inputTokens: 123 }],
      agent: { permissionMode: 'allow-reads' },
    });
    await rig.finish((await rig.open()).ask('Go'));
    const { context } = await rig.time.settle(readStatus(rig.outside()));
    expect(context.usedTokens).toBe(123);
  });
});

it.each([
  ['git push', { askedByRule: true }],
  ['git status', { allowPatterns: ['git status *'] }],
])('says in the approval request why %s is asked about', async (command, hints) => {
  const rig = createMemoryRig({
    replies: [{ calls: [bash(command)] }],
    settings: { rules: [{ action: 'ask', tool: 'bash', match: 'git push *' }] },
    agent: { permissionMode: 'allow-reads' },
  });
  const { approval } = await rig.finish((await rig.open()).ask('Go'));
  expect(metadataOf(approval.toolCall)).toEqual(hints);
});

describe('a model with no prices', () => {
  async function open(options) {
    const rig = createMemoryRig(options);
    rig.sandbox.isUnpriced = true;
    return { rig, host: await rig.open() };
  }

  it.each([1000, 0])(
    'has no cost anywhere when its server reports %i tokens',
    async inputTokens => {
      const { rig, host } = await open({
        replies: [
          { calls: [bash('ls')], inputTokens },
          { text: 'Done.', inputTokens },
        ],
        agent: { permissionMode: 'allow-reads' },
      });
      const paused = await rig.finish(host.ask('Go'));
      const end = await rig.finish(host.proceed(approve(paused.approval)));
      const [turn] = await rig.time.settle(readHistory(host));

      const shown = [...end.of('finish-step'), ...end.of('finish')].map(metadataOf);
      expect([...shown, turn].map(({ costUsd }) => costUsd)).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
    },
  );

  it("makes a turn's cost unknown by compacting after it", async () => {
    const rig = createMemoryRig({ replies: ['Hello.', 'A summary.'] });
    const host = await rig.open();
    await rig.finish(host.ask('Hi'));
    rig.sandbox.isUnpriced = true;
    await rig.time.settle(host.session.compact());
    expect((await rig.time.settle(readHistory(host)))[0].costUsd).toBeUndefined();
  });
});

describe("a provider's refusal", () => {
  const refusal = { refusal: 'That is against the policy.' };

  it('fails the turn with the explanation', async () => {
    const rig = createMemoryRig({ replies: [refusal] });
    const { error } = await rig.finish((await rig.open()).ask('Forbidden'));
    expect(error.message).toContain('That is against the policy.');
  });

  it.each([
    ['the prompt', [refusal]],
    ["a tool's result", [{ calls: [bash('Forbidden')] }, refusal]],
  ])('of %s takes only that turn out of later requests', async (_what, replies) => {
    const rig = createMemoryRig({ replies: ['Hello.', ...replies, 'Fine.'] });
    const host = await rig.open();
    for (const prompt of ['Earlier', 'Forbidden', 'Later']) await rig.finish(host.ask(prompt));
    expect(rig.requests.at(-1)).toMatch(/Earlier.*Hello.*Later/);
    expect(rig.requests.at(-1)).not.toContain('Forbidden');
  });

  it('also takes out an earlier prompt that the provider saw for the first time', async () => {
    const error = { name: 'APIError', data: { message: 'Slow down', statusCode: 429 } };
    const rig = createMemoryRig({ replies: [{ error }, refusal, 'Fine.'] });
    const host = await rig.open();
    for (const prompt of ['Forbidden', 'Again', 'Later']) await rig.finish(host.ask(prompt));
    expect(rig.requests.at(-1)).not.toContain('Forbidden');
  });
});
