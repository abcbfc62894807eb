import { once } from 'node:events';
import { chmod, copyFile, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { createLocalSandbox, isBubblewrapAvailable, type LocalSandboxSettings } from '../index.ts';
import {
  createSleeper,
  createTestSession,
  inOtherProcess,
  output,
  temporaryDirectory,
} from '../testing/helpers.ts';

beforeEach(async context => requireProgram(context, 'bubblewrap', await isBubblewrapAvailable()));
afterEach(() => vi.unstubAllEnvs());

async function createProvider(settings: LocalSandboxSettings = {}) {
  return createLocalSandbox({ root: await temporaryDirectory(), ...settings });
}

it('makes only its own directories writable, and has no capabilities', async () => {
  const session = await createTestSession(await createProvider());
  const writable = await output(
    session,
    'for path in / /usr /etc /sandbox /sandbox/bin /tmp ~ .; do [ ! -w $path ] || echo $path; done',
  );
  expect(writable).toBe('/tmp\n/sandbox/home\n.\n');
  expect(await output(session, 'cat /proc/self/status')).toMatch(
    /CapEff:\s+0+\n.*NoNewPrivs:\s+1/s,
  );
});

it('hides the user’s home and the host’s processes', async () => {
  const home = await temporaryDirectory();
  await writeFile(join(home, 'key'), 'secret');
  vi.stubEnv('HOME', home);
  const outside = await createTestSession(await createProvider({ isolation: 'none' }));
  const sleeper = createSleeper();
  await output(outside, sleeper.detachedCommand);

  const session = await createTestSession(await createProvider());
  expect(await session.readTextFile({ path: join(home, 'key') })).toBeNull();
  expect(await output(session, 'ps -ax -o command=')).not.toContain(sleeper.command);
});

it('hides what only this user or its groups may read in /etc', async () => {
  const session = await createTestSession(await createProvider());
  const search = 'find /etc -type f ! -perm -o=r -readable ! -empty 2>/dev/null || true';
  expect(await output(session, search)).toBe('');
});

it('does not let file methods follow a link out of the sandbox', async () => {
  const outside = await temporaryDirectory();
  await writeFile(join(outside, 'file'), 'host');
  const session = await createTestSession(await createProvider());
  await session.run({ command: 'ln -s "$OUTSIDE/file" link', env: { OUTSIDE: outside } });

  expect(await session.readTextFile({ path: 'link' })).toBeNull();
  await expect(session.writeTextFile({ path: 'link', content: 'x' })).rejects.toThrow('write');
  expect(await readFile(join(outside, 'file'), 'utf8')).toBe('host');
});

it('keeps the cached bootstrap read-only', async () => {
  const path = '.harness-bootstrap/tool/bin';
  const session = await createTestSession(await createProvider(), {
    identity: 'a',
    onFirstCreate: async first => first.writeTextFile({ path, content: 'tool' }),
  });
  await expect(session.writeTextFile({ path, content: 'x' })).rejects.toThrow('Read-only');
  expect(await session.readTextFile({ path })).toBe('tool');
});

it('shows readOnlyPaths, except for the sandboxes stored in them', async () => {
  const shared = await temporaryDirectory();
  const path = join(shared, 'file');
  await writeFile(path, 'shared');
  const provider = createLocalSandbox({ root: shared, readOnlyPaths: [shared] });
  const session = await createTestSession(provider);
  expect(await session.readTextFile({ path })).toBe('shared');
  await expect(session.writeTextFile({ path, content: 'x' })).rejects.toThrow('Read-only');
  const listing = await session.run({ command: 'ls -A', workingDirectory: `${shared}/bubblewrap` });
  expect(listing).toMatchObject({ exitCode: 0, stdout: '' });
});

it('names a missing read-only path and leaves no sandbox', async () => {
  const root = await temporaryDirectory();
  const provider = createLocalSandbox({ root, readOnlyPaths: [join(root, 'typo')] });
  await expect(provider.createSession()).rejects.toThrow('typo');
  expect(await readdir(join(root, 'bubblewrap/sandboxes'))).toEqual([]);
});

it('with no network, connects during the bootstrap and never after', async () => {
  const server = createServer(socket => socket.end('reached'));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const dial = `node -e "net.connect(${port}, '127.0.0.1').on('error', e => console.log(e.code)).pipe(process.stdout)"`;

  const provider = await createProvider({ network: false });
  for (const identity of ['cached', undefined]) {
    const session = await createTestSession(provider, {
      identity,
      async onFirstCreate(first) {
        await output(first, `${dial} > result`);
      },
    });
    expect(await output(session, `cat result; echo; ${dial}`)).toBe('reached\nECONNREFUSED\n');
  }
});

it('refuses to join a sandbox that runs with more access', async () => {
  const root = await temporaryDirectory();
  const session = await createTestSession(createLocalSandbox({ root }), { sessionId: 'a' });
  const offline = createLocalSandbox({ root, network: false });
  await expect(offline.resumeSession({ sessionId: 'a' })).rejects.toThrow('stop it first');
  await session.stop();
  expect((await offline.resumeSession({ sessionId: 'a' })).description).toContain('no network');
});

it('starts one set of namespaces when several processes resume at once', async () => {
  const settings = { root: await temporaryDirectory(), network: false };
  await (await createTestSession(createLocalSandbox(settings), { sessionId: 'a' })).stop();
  const command = 'cd /proc/self/ns && readlink pid net mnt';
  const request = { settings, sessionId: 'a', resume: true, command };
  const seen = await Promise.all([1, 2, 3].map(() => inOtherProcess(request)));
  expect(seen[0]).toMatch(/^pid:/);
  expect(new Set(seen).size).toBe(1);
});

it('works for a user who is not root, with a node that lives in their home', async () => {
  const home = await temporaryDirectory();
  const node = join(home, 'bin/node');
  await chmod(home, 0o777);
  await mkdir(join(home, 'bin'));
  await copyFile(process.execPath, node);
  const user = userInfo().uid === 0 ? 65534 : undefined;
  const daemon = createSleeper();
  const common = { settings: { network: false }, sessionId: 'a', user };
  const env = { HOME: home, PATH: `${home}/bin:${process.env.PATH}` };

  const created = await inOtherProcess(
    {
      ...common,
      bootstrap: 'npm --version > npm',
      command: `${daemon.detachedCommand}; id -u; node -p process.execPath; cat npm`,
    },
    env,
  );
  const resumed = await inOtherProcess(
    {
      ...common,
      resume: true,
      command: 'mkdir -p locked/in; chmod 500 locked; ps -ax -o command=',
      finish: 'destroy',
    },
    env,
  );
  expect(created.trim().split('\n')).toEqual([
    'bootstrapped',
    String(user ?? userInfo().uid),
    node,
    expect.stringMatching(/^\d+\.\d+/),
  ]);
  expect(resumed).toContain(daemon.command);
  expect(await daemon.isRunning()).toBe(false);
  expect(await readdir(join(home, '.cache/ai-sdk-sandbox/bubblewrap/sandboxes'))).toEqual([]);
});

it('never falls back when bubblewrap does not work', async () => {
  const bin = await temporaryDirectory();
  await writeFile(join(bin, 'bwrap'), '#!/bin/sh\necho no namespaces >&2; exit 1', { mode: 0o755 });
  vi.stubEnv('PATH', bin);
  expect(await isBubblewrapAvailable()).toBe(false);
  await expect((await createProvider()).createSession()).rejects.toThrow(
    /no namespaces.*isolation: 'none'/,
  );
});
