import { chmodSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { HarnessCapabilityUnsupportedError } from '@ai-sdk/harness';
import {
  OpenCodeStdioAuthError,
  OpenCodeStdioError,
  OpenCodeStdioModelError,
  OpenCodeStdioSettingsError,
  OpenCodeStdioStartupError,
  OpenCodeStdioUnknownModelError,
  readHistory,
} from '@ai-sdk/harness-opencode-stdio';
import { INSTALLED_OPENCODE } from '@ai-sdk/test-kit';
import { describe, expect, it } from 'vitest';
import { createRig, watch } from './rig.ts';

function writeScript(path, body) {
  writeFileSync(path, `#!/bin/sh\n${body}\n`);
  chmodSync(path, 0o755);
  return path;
}

describe('a failing model', () => {
  it("gives the provider's message and status, and later turns only their own text", async () => {
    const rig = await createRig();
    const key = rig.model.env.ANTHROPIC_API_KEY;
    rig.model.script(
      { failure: { status: 401, message: `invalid x-api-key ${key}` } },
      'One.',
      'Two.',
    );
    const session = await rig.open();

    const { error } = await rig.ask(session, 'Hi');

    expect(error).toBeInstanceOf(Error);
    expect(OpenCodeStdioModelError.isInstance(error) && OpenCodeStdioError.isInstance(error)).toBe(
      true,
    );
    expect(OpenCodeStdioAuthError.isInstance(error)).toBe(false);
    expect(error).toMatchObject({
      statusCode: 401,
      message: expect.stringContaining('invalid x-api-key [redacted]'),
    });
    expect(error.responseBody).not.toContain(key);
    expect((await rig.ask(session, 'Again')).text).toBe('One.');
    expect((await rig.ask(session, 'And again')).text).toBe('Two.');
  });

  it('shows, bounds and aborts retries, and reports the token limit', async () => {
    const rig = await createRig();
    const limited = wait => ({
      failure: { status: 429, message: 'Slow down', headers: { 'retry-after-ms': wait } },
    });
    const retries = () => rig.logs.filter(log => log.subsystem === 'opencode-stdio.retry');
    const session = await rig.open();

    rig.model.otherwise(() => limited('1'));
    expect((await rig.ask(session, 'Hi')).error).toMatchObject({ statusCode: 429 });
    expect(rig.model.requests).toHaveLength(6);
    expect(retries().map(log => log.message)).toEqual(
      [1, 2, 3, 4, 5].map(n => `Retry ${n} of a model call: Slow down`),
    );

    rig.model.otherwise(() => limited('600000'));
    const controller = new AbortController();
    const stream = watch(
      await rig.agent.stream({ session, prompt: 'Hi', abortSignal: controller.signal }),
    );
    await expect.poll(retries).toHaveLength(6);
    controller.abort();
    expect((await stream.done).parts.at(-1).type).toBe('abort');
    expect((await readHistory({ session })).map(({ retry }) => retry)).toEqual([
      { attempt: 5, message: 'Slow down' },
      { attempt: 1, message: 'Slow down' },
    ]);

    rig.model.script({ content: 'Cut o', finishReason: 'length' });
    expect(await rig.ask(session, 'Hi')).toMatchObject({
      text: 'Cut o',
      finish: { finishReason: 'length' },
    });
    expect(rig.model.requests).toHaveLength(8);
  });
});

it('keeps the text of a response that broke off in a step of its own', async () => {
  const rig = await createRig();
  const cut = Promise.withResolvers();
  rig.model.script(
    { content: 'Half done', chunkSize: 4, pause: { after: 'Half', until: cut.promise, cut: true } },
    'Whole.',
  );
  const stream = watch(await rig.agent.stream({ session: await rig.open(), prompt: 'Hi' }));
  await expect.poll(stream.text).toBe('Half');
  cut.resolve();

  const turn = await stream.done;
  expect(turn.steps.map(step => step.finishReason)).toEqual(['error', 'stop']);
  expect(await turn.result.text).toBe('Whole.');
});

it('names what is wrong with a model or a prompt, calls nothing, and goes on', async () => {
  const rig = await createRig({ agent: { model: undefined } });
  const session = await rig.open();
  const failure = async (model, prompt = 'Hi') =>
    (await rig.ask(session, prompt, { by: rig.createAgent({ model }) })).error;

  const unknown = await failure('anthropic/claude-nope');
  expect(OpenCodeStdioUnknownModelError.isInstance(unknown)).toBe(true);
  expect(unknown.message).toMatch(/anthropic\/claude-nope.*such as: claude/);
  expect((await failure('nowhere/model')).message).toMatch(/no provider "nowhere"/);
  expect((await failure('groq/llama')).message).toMatch(/Set one of GROQ_API_KEY on the host/);
  expect(OpenCodeStdioSettingsError.isInstance(await failure(undefined, ' '))).toBe(true);
  expect(rig.model.requests).toEqual([]);

  rig.model.script('Fine.');
  expect((await rig.ask(session, 'Hi')).text).toBe('Fine.');
});

it('names the variables to set when there are no credentials', async () => {
  const rig = await createRig({ settings: { auth: {} }, agent: { model: undefined } });
  const { error } = await rig.ask(await rig.open(), 'Hi');
  expect(OpenCodeStdioAuthError.isInstance(error)).toBe(true);
  expect(error.message).toMatch(/ANTHROPIC_API_KEY, OPENAI_API_KEY, AI_GATEWAY_API_KEY/);
});

it.each([
  [{ reasoningVariant: 'extreme' }, /no `reasoningVariant` "extreme". Use one of: high, max/],
  [{ openCodeConfig: { compaction: { auto: 'yes' } } }, /rejected its config.*compaction/s],
  [
    { mcpServers: { broken: { type: 'local', command: ['false'] } } },
    /MCP server "broken" is not usable/,
  ],
])('reports a setting that OpenCode rejects: %j', async (settings, message) => {
  const rig = await createRig({ settings });
  const session = await rig.open();
  const { error } = await rig.ask(session, 'Hi');
  expect(error.message).toMatch(message);
  expect(OpenCodeStdioSettingsError.isInstance(error)).toBe(true);

  rig.model.script('Fixed.');
  const by = rig.createAgent({
    settings: Object.fromEntries(Object.keys(settings).map(name => [name, undefined])),
  });
  expect(
    (await rig.ask(await rig.open({ resumeFrom: await session.detach() }, by), 'Hi')).text,
  ).toBe('Fixed.');
});

describe('a start that fails', () => {
  it.each([
    [
      'crashes',
      'echo "libfoo is missing" >&2; exit 3',
      {},
      /exited with code 3.*libfoo is missing/s,
    ],
    [
      'hangs',
      'echo "still thinking" >&2; sleep 300',
      { startupTimeoutMs: 4000 },
      /within 4000 ms.*still thinking/s,
    ],
    [
      'ignores the plugin',
      `OPENCODE_PURE=1 exec '${INSTALLED_OPENCODE.path}' "$@"`,
      {},
      /cannot be driven over stdio.*1\.19\.5/s,
    ],
  ])('says so when OpenCode %s', async (_name, script, settings, message) => {
    const rig = await createRig({ ownSandbox: true });
    const openCodePath = writeScript(join(rig.temp, 'opencode'), script);
    const error = await rig
      .open({}, rig.createAgent({ settings: { ...settings, openCodePath } }))
      .catch(e => e);
    expect(error.message).toMatch(message);
    expect(OpenCodeStdioStartupError.isInstance(error)).toBe(true);
  });

  it('names a missing executable', async () => {
    const rig = await createRig({
      ownSandbox: true,
      settings: { openCodePath: '/nowhere/opencode' },
    });
    await expect(rig.open()).rejects.toThrow(
      /could not be run from \/nowhere\/opencode.*openCodePath/,
    );
  });

  it('can be aborted', async () => {
    const rig = await createRig({ ownSandbox: true });
    const openCodePath = writeScript(join(rig.temp, 'opencode'), 'sleep 300');
    const controller = new AbortController();
    const opening = rig.open(
      { abortSignal: controller.signal },
      rig.createAgent({ settings: { openCodePath } }),
    );
    await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
    controller.abort(new Error('Enough.'));
    await expect(opening).rejects.toThrow('Enough.');
  });

  it("gives the bridge's stderr", async () => {
    const rig = await createRig({ ownSandbox: true });
    writeFileSync(join(rig.workspace, '.harness-state'), '');
    await expect(rig.open()).rejects.toThrow(/bridge did not start.*ENOTDIR/s);
  });

  it('says that a simulated shell has no Node', async () => {
    const rig = await createRig({ ownSandbox: true, habit: 'has a simulated shell' });
    await expect(rig.open()).rejects.toThrow(/found: none\. A simulated shell/);
  });

  it('says that Node is too old', async () => {
    const rig = await createRig({ ownSandbox: true });
    const bin = join(rig.temp, 'bin');
    mkdirSync(bin);
    writeScript(join(bin, 'node'), '[ "$1" = -v ] && echo v18.0.0 || exit 1');
    const run = options =>
      rig.sandbox.run({ ...options, env: { ...options.env, PATH: `${bin}:/usr/bin:/bin` } });
    await expect(
      rig.open({ sandboxSession: { ...rig.sandbox.restricted(), run } }),
    ).rejects.toThrow(/found: v18\.0\.0/);
  });

  it('refuses a work directory that OpenCode would misread', async () => {
    const rig = await createRig({
      ownSandbox: true,
      agent: { sandboxConfig: { workDir: 'a%41' } },
    });
    expect(HarnessCapabilityUnsupportedError.isInstance(await rig.open().catch(e => e))).toBe(true);
  });
});
