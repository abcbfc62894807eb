import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { expect, it, vi } from 'vitest';
import { importSample } from './import-sample.ts';
import { createRecipeRig } from './recipe-rig.ts';

it('gives every retry the same ending, and tells a slice and a pause from an end', async () => {
  const { model, sandbox, settings } = await createRecipeRig();
  const saved = new Map();
  const globals = {
    agent: new HarnessAgent({
      harness: createOpenCodeStdio({ ...settings, modelTransport: 'sandbox' }),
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
  const counted = await vi.waitUntil(
    () => runSlice('main', 0, 'Count').then(outcome => outcome !== 'working' && outcome),
    { timeout: 100_000 },
  );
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
