import { afterEach, expect, it, vi } from 'vitest';
import { parseSettings } from '../../opencode-stdio-settings.ts';
import { routeModels } from '../routing/router.ts';
import { Credentials } from './credentials.ts';

const auth = { ANTHROPIC_API_KEY: 'real-key' };
const AWS = { AWS_ACCESS_KEY_ID: 'real-id', AWS_SECRET_ACCESS_KEY: 'real-key' };
const BEDROCK = 'amazon-bedrock/us.anthropic.claude-sonnet-4-6';
const REMOTE = 'https://models.invalid/v1';
const local = (options, more, variables = {}) => ({
  auth: variables,
  openCodeConfig: {
    model: 'local/m',
    provider: { local: { options: { baseURL: 'http://127.0.0.1:8000/v1', ...options }, ...more } },
  },
});
const SANDBOXES = {
  plain: () => ({}),
  hosted: () => ({ addRequestTransformations: vi.fn() }),
  proxied: () => ({ addRequestTransformations: vi.fn(), acceptsOriginTransformations: true }),
};

function attach(kind, given, { model, state = {} } = {}) {
  const settings = parseSettings(given);
  const sandbox = SANDBOXES[kind]();
  const { routes } = routeModels({ settings, env: given.auth, model });
  const credentials = new Credentials({ settings, sandbox, sessionId: 'main', state });
  return {
    grant: () => credentials.grant(routes),
    restore: () => credentials.restore(routes),
    rules: () => sandbox.addRequestTransformations.mock.calls.map(([rules]) => rules),
  };
}

const warn = vi.spyOn(console, 'warn').mockReturnValue();
afterEach(() => warn.mockClear());

it.each([
  ['plain', 'host', { auth }],
  ['hosted', 'sandbox', { auth }],
  ['proxied', 'sandbox', { auth }],
  ['hosted', 'host', { auth, modelTransport: 'host' }],
  ['hosted', 'sandbox', { auth, modelTransport: 'sandbox' }],
  ['plain', 'host', local()],
  ['plain', 'host', local({ headers: { 'x-auth': 'real-key' } })],
  ['hosted', 'sandbox', local({ baseURL: REMOTE, headers: { 'x-auth': 'real-key' } })],
  ['hosted', 'host', local({ apiKey: 'real-key' })],
  ['hosted', 'host', local({ baseURL: 'http://models.invalid/v1', apiKey: 'real-key' })],
  ['hosted', 'host', local({ baseURL: 'https://localhost:8443/v1', apiKey: 'real-key' })],
  ['plain', 'host', local({}, { env: ['MASTER'] }, { MASTER: 'real-key' })],
  ['proxied', 'sandbox', local({}, { env: ['MASTER'] }, { MASTER: 'real-key' })],
  ['plain', 'host', local({}, { models: { m: { headers: { 'x-api-key': '{env:INSIDE}' } } } })],
  ['proxied', 'host', local({ baseURL: 'http://localhost/v1', apiKey: 'real-key' })],
])('keeps the key out of a %s sandbox through the %s, with %j', async (kind, transport, given) => {
  const granted = await attach(kind, given).grant();
  expect(granted.modelTransport).toBe(transport);
  expect(JSON.stringify(granted)).not.toContain('real-key');
  expect(warn).not.toHaveBeenCalled();
});

it.each([
  ['plain', { auth: AWS }, BEDROCK],
  ['proxied', { auth: AWS }, BEDROCK],
  ['hosted', local({ credentials: { secretAccessKey: 'real-key' } })],
  ['hosted', local({ baseURL: undefined, apiKey: 'real-key' })],
  ['plain', local({ baseURL: 'https://me:real-key@models.invalid/v1' })],
  ['plain', local({}, { env: ['LOGIN', 'PASS'] }, { LOGIN: 'me', PASS: 'real-key' })],
  ['proxied', local({}, { models: { m: { headers: { Authorization: 'Bearer real-key' } } } })],
])('refuses in a %s sandbox, with both ways out: %j', async (kind, given, model) => {
  await expect(attach(kind, given, { model }).grant()).rejects.toThrow(
    /`languageModel`.*`modelTransport: 'sandbox'`/,
  );
});

it('lets OpenCode call a provider that the host cannot, if that takes no secret', async () => {
  const given = { auth: { AWS_REGION: 'eu-west-1' } };
  const { modelTransport } = await attach('plain', given, { model: BEDROCK }).grant();
  expect(modelTransport).toBe('sandbox');
});

it.each([{ modelTransport: 'sandbox' }, { credentialForwarding: ({ credential }) => credential }])(
  'forwards the key with %j, and warns once for the whole session',
  async asked => {
    const first = attach('plain', { auth, ...asked });
    expect((await first.grant()).providers[0].key).toBe('real-key');
    await first.grant();
    await attach('plain', { auth, ...asked }, { state: { knownTurn: 'earlier' } }).grant();
    expect(warn).toHaveBeenCalledOnce();
  },
);

it("gives `credentialForwarding` a provider's key, whatever its variable is called", async () => {
  const given = local({}, { env: ['MASTER'] }, { MASTER: 'real-key' });
  const { providers } = await attach('plain', {
    ...given,
    credentialForwarding: () => 'other',
  }).grant();
  expect(providers[0].key).toBe('other');
});

it("brokers the key for a model's own address and header", async () => {
  const host = attach(
    'proxied',
    { auth: { OPENCODE_API_KEY: 'real-key' } },
    { model: 'opencode/claude' },
  );
  await host.grant();
  const match = { path: { startsWith: '/anthropic/v1' } };
  const transform = { headers: { 'x-api-key': 'real-key' } };
  expect(host.rules()).toMatchObject([[{ match, transform }]]);
});

it('gives each host of a session the same placeholder, with no stored state', async () => {
  const [first, second] = [attach('hosted', { auth }), attach('hosted', { auth })];
  expect(await first.grant()).toEqual(await second.grant());
});

it("opens a proxy's way to a keyless model on loopback, and to that port and path alone", async () => {
  const host = attach('proxied', local());
  await host.grant();
  const match = { host: 'http://127.0.0.1:8000', path: { startsWith: '/v1' }, headers: [] };
  expect(host.rules()).toEqual([[{ match, transform: { headers: {} } }]]);
});

it('gives a proxy its rules again at each attach and each turn, since it may have restarted', async () => {
  const state = {};
  const first = attach('proxied', { auth }, { state });
  await first.grant();
  const second = attach('proxied', { auth }, { state });
  await second.restore();
  await second.grant();
  expect(second.rules()).toEqual([...first.rules(), ...first.rules()]);
});

it('restores no rule for a provider that the session has not used', async () => {
  const host = attach('proxied', { auth });
  await host.restore();
  expect(host.rules()).toEqual([[]]);
});
