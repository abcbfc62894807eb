import { OpenCodeStdioModelError } from '@ai-sdk/harness-opencode-stdio';
import { APICallError } from '@ai-sdk/provider';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { Output, wrapLanguageModel } from 'ai';
import { expect, it, vi } from 'vitest';
import { createMockModel, say, use } from './mock-model.ts';
import { approve, createRig, metadataOf, PIXEL, UPLINKS, viaJson, watch } from './rig.ts';

const never = new Promise(() => undefined);
const rigFor = (languageModel, { settings, agent, ...options } = {}) =>
  createRig({
    ...options,
    settings: { auth: undefined, languageModel, ...settings },
    agent: { model: undefined, ...agent },
  });
const apiError = (statusCode, message) =>
  new APICallError({
    statusCode,
    message,
    url: '',
    requestBodyValues: {},
    responseHeaders: { 'retry-after-ms': '1' },
  });
const lastPrompt = model => JSON.stringify(model.doStreamCalls.at(-1).prompt);

it.each([
  ['v3', 'files', { data: PIXEL }],
  ['v4', 'stdin', { data: { type: 'data', data: PIXEL } }],
])('runs every kind of turn on a model of spec %s, over %s', async (spec, uplink, image) => {
  const content = 'a "quoted", line\n'.repeat(3);
  const replies = [
    [
      { type: 'custom', kind: 'a.b' },
      say('Hm.', 'reasoning', { mock: { signature: 'SIGNED' } }),
      say('Writing.'),
      use('write', { filePath: 'a.txt', content }),
    ],
    [use('task', { description: 'Help', prompt: 'Help', subagent_type: 'general' })],
    'Helped.',
    'Done.',
    'A summary.',
    [use('StructuredOutput', { value: [1] })],
    ...[1, 2, 3, 4, 5].map(n => [use('bash', { command: `echo ${n}` })]),
  ];
  const model = createMockModel(replies, { spec });
  const settings = { maxCostUsd: 0.009, modelInfo: { prices: { input: 1, output: 10 } } };
  const rig = await rigFor(model, { uplink, settings, agent: { headers: { 'x-team': 'blue' } } });
  const session = await rig.open();

  const turn = await rig.ask(session, [
    { type: 'image', image: PIXEL },
    { type: 'file', mediaType: 'application/pdf', data: Buffer.from('%PDF') },
  ]);

  expect(turn).toMatchObject({
    error: undefined,
    text: 'Writing.Done.',
    reasoning: 'Hm.',
    cost: expect.closeTo(0.008, 6),
  });
  expect([turn.finish.totalUsage.inputTokens, turn.steps[0].response.modelId]).toEqual([
    4000,
    'mock-provider/mock-model-id',
  ]);
  expect(rig.read('a.txt')).toBe(content);
  const [first] = model.doStreamCalls;
  expect(first.prompt.at(-1).content).toMatchObject([
    { mediaType: 'image/png', ...image },
    { mediaType: 'application/pdf' },
  ]);
  expect([first.headers, first.maxOutputTokens]).toEqual([{ 'x-team': 'blue' }, 8192]);
  expect(lastPrompt(model)).toMatch(/SIGNED.*Helped/);

  for (const { toolCallId, input } of turn.calls) {
    const parts = turn.parts.filter(({ id }) => id === toolCallId);
    expect([parts[0].type, parts.at(-1).type]).toEqual(['tool-input-start', 'tool-input-end']);
    expect(JSON.parse(parts.map(({ delta = '' }) => delta).join(''))).toEqual(input);
  }
  const order = turn.parts.map(({ type }) => type);
  expect(order.indexOf('text-delta')).toBeLessThan(order.indexOf('tool-input-start'));

  await session.compact();
  const structured = await rig.ask(session, 'JSON', {
    by: rig.createAgent({ output: Output.json() }),
  });
  expect([structured.text, lastPrompt(model)]).toEqual([
    '[1]',
    expect.stringContaining('A summary.'),
  ]);
  expect((await rig.ask(session, 'Work')).finish.rawFinishReason).toBe('max-cost');
});

it("retries a rate limit, compacts after an overflow, and gives the model's own error as the cause", async () => {
  const [denied, blocked] = [apiError(401, 'Bad key'), new Error('The guardrail says no')];
  // As the Gateway's errors are: with a status, but no APICallError.
  const limited = Object.assign(new Error('Wait'), {
    statusCode: 429,
    isRetryable: true,
    responseHeaders: { 'retry-after': '0' },
  });
  const model = createMockModel([
    apiError(429, 'Wait'),
    limited,
    'One.',
    apiError(400, 'prompt is too long: 300000 tokens > 200000 maximum'),
    'A summary.',
    'Two.',
    denied,
    [say('Half'), { type: 'error', error: blocked }],
  ]);
  const rig = await rigFor(model);
  const session = await rig.open();

  expect((await rig.ask(session, 'Hi')).text).toBe('One.');
  expect([(await rig.ask(session, 'Hi')).text, lastPrompt(model)]).toEqual([
    'Two.',
    expect.stringContaining('A summary.'),
  ]);
  const { error } = await rig.ask(session, 'Hi');
  expect([OpenCodeStdioModelError.isInstance(error), error.statusCode]).toEqual([true, 401]);
  expect(error.cause).toBe(denied);
  expect((await rig.ask(session, 'Hi')).error.cause).toBe(blocked);
});

it("gives a function the turn's model and those of the agents", async () => {
  const task = use('task', { description: 'Review', prompt: 'Review', subagent_type: 'reviewer' });
  const models = {
    'my:big': createMockModel([[task], 'Done.']),
    'my:small': createMockModel(['Fine.']),
  };
  const openCodeConfig = {
    agent: { reviewer: { mode: 'subagent', description: 'Reviews', model: 'my:small' } },
  };
  const rig = await rigFor(id => models[id], {
    settings: { openCodeConfig },
    agent: { model: 'my:big' },
  });

  expect((await rig.ask(await rig.open(), 'Go')).text).toBe('Done.');
  expect(Object.values(models).map(model => model.doStreamCalls.length)).toEqual([2, 1]);
});

it.each(UPLINKS)(
  'streams input live, aborts the model, and retries when its host has died, over %s',
  async uplink => {
    const [start, ...rest] = use('bash', { command: 'never' });
    const model = createMockModel([
      [start, rest[0], never],
      [say('Half').slice(0, 2), never],
      'Whole.',
    ]);
    const rig = await rigFor(model, { uplink });
    let session = await rig.open();
    const controller = new AbortController();
    const aborted = watch(
      await rig.agent.stream({ session, prompt: 'Hi', abortSignal: controller.signal }),
    );
    await expect.poll(() => aborted.parts.at(-1)?.type).toBe('tool-input-delta');
    controller.abort();
    await aborted.done;
    await expect.poll(() => model.doStreamCalls[0].abortSignal.aborted).toBe(true);

    const cut = watch(await rig.agent.stream({ session, prompt: 'Hi' }));
    await expect.poll(cut.text).toBe('Half');
    // To the daemon, a host that another displaces has died.
    session = await rig.rejoin();

    const end = await rig.proceed(session);
    expect([end.steps.map(step => step.finishReason), await end.result.text]).toEqual([
      ['error', 'stop'],
      'Whole.',
    ]);
  },
);

it(
  'fixes a bug on a model with middleware, with approvals and a suspend, in a sandbox with no network',
  { tags: 'smoke' },
  async context => {
    requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
    const rest = Promise.withResolvers();
    const [opening, ...others] = [say('one ').slice(0, 2), rest.promise, say('two').slice(1)];
    const transformParams = vi.fn(({ params }) => params);
    const model = wrapLanguageModel({
      middleware: { specificationVersion: 'v4', transformParams },
      model: createMockModel([
        [opening, ...others, use('edit', { filePath: 'add.js', oldString: '-', newString: '+' })],
        [use('bash', { command: 'node add.js' })],
        ' fixed',
      ]),
    });
    const sandbox = {
      isolation: 'bubblewrap',
      network: false,
      readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths,
    };
    const rig = await rigFor(model, { sandbox, agent: { permissionMode: 'allow-edits' } });
    let session = await rig.open();
    await rig.sandbox.writeTextFile({
      path: `${rig.workDir}/add.js`,
      content: 'console.log(2 - 3)',
    });

    const stream = watch(await rig.agent.stream({ session, prompt: 'Fix it' }));
    await expect.poll(stream.text).toBe('one ');
    const suspending = session.suspendTurn();
    const first = await stream.done;
    rest.resolve();
    session = await rig.open({ continueFrom: viaJson(await suspending) });
    const paused = await rig.proceed(session);
    const end = await rig.proceed(session, approve(paused.approvals[0]));

    expect([first.text + paused.text + end.text, metadataOf(end.finish).redriven]).toEqual([
      'one two fixed',
      false,
    ]);
    expect(end.results[0].output.output).toMatch(/^5\n/);
    expect(transformParams).toHaveBeenCalledTimes(3);
  },
);
