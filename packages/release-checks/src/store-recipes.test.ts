import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, globSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import { createOpenCodeStdio, readChanges, rejoinSession } from '@ai-sdk/harness-opencode-stdio';
import { createLocalSandbox } from '@ai-sdk/sandbox-local';
import {
  call,
  INSTALLED_OPENCODE,
  offlineEnvironment,
  requireProgram,
  startScriptedModel,
} from '@ai-sdk/test-kit';
import { Pool } from 'pg';
import { createStorage } from 'unstorage';
import fsDriver from 'unstorage/drivers/fs';
import { expect, it, onTestFinished, vi } from 'vitest';
import { importSample } from './import-sample.ts';

const PAGE = '17-notify-and-store';
const [INITDB] = globSync('/usr/lib/postgresql/*/bin/initdb');

function createTempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'store-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return dir;
}

/** A server that listens only on a socket in its own folder. */
function startPostgres() {
  const cwd = createTempDir();
  // It refuses to run as root.
  const uid = process.getuid() || Number(execFileSync('id', ['-u', 'postgres']));
  chownSync(cwd, uid, process.getgid());
  const run = (name, ...args) =>
    execFileSync(join(dirname(INITDB), name), ['-D', 'data', ...args], { cwd, uid });
  run('initdb', '--no-sync', '--auth=trust', '--username=app', '--no-locale');
  run('pg_ctl', '-l', 'log', '-o', `-h '' -p 5432 -k '${cwd}' -F`, 'start');
  const pool = new Pool({ host: cwd, port: 5432, user: 'app', database: 'postgres' });
  onTestFinished(() => pool.end().then(() => void run('pg_ctl', 'stop')));
  return pool;
}

/** The agent owns its sandbox, so `rejoinSession` has to create the next one. */
async function createAgent(settings) {
  const model = await startScriptedModel();
  const root = createTempDir();
  const sandbox = createLocalSandbox({ isolation: 'none', root, env: offlineEnvironment() });
  const loseSandbox = async () => (await sandbox.resumeSession({ sessionId: 'main' })).destroy();
  onTestFinished(() => Promise.allSettled([loseSandbox(), model.stop()]));
  const agent = new HarnessAgent({
    harness: createOpenCodeStdio({
      auth: model.env,
      openCodePath: INSTALLED_OPENCODE.path,
      modelTransport: 'sandbox',
      trackChanges: true,
      ...settings,
    }),
    model: 'anthropic/claude-sonnet-4-5',
    sandbox,
  });
  model.script({ toolCalls: [call('bash', { command: 'echo saved > file' })] }, 'First.');
  return { agent, model, loseSandbox };
}

it('keeps in PostgreSQL a turn that ended with no host, once the receiver is told', async context => {
  requireProgram(context, 'PostgreSQL', INITDB !== undefined);
  const pool = startPostgres();
  const { POST } = await importSample(PAGE, 1);
  const { postgresStore } = await importSample(PAGE, 2);
  const answered = Promise.withResolvers();
  const server = createServer((request, response) => {
    const init = { method: 'POST', headers: request.headers };
    void text(request)
      .then(body => POST(new Request('http://app.invalid', { ...init, body })))
      .then(({ status }) => (response.writeHead(status).end(), status))
      .then(answered.resolve, answered.reject);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { agent, loseSandbox } = await createAgent({
    sessionStore: await postgresStore(pool),
    notify: {
      url: `http://127.0.0.1:${server.address().port}`,
      headers: { authorization: 'Bearer the-token' },
    },
  });
  const globals = { agent, isKnown: async id => id === 'main', tellSomeone: vi.fn() };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  vi.stubEnv('NOTIFY_TOKEN', 'the-token');

  const first = await agent.createSession({ sessionId: 'main' });
  await agent.stream({ session: first, prompt: 'One' });
  await first.detach();
  expect(await answered.promise).toBe(204);
  await loseSandbox();
  const session = await rejoinSession({ agent, sessionId: 'main', replayFinished: false });

  expect(globals.tellSomeone.mock.calls).toMatchObject([['main', { state: 'idle' }]]);
  expect(session.hasUnfinishedTurn()).toBe(false);
  expect((await readChanges({ session })).patch).toContain('+saved');
  await session.destroy();
  expect((await pool.query('SELECT key FROM agent_store')).rows).toEqual([]);
});

it('restores from unstorage with the state that the caller had saved', async () => {
  const storage = createStorage({ driver: fsDriver({ base: createTempDir() }) });
  const { unstorageStore } = await importSample(PAGE, 3);
  const { agent, model, loseSandbox } = await createAgent({
    sessionStore: unstorageStore(storage),
  });
  const first = await agent.createSession({ sessionId: 'main' });
  await agent.generate({ session: first, prompt: 'One' });
  const resumeFrom = await first.detach();
  await loseSandbox();

  const session = await rejoinSession({ agent, sessionId: 'main', resumeFrom });
  model.script({ toolCalls: [call('bash', { command: 'tr a-z A-Z < file' })] }, 'Second.');
  await agent.generate({ session, prompt: 'Two' });

  expect(model.requests.at(-1).text).toMatch(/One.*First.*Two.*SAVED/);
  await session.destroy();
  expect(await storage.getKeys()).toEqual([]);
});
