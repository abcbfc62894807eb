import { afterEach, expect, it, vi } from 'vitest';
import { resolveRouting } from './routing.ts';
import { parseSettings } from '../../opencode-stdio-settings.ts';

const ALL = {
  AI_GATEWAY_API_KEY: 'g',
  ANTHROPIC_API_KEY: 'a',
  OPENAI_API_KEY: 'o',
  GEMINI_API_KEY: 'm',
};
const routing = (settings, model) => resolveRouting(parseSettings(settings), model);
const summary = ({ providerId, modelId, routes }) => [
  providerId,
  modelId,
  ...routes.map(({ key }) => key?.value),
];

afterEach(() => vi.unstubAllEnvs());

it.each([
  ['auto', 'openai/gpt-5', ['openai', 'gpt-5', 'g']],
  ['ai-gateway', undefined, ['anthropic', undefined, 'g']],
  ['anthropic', 'claude-sonnet-4-5', ['anthropic', 'claude-sonnet-4-5', 'a']],
  ['openai', undefined, ['openai', undefined, 'o']],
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
  ['http://h/v1beta/openai/', 'http://h/v1beta/openai'],
])('reads the base URL %j as %s', (given, expected) => {
  const auth = { OPENAI_API_KEY: 'o', OPENAI_BASE_URL: given };
  expect(routing({ auth }).routes[0].baseUrl).toBe(expected);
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
