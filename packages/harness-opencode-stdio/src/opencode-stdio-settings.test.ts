import { expect, it } from 'vitest';
import { OpenCodeStdioSettingsError } from './opencode-stdio-errors.ts';
import { createOpenCodeStdio } from './opencode-stdio-harness.ts';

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

it('installs nothing when openCodePath is set', async () => {
  const filesOf = async settings =>
    Object.keys(JSON.parse((await createOpenCodeStdio(settings).getBootstrap()).files[0].content));
  expect(await filesOf({})).toContain('package-lock.json');
  expect(await filesOf({ openCodePath: 'opencode' })).not.toContain('package-lock.json');
});
