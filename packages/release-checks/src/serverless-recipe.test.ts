import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import { call, INSTALLED_OPENCODE, offlineEnvironment, startScriptedModel } from '@ai-sdk/test-kit';
import { expect, it, onTestFinished, vi } from 'vitest';
import { importSample } from './import-sample.ts';

it('gives every retry the same ending, and tells a slice and a pause from an end', async () => {
  const root = mkdtempSync(join(tmpdir(), 'recipe-'));
  const model = await startScriptedModel();
  const sandbox = createLocalSandbox({ isolation: 'none', root, env: offlineEnvironment() });
  onTestFinished(async () => {
    await (await sandbox.resumeSession({ sessionId: 'main' })).destroy();
    await model.stop();
    rmSync(root, { recursive: true });
  });
  const saved = new Map();
  const globals = {
    agent: new HarnessAgent({
      harness: createOpenCodeStdio({
        auth: model.env,
        openCodePath: INSTALLED_OPENCODE.path,
        modelTransport: 'sandbox',
      }),
      model: 'anthropic/claude-sonnet-4-5',
      permissionMode: 'allow-reads',
      sandbox,
    }),
    load: async id => saved.get(id),
    save: async (id, state) => saved.set(id, state),
    show: vi.fn(),
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  const { runSlice } = await importSample('08-serverless');
  const rest = Promise.withResolvers();
  model.script(
    { content: 'One two', chunkSize: 4, pause: { after: 'One ', until: rest.promise } },
    { failure: { status: 400, message: 'No such thing' } },
    { toolCalls: [call('bash', { command: 'true' })] },
  );

  // The recipe reads the clock first, so this slice is late from its start.
  vi.spyOn(Date, 'now').mockReturnValueOnce(0);
  expect(await runSlice('main', 0, 'Count')).toBe('working');
  rest.resolve();
  const counted = await runSlice('main', 0, 'Count');
  expect([counted.status, JSON.stringify(counted.messages)]).toEqual([
    'finished',
    expect.stringContaining('One two'),
  ]);
  saved.clear();
  expect(await runSlice('main', 0, 'Count')).toEqual(counted);

  const failed = await runSlice('main', 1, 'Fail');
  expect(failed).toMatchObject({
    status: 'failed',
    error: expect.stringContaining('No such thing'),
  });
  expect(await runSlice('main', 1, 'Fail')).toEqual(failed);

  expect([await runSlice('main', 2, 'Run'), await runSlice('main', 2, 'Run')]).toEqual([
    'paused',
    'paused',
  ]);
  expect(model.requests).toHaveLength(3);
});
