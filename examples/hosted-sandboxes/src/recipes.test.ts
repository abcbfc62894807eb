// Each SDK's calls are replaced by a stand-in that follows that SDK's source. The rest is real.
import assert from 'node:assert';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createOpenCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import {
  call,
  createHostedService,
  findProcesses,
  INSTALLED_OPENCODE,
  killProcesses,
  offlineEnvironment,
  startScriptedModel,
  testEnvironment,
} from '@ai-sdk/test-kit';
import { Daytona } from '@daytonaio/sdk';
import { CommandExitError, Sandbox, Template } from 'e2b';
import { expect, it, onTestFinished, vi } from 'vitest';
import { openDaytona } from './daytona.ts';
import { openE2B } from './e2b.ts';

vi.mock('@daytonaio/sdk', () => ({ Daytona: class {} }));
vi.mock('e2b', async importOriginal => {
  const { CommandExitError, Template } = await importOriginal();
  return { CommandExitError, Sandbox: {}, Template: () => Template() };
});

/** This machine as a service's sandbox. It records all that goes in, and can drop its sockets. */
function createMachine(settings) {
  const service = createHostedService(settings);
  const received = [];
  const sockets = new Set();
  return {
    received: () => received.join('\n'),
    dropSockets: () => sockets.forEach(drop => drop()),
    async writeFile(path, content) {
      received.push(content.toString());
      await service.writeFile({ path, content });
    },
    async exec({ command, env, listeners }) {
      received.push(command, JSON.stringify(env));
      const { promise: dropped, resolve } = Promise.withResolvers();
      let isDropped = false;
      sockets.add(() => ((isDropped = true), resolve()));
      const [onStdout, onStderr] = listeners.map(listen => text => isDropped || listen(text));
      const child = await service.exec({ command, env, onStdout, onStderr });
      return {
        ...child,
        /** Resolves to `undefined` if the socket drops first. The command then runs on. */
        follow: () => Promise.race([child.wait(), dropped]),
        write(data) {
          const words = Buffer.from(data).toString().match(/\S+$/gm);
          received.push(words.map(word => Buffer.from(word, 'base64').toString()).join(''));
          child.write(data);
        },
      };
    },
  };
}

function standInForE2B(settings) {
  const machine = createMachine(settings);
  const templates = new Map();
  let network = {};
  const sandbox = {
    sandboxId: 'box',
    commands: {
      async run(command, { background, stdin, timeoutMs = 60_000, envs, onStdout, onStderr }) {
        if (!background || timeoutMs !== 0) throw new Error('A turn outlasts this command.');
        const child = await machine.exec({ command, env: envs, listeners: [onStdout, onStderr] });
        return {
          async wait() {
            const result = (await child.follow()) ?? assert.fail('terminated');
            if (result.exitCode !== 0) throw new CommandExitError(result);
            return result;
          },
          kill: async () => child.kill(),
          sendStdin: async data =>
            stdin ? child.write(data) : assert.fail('stdin is not enabled'),
        };
      },
    },
    files: {
      async write(path, data) {
        if (!(data instanceof ArrayBuffer)) throw new TypeError('Not an upload');
        mkdirSync(dirname(path), { recursive: true });
        await machine.writeFile(path, Buffer.from(data));
      },
    },
    getInfo: async () => ({ network }),
    updateNetwork: async update => void (network = structuredClone(update)),
  };
  Template.exists = async name => templates.has(name);
  Template.build = async (_template, name, size) => void templates.set(name, size);
  Sandbox.create = vi
    .fn<(template, options) => Promise<unknown>>()
    .mockImplementationOnce(async (template, { lifecycle }) => {
      assert(templates.get(template)?.memoryMB >= 1024, 'The sandbox has too little memory.');
      assert.equal(lifecycle?.onTimeout, 'pause', 'The sandbox will be deleted.');
      return sandbox;
    });
  Sandbox.connect = async id => ({ box: sandbox })[id];
  return {
    ...machine,
    sandbox,
    changeHeaders: headers =>
      Object.assign(
        headers,
        ...(network.rules?.['127.0.0.1'] ?? []).map(rule => rule.transform.headers),
      ),
  };
}

function standInForDaytona(settings, key) {
  const env = { ...settings.env };
  // It echoes whatever is asked, as its older versions do.
  const machine = createMachine({ ...settings, env, echoesStdin: true });
  const placeholder = 'dtn_secret_1';
  const commands = [];
  const shells = new Map();
  const find = id => shells.get(id) ?? assert.fail('session not found');
  const sandbox = {
    id: 'box',
    state: 'started',
    process: {
      createSession: async id => void shells.set(id, { log: [] }),
      async executeSessionCommand(id, { command, runAsync }) {
        const shell = find(id);
        commands.push(command);
        shell.listen = (...entry) => shell.log.push(entry);
        const listeners = [0, 1].map(output => text => shell.listen(output, text));
        shell.child = await machine.exec({ command, listeners });
        if (!runAsync) await shell.child.wait();
        return { cmdId: 'command' };
      },
      async getSessionCommandLogs(id, _command, ...listeners) {
        const shell = find(id);
        shell.listen = (output, text) => listeners[output](text);
        for (const entry of shell.log) shell.listen(...entry);
        shell.result = await shell.child.follow();
      },
      getSessionCommand: async id => ({ ...find(id).result }),
      sendSessionCommandInput: async (id, _command, data) =>
        find(id).child.write(data.endsWith('\n') ? data : `${data}\n`),
      async deleteSession(id) {
        find(id).child.killTree();
        shells.delete(id);
      },
    },
    fs: { uploadFile: (content, path) => machine.writeFile(path, content) },
  };
  Daytona.prototype.create = vi
    .fn<(settings) => Promise<unknown>>()
    .mockImplementationOnce(async ({ resources, secrets }) => {
      assert(resources?.memory > 1, 'The sandbox has no memory to spare.');
      for (const variable in secrets) env[variable] = placeholder;
      return sandbox;
    });
  Daytona.prototype.get = async id => ({ box: sandbox })[id];
  return {
    ...machine,
    commands,
    changeHeaders: headers => ({
      ...headers,
      'x-api-key': headers['x-api-key'].replace(placeholder, key),
    }),
  };
}

/** A stand-in, and a model that its sandbox reaches through the service's egress proxy. */
async function setUp(standIn) {
  const [cwd, run] = [mkdtempSync(join(tmpdir(), 'hosted-')), randomUUID()];
  const model = await startScriptedModel();
  const key = model.env.ANTHROPIC_API_KEY;
  const service = standIn(
    { cwd, env: { ...offlineEnvironment(), HOME: cwd, ...testEnvironment(run) } },
    key,
  );
  const egress = createServer((incoming, response) => {
    const options = { method: incoming.method, headers: service.changeHeaders(incoming.headers) };
    const outgoing = request(model.url + incoming.url, options, reply =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(outgoing).on('error', error => response.destroy(error));
  });
  await once(egress.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(async () => {
    killProcesses(run);
    egress.close().closeAllConnections();
    await model.stop();
    rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
  });
  const command = 'echo ran >> ../runs; until [ -e ../go ]; do sleep 0.05; done; echo 작업';
  model.script({ content: 'Before. ', toolCalls: [call('bash', { command })] }, 'Après.');
  const egressUrl = `http://127.0.0.1:${egress.address().port}`;
  return {
    service,
    model,
    key,
    run,
    createAgent: ({ apiKey = key, ...settings } = {}) =>
      new HarnessAgent({
        harness: createOpenCodeStdio({
          auth: { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: egressUrl },
          openCodePath: INSTALLED_OPENCODE.path,
          ...settings,
        }),
      }),
    commandStarted: () => vi.waitUntil(() => existsSync(join(cwd, 'runs')), 60_000),
    endCommand: () => writeFileSync(join(cwd, 'go'), ''),
    runs: () => readFileSync(join(cwd, 'runs'), 'utf8'),
  };
}

const textOf = async result => (await Array.fromAsync(result.textStream)).join('');

async function openDaytonaWithSecret() {
  const opened = await openDaytona(undefined, { ANTHROPIC_API_KEY: 'anthropic' });
  const { stdout: apiKey } = await opened.session.run({
    command: 'printf %s "$ANTHROPIC_API_KEY"',
  });
  return { ...opened, settings: { apiKey, modelTransport: 'sandbox' } };
}

it.each([
  ['E2B', standInForE2B, openE2B, openE2B],
  ['Daytona', standInForDaytona, openDaytonaWithSecret, openDaytona],
])('runs a turn on %s with no host, and no key inside', async (_name, standIn, create, connect) => {
  const { service, model, key, run, createAgent, commandStarted, endCommand, runs } =
    await setUp(standIn);
  const first = await create();
  // By default the host would call a model on loopback, which no real service can reach.
  const agent = createAgent({ modelTransport: 'sandbox', ...first.settings });
  const session = await agent.createSession({ sandboxSession: first.session, sessionId: 's' });
  const before = textOf(await agent.stream({ session, prompt: 'Go' }));
  await commandStarted();
  const resumeFrom = JSON.parse(JSON.stringify(await session.detach()));
  endCommand();
  await expect.poll(() => model.requests, { timeout: 60_000 }).toHaveLength(2);

  const resumed = await agent.createSession({
    sandboxSession: (await connect(first.id)).session,
    sessionId: 's',
    resumeFrom,
  });
  const after = await textOf(await agent.continueStream({ session: resumed }));
  await resumed.destroy();

  expect((await before) + after).toBe('Before. Après.');
  expect(runs()).toBe('ran\n');
  expect(model.requests[1].text).toContain('작업\\n');
  expect(model.requests.map(({ headers }) => headers['x-api-key'])).toEqual([key, key]);
  expect(service.received()).toContain('"Go"');
  expect(service.received()).not.toContain(key);
  await expect.poll(() => findProcesses(run), { timeout: 20_000 }).toEqual([]);
});

it.each([
  ['E2B', standInForE2B, openE2B],
  ['Daytona', standInForDaytona, openDaytona],
])('keeps a turn running when %s drops a socket', async (_name, standIn, open) => {
  const { service, model, run, createAgent, commandStarted, endCommand } = await setUp(standIn);
  const pidsOf = role =>
    findProcesses(run)
      .filter(found => found.role === role)
      .map(({ pid }) => pid);
  const agent = createAgent();
  const session = await agent.createSession({ sandboxSession: (await open()).session });
  const text = textOf(await agent.stream({ session, prompt: 'Go' }));
  await commandStarted();
  const [daemons, relays] = [pidsOf('daemon'), pidsOf('relay')];

  service.dropSockets();
  await vi.waitUntil(() => !pidsOf('relay').some(pid => relays.includes(pid)), 60_000);

  expect(pidsOf('daemon')).toEqual(daemons);
  endCommand();
  expect(await text).toBe('Before. Après.');
  expect(model.requests[1].text).toContain('작업\\n');
  await session.destroy();
});

it("keeps an E2B sandbox's other rules when a key changes", async () => {
  const { service } = await setUp(standInForE2B);
  const { session } = await openE2B();
  await service.sandbox.updateNetwork({ denyOut: ['192.0.2.0/24'] });
  const rule = (host, value) => ({ match: { host }, transform: { headers: { key: value } } });

  await session.addRequestTransformations([rule('a.test', 'old'), rule('b.test', 'other')]);
  await session.addRequestTransformations([rule('a.test', 'new')]);

  expect((await service.sandbox.getInfo()).network).toEqual({
    denyOut: ['192.0.2.0/24'],
    rules: {
      'a.test': [{ transform: { headers: { key: 'new' } } }],
      'b.test': [{ transform: { headers: { key: 'other' } } }],
    },
  });
});

it('keeps variables out of the commands that Daytona stores', async () => {
  const { service } = await setUp(standInForDaytona);
  const { session } = await openDaytona();
  const { stdout } = await session.run({
    command: 'printf %s "$TOKEN"',
    env: { TOKEN: 'hunter2' },
  });
  expect(stdout).toBe('hunter2');
  expect(service.commands.join()).not.toContain('hunter2');
});
