import { expect, it } from 'vitest';
import { OpenCodeStdioSettingsError } from './opencode-stdio-errors.ts';
import { createOpenCodeStdio } from './opencode-stdio-harness.ts';

const url = 'https://app.invalid/hook';

it.each([
  [{ auth: 'gemini' }, /`auth` must be 'auto'/],
  [{ auth: { KEY: 1 } }, /`auth/],
  [{ port: 4000 }, /`port` is not a setting/],
  [{ startupTimeoutMs: 0 }, /`startupTimeoutMs` must be a number of milliseconds/],
  [{ idleTimeoutMs: Infinity }, /`idleTimeoutMs` must be/],
  [{ openCodePath: './opencode' }, /must be an absolute path/],
  [{ modelTransport: 'stdio' }, /'sandbox' or 'host'/],
  [
    { mcpServers: { a: { command: 'node', args: ['a.js'] } } },
    /`mcpServers\.a\.\w+` .*'local' or 'remote'/,
  ],
  [
    { mcpServers: { a: { type: 'local', command: 'node a.js' } } },
    /`mcpServers\.a\.command` must be a non-empty array/,
  ],
  [{ openCodeConfig: { instuctions: [] } }, /`openCodeConfig.instuctions` is no key/],
  [
    { openCodeConfig: { provider: { a: { options: { apiKey: '{file:key}' } } } } },
    /apiKey` cannot be a `\{file/,
  ],
  [{ maxCostUsd: -1 }, /`maxCostUsd` must be/],
  [{ modelInfo: { prices: { input: 1 } } }, /`modelInfo.prices.output` is wrong/],
  [{ openCodeConfig: '{}' }, /`openCodeConfig` must be an object/],
  [{ notify: 'https://app.invalid' }, /`notify` must be `\{ url \}` or `\{ url, headers \}`/],
  [{ notify: {} }, /`notify.url` is required/],
  [{ notify: { url, header: {} } }, /`notify.header` is no part of `notify`/],
  [{ notify: { url: '/hook' } }, /`notify.url` must be a whole URL/],
  [{ notify: { url: 'ftp://app.invalid' } }, /`notify.url` must be a whole URL/],
  [{ notify: { url: 'https://me:pw@app.invalid' } }, /`notify.url` must hold no user or password/],
  [{ notify: { url, headers: new Headers() } }, /`notify.headers` must be a plain object/],
  [{ notify: { url, headers: { 'a b': 'c' } } }, /`notify.headers.a b` is not a valid name/],
  [{ notify: { url, headers: { Host: 'a' } } }, /`notify.headers.Host` is set by the request/],
  [{ notify: { url, headers: { a: undefined } } }, /`notify.headers.a` must be a string/],
  [{ notify: { url, headers: { a: 'b\nc' } } }, /`notify.headers.a` holds a line break/],
  [{ sessionStore: null }, /`sessionStore` must have the methods `get`, `set` and `delete`/],
  [{ sessionStore: './sessions' }, /`sessionStore` must have the methods/],
  [
    { sessionStore: { get: () => undefined, set: () => undefined } },
    /`sessionStore` must have the methods/,
  ],
])('rejects %j at once, with the fix', (settings, message) => {
  expect(() => createOpenCodeStdio(settings)).toThrow(message);
  expect(() => createOpenCodeStdio(settings)).toThrow(OpenCodeStdioSettingsError);
});

it('keeps a secret out of the error', () => {
  const settings = { openCodeConfig: { provider: { a: { options: { apiKey: ['top-secret'] } } } } };
  expect(() => createOpenCodeStdio(settings)).toThrow(
    /^(?!.*top-secret).*apiKey` must be a string/,
  );
});

it.each([
  { url: 'https://me:top-secret@app.invalid' },
  { url: 'app.invalid/top-secret' },
  { url, headers: { authorization: 'top-secret\n' } },
])('keeps the secret of `notify: %j` out of the error', notify => {
  expect(() => createOpenCodeStdio({ notify })).toThrow(/^(?![^]*top-secret).*`notify\./);
});

it('installs nothing when openCodePath is set', async () => {
  const filesOf = async settings =>
    Object.keys(JSON.parse((await createOpenCodeStdio(settings).getBootstrap()).files[0].content));
  expect(await filesOf({})).toContain('package-lock.json');
  expect(await filesOf({ openCodePath: 'opencode' })).not.toContain('package-lock.json');
});
