import { MockLanguageModelV4 } from 'ai/test';
import { expect, it } from 'vitest';
import { parseSettings } from '../../opencode-stdio-settings.ts';
import { HOST_MODEL_URL } from '../../protocol/host-model.ts';
import { createLanguageModelBackend } from './language-model-backend.ts';
import { routeModels } from '../routing/router.ts';

const prompt = [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }];
const createModel = (identity, stream = ReadableStream.from([])) =>
  new MockLanguageModelV4({ ...identity, doStream: () => Promise.resolve({ stream }) });
const route = (settings, model) =>
  routeModels({ settings: parseSettings(settings), env: {}, model });

function ask(
  model,
  options,
  {
    provider = 'mock-provider',
    alias = 'mock-model-id@host',
    signal = new AbortController().signal,
  } = {},
) {
  const request = {
    provider,
    url: `${HOST_MODEL_URL}/${alias}`,
    headers: { cookie: 'theirs' },
    body: JSON.stringify(options),
  };
  return createLanguageModelBackend(route({ languageModel: model }).routes).respond(
    request,
    signal,
  );
}

it.each([
  [{ prompt }, 'another@host'],
  [{ prompt: 'Hi' }],
  [{ prompt, providerOptions: { gateway: { models: ['a/costly'] } } }],
  [{ prompt, providerOptions: { compatible: { model: 'costly' } } }],
  [{ prompt, tools: [{ type: 'provider', id: 'anthropic.web_search', name: 'search', args: {} }] }],
  [
    {
      prompt: [
        {
          role: 'user',
          content: [{ type: 'file', mediaType: 'a/b', data: { url: 'file:///etc/passwd' } }],
        },
      ],
    },
  ],
])('refuses the call %j', async (options, alias) => {
  const model = createModel();
  expect((await ask(model, options, { alias })).status).toBe(403);
  expect(model.doStreamCalls).toEqual([]);
});

it('passes on no header from the sandbox', async () => {
  const model = createModel();
  await ask(model, { prompt, headers: { authorization: 'theirs' } });
  expect(model.doStreamCalls).toEqual([{ prompt, headers: {}, abortSignal: expect.anything() }]);
});

it('reads the stream only as fast as it is taken, and cancels one that ignores the abort', async () => {
  const controller = new AbortController();
  const cancelled = Promise.withResolvers();
  let pulls = 0;
  const pull = stream => (pulls++, stream.enqueue({ type: 'text-delta', id: 'a', delta: 'x' }));
  const model = createModel({}, new ReadableStream({ pull, cancel: cancelled.resolve }));

  await (await ask(model, { prompt }, controller)).body.next();
  await new Promise(setImmediate);
  controller.abort();
  await cancelled.promise;

  expect(pulls).toBeLessThan(10);
});

it.each([
  ['anthropic.messages', 'claude-sonnet-4-5', 'anthropic', undefined],
  ['gateway', 'openai/gpt-5', 'vercel', undefined],
  ['googleVertex.anthropic.messages', 'm', 'google-vertex-anthropic', 128_000],
  ['googleVertex.anthropic.messages', 'claude-sonnet-5-5', 'google-vertex-anthropic', undefined],
  [
    'bedrock',
    'arn:aws:bedrock:r:1:inference-profile/us.anthropic.claude-sonnet-4-6',
    'amazon-bedrock',
    undefined,
  ],
  ['google.vertex.chat', 'm', 'google-vertex', 128_000],
  ['my.chat', 'm', 'my', 128_000],
])(
  'finds %s %s under %s, and assumes a size only if it is not there',
  (provider, modelId, id, context) => {
    const [{ config, ...found }] = route({
      languageModel: createModel({ provider, modelId }),
    }).routes;
    expect(found.id).toBe(id);
    expect(config.models[modelId]?.limit?.context).toBe(context);
  },
);

it.each([
  [{ languageModel: createModel() }, 'a/b', /the agent's `model` \("a\/b"\) would be ignored/],
  [{ languageModel: () => createModel() }, undefined, /needs a `model`/],
  [{ languageModel: () => undefined }, 'a/b', /gave no model for "a\/b"/],
  [{ languageModel: 'openai/gpt-5' }, undefined, /belongs in the agent's `model`/],
  [
    { languageModel: createModel(), auth: 'openai', modelTransport: 'sandbox' },
    undefined,
    /`auth` has no meaning.*`modelTransport` has no/,
  ],
  [
    { languageModel: createModel(), openCodeConfig: { agent: { a: { model: 'a/b' } } } },
    undefined,
    /`openCodeConfig.agent.a.model`/,
  ],
  [
    { languageModel: createModel(), modelInfo: () => ({ context: 1 }) },
    undefined,
    /`modelInfo.context` is wrong/,
  ],
])('names what is wrong with the settings (%#)', (settings, model, message) => {
  expect(() => route(settings, model)).toThrow(message);
});

it('keeps a key that a refusal quotes on the host', async () => {
  const message = 'Incorrect API key provided: sk-proj-0a1b2c3d4e5f6g7h.';
  const error = Object.assign(new Error(message), { statusCode: 401, responseBody: message });
  const model = new MockLanguageModelV4({ doStream: () => Promise.reject(error) });
  const backend = createLanguageModelBackend(route({ languageModel: model }).routes);
  const request = {
    provider: 'mock-provider',
    url: `${HOST_MODEL_URL}/mock-model-id@host`,
    body: JSON.stringify({ prompt }),
  };

  const sent = JSON.parse(
    (await backend.respond(request, new AbortController().signal)).body[0],
  ).error;

  expect([sent.message, sent.responseBody]).toEqual(
    Array(2).fill(expect.stringMatching(/key provided: \[redacted]\.$/)),
  );
  expect(backend.causeOf(sent.message)).toBe(error);
});

it("passes on the retry-after that the Gateway's error keeps in its cause", async () => {
  const cause = { responseHeaders: { 'retry-after': '7' } };
  const error = Object.assign(new Error('Wait', { cause }), { statusCode: 429 });
  const model = new MockLanguageModelV4({ doStream: () => Promise.reject(error) });
  const sent = JSON.parse((await ask(model, { prompt })).body[0]).error;
  expect(sent.responseHeaders).toEqual({ 'retry-after': '7' });
});

it.each([
  [{ 'image/*': [/^https:/] }, { type: 'file', data: { type: 'url' } }],
  [{}, { type: 'text', text: expect.stringContaining('cannot open: https://files.invalid/a') }],
])(
  'gives a model that supports %o the link from the sandbox as %o',
  async (supportedUrls, part) => {
    const model = createModel({ supportedUrls });
    const content = [
      { type: 'file', mediaType: 'image/png', data: { url: 'https://files.invalid/a' } },
    ];
    await ask(model, { prompt: [{ role: 'user', content }] });
    expect(model.doStreamCalls[0].prompt[0].content).toMatchObject([part]);
  },
);

it("gives a package its options under its own name, where the catalogue's differs", async () => {
  const model = createModel({ provider: 'fireworks.chat' });
  const options = { reasoningEffort: 'high' };
  const call = { prompt, providerOptions: { 'fireworks-ai': options } };
  await ask(model, call, { provider: 'fireworks-ai' });
  expect(model.doStreamCalls[0].providerOptions.fireworks).toEqual(options);
});
