import { once } from 'node:events';
import { createServer } from 'node:http';
import { OpenCodeStdioStartupError } from '@ai-sdk/harness-opencode-stdio';
import { expect, it, onTestFinished } from 'vitest';
import { createRig, watch } from './rig.ts';

const never = new Promise(() => undefined);

it('ends a turn whose npm plugin meets a registry that stalls, at the abort or the deadline', async () => {
  let requests = 0;
  const registry = createServer(() => requests++);
  await once(registry.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => registry.close().closeAllConnections());
  const env = {
    npm_config_offline: 'false',
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
  };
  const rig = await createRig({
    sandbox: { env },
    settings: { startupTimeoutMs: 10_000, openCodeConfig: { plugin: ['a-plugin-of-the-test'] } },
  });
  const session = await rig.open();
  const controller = new AbortController();
  const stream = watch(
    await rig.agent.stream({ session, prompt: 'Hi', abortSignal: controller.signal }),
  );
  await expect.poll(() => requests).toBeGreaterThan(0);
  controller.abort();
  expect((await stream.done).parts.at(-1).type).toBe('abort');

  const { error } = await rig.ask(session, 'Hi');
  expect(OpenCodeStdioStartupError.isInstance(error)).toBe(true);
  expect(error.message).toMatch(/did not load its config, plugins and MCP servers within 10000 ms/);
});

it('replaces an OpenCode that froze between turns', async () => {
  const rig = await createRig();
  rig.model.script('One.', 'Two.');
  const session = await rig.open();
  await rig.ask(session, 'Hi');

  process.kill(rig.processes('opencode')[0].pid, 'SIGSTOP');

  expect((await rig.ask(session, 'Hi')).text).toBe('Two.');
  expect(rig.lastRequest().text).toContain('One.');
});

it("retries a stalled stream at the provider's chunkTimeout on the host transport", async () => {
  const openCodeConfig = { provider: { anthropic: { options: { chunkTimeout: 1000 } } } };
  const rig = await createRig({ settings: { modelTransport: 'host', openCodeConfig } });
  rig.model.script({ content: 'Half', pause: { after: 'Half', until: never } }, 'Whole.');

  const turn = await rig.ask(await rig.open(), 'Hi');

  expect([await turn.result.text, rig.model.requests[0].cancelled]).toEqual(['Whole.', true]);
  expect(rig.logs.map(log => log.message).join()).toContain('`chunkTimeout` of 1000 ms');
});

it('resumes while the daemon is idling out', async () => {
  const rig = await createRig();
  rig.model.script('Hello.');
  const resumeFrom = await (await rig.open()).detach();
  // The signal begins the same exit that the idle timeout does.
  process.kill(rig.processes('daemon')[0].pid, 'SIGTERM');
  expect((await rig.ask(await rig.open({ resumeFrom }), 'Hi')).text).toBe('Hello.');
});
