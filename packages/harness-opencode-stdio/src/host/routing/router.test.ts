import { afterEach, expect, it, vi } from 'vitest';
import { routeModels } from './router.ts';
import { readEnvironment } from '../../opencode-stdio-auth.ts';
import { parseSettings } from '../../opencode-stdio-settings.ts';

const ALL = {
  AI_GATEWAY_API_KEY: 'g',
  ANTHROPIC_API_KEY: 'a',
  OPENAI_API_KEY: 'o',
  GEMINI_API_KEY: 'm',
};
function routing(given, model, project) {
  const settings = parseSettings(given);
  return routeModels({ settings, ...readEnvironment(settings), model, project });
}
const summary = ({ providerId, modelId, routes }) => [
  providerId,
  modelId,
  ...routes.map(({ key }) => key?.value),
];

afterEach(() => vi.unstubAllEnvs().unstubAllGlobals());

it.each([
  ['auto', 'openai/gpt-5', ['openai', 'gpt-5', 'g']],
  ['ai-gateway', undefined, ['anthropic', undefined, 'g']],
  ['anthropic', 'claude-sonnet-4-5', ['anthropic', 'claude-sonnet-4-5', 'a']],
  ['openai', undefined, ['openai', undefined, 'o']],
  ['direct', 'openai/gpt-5', ['openai', 'gpt-5', 'o']],
  ['direct', 'anthropic/claude-sonnet-4.5', ['anthropic', 'claude-sonnet-4-5', 'a']],
  ['auto', 'xai/grok-4', ['vercel', 'spacexai/grok-4', 'g']],
  [
    { VERCEL_OIDC_TOKEN: 'v', OPENROUTER_API_KEY: 'r' },
    'openrouter/a/b',
    ['openrouter', 'a/b', 'r'],
  ],
  [{ OPENAI_API_KEY: 'mine', ANTHROPIC_API_KEY: '' }, undefined, ['openai', undefined, 'mine']],
  [{ OPENAI_API_KEY: 'mine', ANTHROPIC_API_KEY: 'a' }, 'gpt-5', ['openai', 'gpt-5', 'mine']],
  [{ GEMINI_API_KEY: 'mine' }, 'google/gemini-2.5-pro', ['google', 'gemini-2.5-pro', 'mine']],
])('with auth %j routes %s', (auth, model, expected) => {
  for (const [name, value] of Object.entries(ALL)) vi.stubEnv(name, value);
  expect(summary(routing({ auth }, model))).toEqual(expected);
});

it("adds the providers of the user's own agents, and leaves a configured one off the Gateway", () => {
  const openCodeConfig = {
    model: 'local/m',
    agent: { reviewer: { model: 'openai/gpt-5' }, tester: { model: 'openai/gpt-4o' } },
    provider: { local: { options: { baseURL: 'http://127.0.0.1:1', apiKey: 'l' } } },
  };
  expect(summary(routing({ auth: ALL, openCodeConfig }))).toEqual(['local', 'm', 'l', 'g']);
});

it.each([
  ['http://h', 'http://h/v1'],
  ['http://h/', 'http://h/v1'],
  ['http://h/v1', 'http://h/v1'],
  [' http://h/v1/\r', 'http://h/v1'],
  ['http://h/proxy', 'http://h/proxy/v1'],
  ['http://h/v1/acct/gw/anthropic', 'http://h/v1/acct/gw/anthropic/v1'],
  ['http://h/v1beta/openai/', 'http://h/v1beta/openai'],
])('reads the base URL %j as %s', (given, expected) => {
  const auth = { OPENAI_API_KEY: 'o', OPENAI_BASE_URL: given };
  expect(routing({ auth }).routes[0].endpoints[0].baseUrl).toBe(expected);
});

it.each([
  [
    { auth: { OPENAI_API_KEY: 'o', OPENAI_BASE_URL: 'localhost:80' } },
    undefined,
    /OPENAI_BASE_URL must be a URL/,
  ],
  [{ auth: 'anthropic' }, 'openai/gpt-5', /`auth` is 'anthropic'/],
  [{ auth: {} }, 'opencode/big-pickle', /No credentials were found for opencode/],
  [{ auth: {} }, 'constructor/x', /no provider "constructor"/],
  [{ auth: { OPENAI_API_KEY: 'two\nlines' } }, undefined, /OPENAI_API_KEY holds/],
  [
    { auth: {}, openCodeConfig: { provider: { p: { options: { apiKey: '{env:NOPE}' } } } } },
    undefined,
    /\{env:NOPE\}, which is not set/,
  ],
])('explains %j with %s', (settings, model, message) => {
  expect(() => routing(settings, model)).toThrow(message);
});

it("takes a Vercel Function's token from its request, unless the provider has a key", () => {
  for (const name of [...Object.keys(ALL), 'VERCEL_OIDC_TOKEN', 'ANTHROPIC_AUTH_TOKEN'])
    vi.stubEnv(name, undefined);
  const context = { headers: { 'x-vercel-oidc-token': 'from-request' } };
  vi.stubGlobal(Symbol.for('@vercel/request-context'), { get: () => context });
  expect(summary(routing({}))).toEqual(['anthropic', undefined, 'from-request']);
  expect(() => routing({ auth: {} })).toThrow(/No credentials/);

  vi.stubEnv('OPENAI_API_KEY', 'o');
  expect(summary(routing({}, 'openai/gpt-5')).at(-1)).toBe('o');
  expect(summary(routing({ auth: 'ai-gateway' }, 'openai/gpt-5')).at(-1)).toBe('from-request');
});

it("takes the address of @ai-sdk/gateway, and keeps the user's entry for a model at the Gateway", () => {
  const auth = { AI_GATEWAY_API_KEY: 'g', AI_GATEWAY_BASE_URL: 'http://h/v4/ai/' };
  const limit = { context: 1000, output: 10 };
  const openCodeConfig = { provider: { xai: { models: { new: { limit } } } } };
  expect(routing({ auth }).routes[0].endpoints[0].baseUrl).toBe('http://h/v1');
  expect(routing({ auth, openCodeConfig }, 'xai/new').routes[0].config.models).toMatchObject({
    'spacexai/new': { limit, provider: { api: 'http://h/v1' } },
  });
});

it("sends OpenAI's organisation and project", () => {
  const auth = { OPENAI_API_KEY: 'o', OPENAI_ORGANIZATION: 'org', OPENAI_PROJECT: 'proj' };
  expect(routing({ auth }).routes[0].headers).toEqual({
    'OpenAI-Organization': 'org',
    'OpenAI-Project': 'proj',
  });
});

it("expands {env:…} in a model and in a provider's api", () => {
  const auth = { MAIN: 'own/big', SMALL: 'own/small', URL: 'http://127.0.0.1:1/v1' };
  const openCodeConfig = {
    model: '{env:MAIN}',
    agent: { explore: { model: '{env:SMALL}' } },
    provider: { own: { npm: '@ai-sdk/openai-compatible', api: '{env:URL}' } },
  };
  const { modelId, agentModels, routes } = routing({ auth, openCodeConfig });
  expect(modelId).toBe('big');
  expect(agentModels.get('explore')).toBe('own/small');
  expect(routes[0].endpoints[0].baseUrl).toBe(auth.URL);
});

const own = { id: 'own', isComplete: true, hasAddress: true, unsetVariables: [] };
const projectWith = changes => ({ agentModels: [], providers: [], ...changes });
const KEYS = { ANTHROPIC_API_KEY: 'a', OPENAI_API_KEY: 'o' };

it.each([
  [{}, undefined, { model: 'own/m', providers: [own] }, ['own', 'm', undefined]],
  [KEYS, undefined, { model: 'anthropic/x' }, ['anthropic', 'x', 'a']],
  [KEYS, 'openai/gpt-5', { model: 'anthropic/x' }, ['openai', 'gpt-5', 'o']],
  [ALL, 'anthropic/x', { agentModels: ['openai/gpt-5'] }, ['vercel', 'anthropic/x', 'g', 'g']],
])('with auth %j and the model %s, routes the project %j', (auth, model, project, expected) => {
  expect(summary(routing({ auth }, model, projectWith(project)))).toEqual(expected);
});

it.each([
  [{ model: 'openai/gpt-5' }, /would not otherwise use its credentials for openai/],
  [{ agentModels: ['openai/gpt-5'] }, /would not otherwise use its credentials for openai/],
  [{ model: 'own/m', providers: [{ ...own, unsetVariables: ['K'] }] }, /"own" needs K/],
])("keeps the host's other credentials from the project %j", (project, message) => {
  expect(() => routing({ auth: KEYS }, undefined, projectWith(project))).toThrow(message);
});

const entryOf = ({ routes, modelId }) => routes[0].config.models[modelId];

it("takes a model's own address and key header from the catalogue", () => {
  const openCodeConfig = { agent: { small: { model: 'opencode/free' } } };
  const { routes } = routing(
    { auth: { OPENCODE_API_KEY: 'z' }, openCodeConfig },
    'opencode/claude',
  );
  expect(routes[0].endpoints).toEqual([
    { baseUrl: 'http://zen.invalid/anthropic/v1', keyHeader: 'x-api-key' },
    { baseUrl: 'http://zen.invalid/v1', keyHeader: 'authorization' },
  ]);
});

it("sends a model that the Gateway's catalogue lacks to its own provider, if that has a key", () => {
  const model = 'google/gemini-pro-latest';
  expect(summary(routing({ auth: ALL }, model))).toEqual(['google', 'gemini-pro-latest', 'm']);
  expect(summary(routing({ auth: { AI_GATEWAY_API_KEY: 'g' } }, model))).toEqual([
    'vercel',
    model,
    'g',
  ]);
});

it('says that the limits of a model are guessed, until both are given', () => {
  const warningsOf = modelInfo => routing({ auth: ALL, modelInfo }, 'acme/new').warnings;
  expect(warningsOf()).toEqual([
    expect.stringMatching(/"vercel\/acme\/new".*guessed.*128000.*8192/),
  ]);
  expect(warningsOf({ contextTokens: 50_000 })).toEqual([expect.stringMatching(/50000.*8192/)]);
  expect(warningsOf({ contextTokens: 50_000, outputTokens: 100 })).toEqual([]);
  expect(routing({ auth: ALL }, 'xai/grok-4').warnings).toEqual([]);
});

it.each([
  ['gpt-5', { contextTokens: 32_768 }, { context: 32_768, input: 0, output: 8192 }],
  ['gpt-5', { contextTokens: 200_000 }, { context: 200_000, input: 0 }],
  ['gpt-5', { contextTokens: 9000, outputTokens: 8000 }, { context: 9000, input: 0, output: 8000 }],
  ['gpt-4o', { contextTokens: 32_768 }, { context: 32_768, input: 0 }],
  ['gpt-4', undefined, { output: 2048 }],
])('leaves room for a conversation with %s and %j', (model, modelInfo, limit) => {
  expect(entryOf(routing({ auth: KEYS, modelInfo }, model)).limit).toEqual(limit);
});

it('has OpenCode offer a deprecated model, and leaves the entry of another untouched', () => {
  expect(entryOf(routing({ auth: KEYS }, 'claude-old'))).toEqual({ status: 'active' });
  expect(entryOf(routing({ auth: KEYS }, 'claude-sonnet-4-5'))).toBeUndefined();
});

it("finds the catalogue's entry of a model that config gives another name", () => {
  const openCodeConfig = { provider: { openai: { models: { small: { id: 'gpt-4' } } } } };
  const routed = routing({ auth: KEYS, openCodeConfig }, 'openai/small');
  expect(entryOf(routed).limit).toEqual({ output: 2048 });
  expect(routed.warnings).toEqual([]);
});

it.each([
  [{}, [expect.stringMatching(/"own\/m".*guessed.*no bound.*32000/)]],
  [{ limit: { context: 50_000 } }, [expect.stringMatching(/guessed.*50000.*12500/)]],
  [{ limit: { context: 50_000, output: 100 } }, []],
])("says whether the limits of the user's own model %j are guessed", (m, warnings) => {
  const provider = { own: { options: { baseURL: 'http://h' }, models: { m } } };
  expect(routing({ auth: {}, openCodeConfig: { provider } }, 'own/m').warnings).toEqual(warnings);
});

it('says that `modelInfo` is not used for a model that OpenCode chooses', () => {
  expect(routing({ auth: KEYS, modelInfo: { contextTokens: 9000 } }).warnings).toEqual([
    expect.stringMatching(/`modelInfo` is not used.*`model`/),
  ]);
});
