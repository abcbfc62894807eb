import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { isSandboxCredentialPlaceholder } from '@ai-sdk/harness/utils';
import { VERSION } from '@ai-sdk/harness-opencode-stdio';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { describe, expect, it, vi } from 'vitest';
import { say, use } from './mock-model.ts';
import { approve, CLAUDE, createRig, GPT, viaJson } from './rig.ts';

const KEY = 'a-key-that-is-secret';
const sent = ({ path, headers, text }) => [
  path,
  headers['x-api-key'] ?? headers.authorization,
  JSON.parse(text).model,
];

/** One tool call and a reply, which exercises both directions of a wire format. */
async function roundTrip(rig, session, model) {
  rig.model.script(
    { content: 'Hm. ', toolCalls: [call('bash', { command: 'echo $((6 * 7))' })] },
    'Done.',
  );
  const turn = await rig.ask(session, 'Go', { by: rig.createAgent({ model }) });
  expect(turn).toMatchObject({
    error: undefined,
    text: 'Hm. Done.',
    results: [{ output: { output: '42\n' } }],
  });
  expect(turn.finish.totalUsage).toMatchObject({ inputTokens: 20, outputTokens: 10 });
  return sent(rig.lastRequest());
}

describe('auth', () => {
  it("uses each provider's own API at the Gateway", async () => {
    const rig = await createRig({ agent: { headers: { 'x-team': 'blue' } } });
    const auth = {
      ...rig.model.env,
      VERCEL_OIDC_TOKEN: KEY,
      AI_GATEWAY_BASE_URL: `${rig.model.url}/`,
    };
    const session = await rig.open({}, rig.createAgent({ settings: { auth } }));

    expect(await roundTrip(rig, session, CLAUDE)).toEqual([
      '/v1/messages',
      `Bearer ${KEY}`,
      'anthropic/claude-sonnet-4.5',
    ]);
    expect(await roundTrip(rig, session, GPT)).toEqual(['/v1/responses', `Bearer ${KEY}`, GPT]);
    for (const [model, path] of [
      ['anthropic/claude-sonnet-4.5', '/v1/messages'],
      ['deepseek/deepseek-v3.2', '/v1/chat/completions'],
    ]) {
      expect(await roundTrip(rig, session, model)).toEqual([path, `Bearer ${KEY}`, model]);
    }

    const app = `ai-sdk/harness-opencode-stdio/${VERSION}`;
    for (const { headers } of rig.model.requests) {
      expect(headers).toMatchObject({
        'x-client-app': app,
        'user-agent': expect.stringContaining(app),
        'x-team': 'blue',
      });
    }
  });

  it('reaches Anthropic, OpenAI, a compatible endpoint and a catalogue provider', async () => {
    const rig = await createRig({ ownSandbox: true });
    const { url, env } = rig.model;
    const provider = {
      local: {
        npm: '@ai-sdk/openai-compatible',
        options: { baseURL: url, apiKey: '{env:LOCAL_KEY}' },
        models: { 'meta/llama': {} },
      },
      groq: { options: { baseURL: `${url}/openai/v1/` } },
      exotic: { npm: 'not-a-bundled-provider-sdk', options: { baseURL: url }, models: { m: {} } },
    };
    const auth = {
      ...env,
      ANTHROPIC_BASE_URL: `${url}/v1/`,
      LOCAL_KEY: 'local-key',
      GROQ_API_KEY: 'groq-key',
    };
    const session = await rig.open(
      {},
      rig.createAgent({ settings: { auth, provider: 'local', openCodeConfig: { provider } } }),
    );

    expect(await roundTrip(rig, session, CLAUDE)).toEqual([
      '/v1/messages',
      env.ANTHROPIC_API_KEY,
      'claude-sonnet-4-5',
    ]);
    expect(await roundTrip(rig, session, GPT)).toEqual([
      '/v1/responses',
      `Bearer ${env.OPENAI_API_KEY}`,
      'gpt-5',
    ]);
    expect(await roundTrip(rig, session, 'meta/llama')).toEqual([
      '/v1/chat/completions',
      'Bearer local-key',
      'meta/llama',
    ]);

    const usesSlice = () => existsSync(join(rig.stateDir(), 'opencode/catalogue.json'));
    expect(usesSlice()).toBe(true);
    rig.model.script('Fast.');
    expect(
      (await rig.ask(session, 'Hi', { by: rig.createAgent({ model: 'groq/openai/gpt-oss-120b' }) }))
        .text,
    ).toBe('Fast.');
    expect(sent(rig.lastRequest())).toEqual([
      '/openai/v1/chat/completions',
      'Bearer groq-key',
      'openai/gpt-oss-120b',
    ]);

    expect(usesSlice()).toBe(false);

    const { error } = await rig.ask(session, 'Hi', { by: rig.createAgent({ model: 'exotic/m' }) });
    expect(error.message).toContain('could not load not-a-bundled-provider-sdk');
  });

  it('forwards only the key in use, and keeps it from the shell, the disk, the state and the logs', async () => {
    const warn = vi.spyOn(console, 'warn').mockClear();
    // Over files, where the key also touches the disk.
    const rig = await createRig({
      ownSandbox: true,
      uplink: 'files',
      record: true,
      settings: { reasoningVariant: 'high' },
      agent: { debug: { enabled: true } },
    });
    const { ANTHROPIC_API_KEY: used, OPENAI_API_KEY: unused } = rig.model.env;
    const command =
      'env; cat /proc/$PPID/environ /proc/$PPID/cmdline; ls -l /proc/$$/fd; echo end-of-dump';
    rig.model.script(
      { toolCalls: [call('bash', { command })] },
      { failure: { status: 400, message: `Bad key ${used}` } },
    );
    const session = await rig.open();

    const { error } = await rig.ask(session, 'Go');
    const state = await session.stop();

    expect(error.statusCode).toBe(400);
    expect(JSON.parse(rig.lastRequest().text).thinking).toMatchObject({ type: 'enabled' });
    const dump = JSON.parse(rig.lastRequest().text).messages.at(-1).content[0].content;
    expect(dump).toContain('end-of-dump');
    expect(dump).not.toMatch(/^(XDG_CONFIG_HOME|OPENCODE_CONFIG\w*)=|\b3 -> socket/m);
    expect(
      rig.logs.some(
        log => log.subsystem === 'sandbox.log.opencode' && log.message.includes('Bad key'),
      ),
    ).toBe(true);
    const journal = execFileSync('sh', ['-c', 'cat journal/* session.json* opencode/config.json'], {
      cwd: rig.stateDir(),
      encoding: 'utf8',
    });
    expect(JSON.stringify([dump, journal, state, rig.logs])).not.toContain(used);
    expect([used, unused].map(key => rig.observed.traffic.join('').includes(key))).toEqual([
      true,
      false,
    ]);
    expect(warn.mock.calls).toEqual([
      [expect.stringContaining('credential brokering does not work')],
    ]);
  });

  it(
    'brokers the key where the sandbox can, through credentialForwarding',
    { tags: 'smoke' },
    async () => {
      const credentialForwarding = vi.fn(({ credential }) => `wrapped-${credential}`);
      const rig = await createRig({ record: true, settings: { credentialForwarding } });
      const addRequestTransformations = vi.fn(() => Promise.resolve());
      const session = await rig.open({
        sandboxSession: { ...rig.sandbox, addRequestTransformations },
      });
      rig.model.script('One.', 'Two.');

      await rig.ask(session, 'Hi');
      await rig.ask(session, 'Hi');

      const real = rig.model.env.ANTHROPIC_API_KEY;
      const seen = rig.lastRequest().headers['x-api-key'];
      expect(
        isSandboxCredentialPlaceholder(seen.replace('wrapped-', '')) && seen.startsWith('wrapped-'),
      ).toBe(true);
      expect(credentialForwarding.mock.calls[0][0].environmentVariableName).toBe(
        'ANTHROPIC_API_KEY',
      );
      expect(addRequestTransformations.mock.calls).toEqual([
        [
          [
            {
              match: {
                host: '127.0.0.1',
                path: { startsWith: '/v1' },
                headers: [{ key: { exact: 'x-api-key' }, value: { exact: seen } }],
              },
              transform: { headers: { 'x-api-key': real } },
            },
          ],
        ],
      ]);
      expect(rig.observed.traffic.join('')).not.toContain(real);
    },
  );

  it('picks up a changed token on resume, in mid-turn too', async () => {
    const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
    const withToken = token =>
      rig.createAgent({
        settings: { auth: { VERCEL_OIDC_TOKEN: token, AI_GATEWAY_BASE_URL: rig.model.url } },
      });
    rig.model.script({ toolCalls: [call('bash', { command: 'true' })] }, 'Done.', 'Again.');

    let session = await rig.open({}, withToken('first'));
    const paused = await rig.ask(session, 'Go');
    session = await rig.open({ resumeFrom: viaJson(await session.detach()) }, withToken('second'));
    await rig.proceed(session, approve(paused.approvals[0]));
    session = await rig.open({ resumeFrom: viaJson(await session.detach()) }, withToken('third'));
    await rig.ask(session, 'Go');

    expect(rig.model.requests.map(({ headers }) => headers.authorization)).toEqual([
      'Bearer first',
      'Bearer second',
      'Bearer third',
    ]);
  });
});

it("gives a provider that needs several variables its own, and keeps them from the agent's shell", async () => {
  const rig = await createRig({ ownSandbox: true, agent: { model: 'azure/gpt-5' } });
  const auth = { AZURE_RESOURCE_NAME: 'mine', AZURE_API_KEY: KEY };
  const openCodeConfig = {
    provider: { azure: { options: { baseURL: `${rig.model.url}/openai/v1` } } },
  };
  const session = await rig.open({}, rig.createAgent({ settings: { auth, openCodeConfig } }));
  rig.model.script(
    { toolCalls: [call('bash', { command: 'env; cat /proc/$PPID/environ' })] },
    'Done.',
  );

  const turn = await rig.ask(session, 'Go');

  expect(turn.error).toBeUndefined();
  expect(rig.lastRequest().headers['api-key']).toBe(KEY);
  expect(turn.results[0].output.output).toContain('PATH=');
  expect(turn.results[0].output.output).not.toContain(KEY);
});

it.each(['sandbox', 'host'])(
  "gives Gemini its thought signature back at the Gateway, with modelTransport '%s'",
  async modelTransport => {
    const rig = await createRig({ agent: { model: 'google/gemini-2.5-pro' } });
    const auth = { AI_GATEWAY_API_KEY: KEY, AI_GATEWAY_BASE_URL: rig.model.url };
    const reply = (unified, ...parts) => {
      const finish = {
        type: 'finish',
        finishReason: { unified },
        usage: { inputTokens: { total: 1 }, outputTokens: { total: 1 } },
      };
      const body = [...parts, finish].map(part => `data: ${JSON.stringify(part)}\n\n`).join('');
      return { page: { contentType: 'text/event-stream', body } };
    };
    const providerMetadata = { google: { thoughtSignature: 'SIGNED' } };
    const signed = use('bash', { command: 'true' }).map(part => ({ ...part, providerMetadata }));
    rig.model.script(reply('tool-calls', ...signed), reply('stop', ...say('Done.')));

    const turn = await rig.ask(
      await rig.open({}, rig.createAgent({ settings: { auth, modelTransport } })),
      'Go',
    );

    expect(turn).toMatchObject({ error: undefined, text: 'Done.' });
    expect(rig.lastRequest()).toMatchObject({
      path: '/v3/ai/language-model',
      headers: { authorization: `Bearer ${KEY}`, 'ai-language-model-id': 'google/gemini-2.5-pro' },
      text: expect.stringContaining('SIGNED'),
    });
  },
);

it('points a Vertex user whose key file is only on the host to languageModel', async () => {
  const auth = {
    GOOGLE_VERTEX_PROJECT: 'p',
    GOOGLE_APPLICATION_CREDENTIALS: '/only/on/the/host.json',
  };
  const rig = await createRig({
    settings: { auth },
    agent: { model: 'google-vertex/gemini-2.5-pro' },
  });
  expect((await rig.ask(await rig.open(), 'Go')).error.message).toMatch(
    /GOOGLE_APPLICATION_CREDENTIALS.*`languageModel`/,
  );
});

it(
  'by default has the host make the calls where the sandbox cannot broker',
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({ record: true, settings: { modelTransport: undefined } });
    const key = rig.model.env.ANTHROPIC_API_KEY;

    expect(await roundTrip(rig, await rig.open(), CLAUDE)).toEqual([
      '/v1/messages',
      key,
      'claude-sonnet-4-5',
    ]);
    expect(rig.observed.traffic.join('')).not.toContain(key);
  },
);

it('by default runs a turn on with no host and no key in a bubblewrap sandbox', async context => {
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  const rig = await createRig({
    record: true,
    settings: { modelTransport: undefined },
    sandbox: { isolation: 'bubblewrap', readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths },
  });
  const key = rig.model.env.ANTHROPIC_API_KEY;
  const detached = Promise.withResolvers();
  const reply = { toolCalls: [call('bash', { command: 'true' })] };
  rig.model.script(() => detached.promise.then(() => reply), 'Done.');
  const session = await rig.open();
  await rig.agent.stream({ session, prompt: 'Go' });
  await expect.poll(() => rig.model.requests).toHaveLength(1);

  const resumeFrom = viaJson(await session.detach());
  detached.resolve();

  await expect.poll(() => rig.model.requests).toHaveLength(2);
  expect(rig.lastRequest().headers['x-api-key']).toBe(key);
  expect((await rig.proceed(await rig.open({ resumeFrom }))).text).toBe('Done.');
  expect(rig.observed.traffic.join('')).not.toContain(key);
});

it("bills a Gateway model by the catalogue's price tiers, unless its prices are replaced", async () => {
  const rig = await createRig({ agent: { model: 'alibaba/qwen3-coder' } });
  const auth = { AI_GATEWAY_API_KEY: KEY, AI_GATEWAY_BASE_URL: rig.model.url };
  const costWith = async modelInfo => {
    const by = rig.createAgent({ settings: { auth, modelInfo } });
    rig.model.script({ content: 'Hi.', usage: { input_tokens: 100_000, output_tokens: 0 } });
    return (await rig.ask(await rig.open({}, by), 'Hi', { by })).cost;
  };

  expect(await costWith({ outputTokens: 1000 })).toBeCloseTo(0.27, 6);
  expect(await costWith({ prices: { input: 1, output: 1 } })).toBeCloseTo(0.1, 6);
});

it('calls a model that the catalogue marks deprecated', async () => {
  const rig = await createRig();
  expect(await roundTrip(rig, await rig.open(), 'openai/o4-mini')).toContain('o4-mini');
});

it("calls a model whose package is not its provider's with that package's header", async () => {
  const rig = await createRig();
  const openCodeConfig = {
    provider: { opencode: { options: { baseURL: `${rig.model.url}/v1` } } },
  };
  const settings = { auth: { OPENCODE_API_KEY: KEY }, openCodeConfig, modelTransport: undefined };
  const session = await rig.open({}, rig.createAgent({ settings }));

  expect(await roundTrip(rig, session, 'opencode/claude-sonnet-4-6')).toEqual([
    '/v1/messages',
    KEY,
    'claude-sonnet-4-6',
  ]);
  expect(rig.lastRequest().headers['x-opencode-session']).toMatch(/^ses_/);
});
