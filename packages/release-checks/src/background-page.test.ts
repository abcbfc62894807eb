import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { createOpenCodeStdio, rejoinSession } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import {
  BasicTracerProvider,
  InMemorySpanExporter,
  SimpleSpanProcessor,
} from '@opentelemetry/sdk-trace-base';
import { expect, it, vi } from 'vitest';
import { importSample } from './import-sample.ts';
import { createRecipeRig } from './recipe-rig.ts';

it('plans without editing, then builds on the plan, and traces a turn', async () => {
  const { root, model, sandbox, settings } = await createRecipeRig();
  const spans = new InMemorySpanExporter();
  const provider = new BasicTracerProvider({ spanProcessors: [new SimpleSpanProcessor(spans)] });
  vi.stubGlobal('tracer', provider.getTracer('test'));
  vi.stubGlobal('sandbox', sandbox);
  vi.stubGlobal('settings', settings);
  const { ask } = await importSample('18-background', 1);
  const filePath = join(root, 'built');
  const write = () => ({ toolCalls: [call('write', { filePath, content: 'x' })] });
  model.script(write(), 'The plan.', write(), 'Built.', write(), 'Traced.');

  expect(await ask('plan', 'main', 'Plan it')).toBe('The plan.');
  expect(existsSync(filePath)).toBe(false);
  expect(await ask('build', 'main', 'Build it')).toBe('Built.');

  expect(existsSync(filePath)).toBe(true);
  expect(model.requests.at(-1).text).toContain('The plan.');

  const harness = createOpenCodeStdio(settings);
  vi.stubGlobal('agentSettings', { harness, sandbox, model: 'anthropic/claude-sonnet-4-5' });
  const { agent } = await importSample('18-background', 2);
  const session = await rejoinSession({ agent, sessionId: 'main', replayFinished: false });
  await agent.generate({ session, prompt: 'Again' });
  await session.detach();
  expect(spans.getFinishedSpans().map(({ name }) => name)).toContain('execute_tool write');
});
