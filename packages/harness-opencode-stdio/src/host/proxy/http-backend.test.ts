import { startScriptedModel } from '@ai-sdk/test-kit';
import { afterAll, expect, it } from 'vitest';
import { createHttpBackend } from './http-backend.ts';

const model = await startScriptedModel();
afterAll(() => model.stop());
const base = `${model.url}/v1`;
const route = {
  id: 'p',
  endpoints: [{ baseUrl: base, keyHeader: 'x-api-key' }],
  key: { variable: 'KEY', value: 'real' },
  config: { options: { queryParams: { 'api-version': '1' } } },
  configuredModels: { m: { headers: { 'X-Team': 'blue', 'X-Zone': '{env:ZONE}' } } },
  env: {},
  headers: {},
};
const send = changes =>
  createHttpBackend([route]).respond(
    { provider: 'p', method: 'POST', url: `${base}/messages`, headers: {}, body: '{}', ...changes },
    new AbortController().signal,
  );

it.each([
  { provider: 'other' },
  { method: 'GET' },
  ...[
    '/files',
    '/messages/batches',
    '/messages?x=1',
    '/messages?api-version=2',
    '/../v2/messages',
    '/messages/../keys',
    '2/messages',
    '/models/../x:generateContent',
    '/model/../converse-stream',
  ].map(path => ({ url: base + path })),
])('refuses %j', async changes => {
  const before = model.requests.length;
  expect((await send(changes)).status).toBe(403);
  expect(model.requests).toHaveLength(before);
});

it('sets the auth headers itself, and drops those that the sandbox chose', async () => {
  model.script('Hi');
  const headers = {
    'x-api-key': 'theirs',
    authorization: 'Bearer theirs',
    cookie: 'theirs',
    'x-forwarded-host': 'theirs',
    'anthropic-beta': 'b',
  };

  expect((await send({ headers })).status).toBe(200);

  expect(model.requests.at(-1).headers).toMatchObject({
    'x-api-key': 'real',
    'anthropic-beta': 'b',
  });
  expect(JSON.stringify(model.requests.at(-1).headers)).not.toContain('theirs');
});

it("passes on the query that the provider's config has", async () => {
  model.script('Hi');
  expect((await send({ url: `${base}/chat/completions?api-version=1` })).status).toBe(200);
  expect(model.requests.at(-1).path).toBe('/v1/chat/completions?api-version=1');
});

it("passes on the session header that OpenCode's own service needs", async () => {
  model.script('Hi');
  await send({ headers: { 'x-opencode-session': 'ses_1' } });
  expect(model.requests.at(-1).headers['x-opencode-session']).toBe('ses_1');
});

it.each([
  ['x-team', 'blue', 'blue'],
  ['x-team', 'red', undefined],
  ['x-zone', 'any', 'any'],
])("passes on %s: %s only if a model's config can give that", async (name, value, expected) => {
  model.script('Hi');
  await send({ headers: { [name]: value } });
  expect(model.requests.at(-1).headers[name]).toBe(expected);
});
