// A real sandbox and its proxy, with servers on the host's loopback.
import { execFileSync } from 'node:child_process';
import { readdir, readFile, readlink, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { createServer as createTcpServer } from 'node:net';
import { join } from 'node:path';
import { beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { findProxies } from '../../../test-kit/src/processes.ts';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { createLocalSandbox, isBubblewrapAvailable } from '../index.ts';
import { awkwardRoot, createSleeper, createTestSession, output } from '../testing/helpers.ts';
import { createTlsServer, listenOnLoopback } from './testing/servers.ts';

const available = await isBubblewrapAvailable();
beforeEach(context => requireProgram(context, 'bubblewrap', available));

async function setUp(settings = {}) {
  const root = await awkwardRoot();
  const provider = createLocalSandbox({ root, ...settings });
  const session = await createTestSession(provider, { sessionId: 'a' });
  const sandboxes = join(root, 'bubblewrap/sandboxes');
  const [name] = await readdir(sandboxes);
  const resume = () => provider.resumeSession({ sessionId: 'a' });
  return { root, session, resume, directory: join(sandboxes, name) };
}

async function startService() {
  const seen = [];
  const port = await listenOnLoopback(
    createServer((request, response) => {
      seen.push(request.headers.authorization ?? 'no key');
      response.end('from the host');
    }),
  );
  return { seen, port, origin: `http://127.0.0.1:${port}` };
}

const inject = (host, authorization) => ({
  match: { host, path: { startsWith: '/v1' } },
  transform: { headers: { authorization } },
});

async function killProxy(root) {
  const [pid] = await findProxies(root);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => findProxies(root)).toEqual([]);
}

it('keeps a command from a service on the host’s loopback', async () => {
  const { seen, port, origin } = await startService();
  const { session } = await setUp();
  expect((await session.run({ command: `curl -sS ${origin}` })).stderr).toMatch(
    /Failed to connect/,
  );
  expect(await output(session, `curl -sS --noproxy '' ${origin}`)).toContain(
    `The sandbox's network policy refused localhost:${port}`,
  );
  expect(seen).toEqual([]);
});

it('lets a transformation reach one path of one loopback port, beside a dev server inside', async () => {
  const [model, other] = [await startService(), await startService()];
  const { session } = await setUp();
  await session.addRequestTransformations([inject(model.origin, 'secret')]);
  await session.spawn({
    command: `node -e "http.createServer((q, s) => s.end('from inside')).listen(${other.port})"`,
  });

  expect(await output(session, `curl -sS ${model.origin}/v1/chat`)).toBe('from the host');
  expect(await output(session, `curl -sS ${model.origin}/admin`)).toContain('policy refused');
  await expect.poll(() => output(session, `curl -sS ${other.origin}/v1`)).toBe('from inside');
  expect(model.seen).toEqual(['secret']);
  expect(other.seen).toEqual([]);
});

it('forwards an allowed loopback port, whatever its protocol', async () => {
  const port = await listenOnLoopback(
    createTcpServer({ allowHalfOpen: true }, socket => {
      socket.write('hello ');
      socket.pipe(socket);
    }),
  );
  const { session } = await setUp({ network: { allow: [`localhost:${port}`] } });
  const talk = `node -e "net.connect(${port}, 'localhost').end('again').pipe(process.stdout)"`;
  expect(await output(session, talk)).toBe('hello again');
});

it('rotates a secret, and withdraws it', async () => {
  const { seen, origin } = await startService();
  const { session } = await setUp();
  for (const key of ['first', 'second\n']) {
    await session.addRequestTransformations([inject(origin, key)]);
    await output(session, `curl -sS ${origin}/v1`);
  }
  await session.setRequestTransformations([]);
  expect((await session.run({ command: `curl -sS ${origin}/v1` })).exitCode).toBe(7);
  expect(seen).toEqual(['first', 'second']);
});

it('writes no secret to disk, and shows the sandbox no private key', async () => {
  const { origin } = await startService();
  const { session, directory } = await setUp();
  await session.addRequestTransformations([inject(origin, 'hunter2')]);
  await output(session, `curl -sS ${origin}/v1`);
  const search = `grep -rl -D skip hunter2 "$0" || true`;
  expect(execFileSync('sh', ['-c', search, directory], { encoding: 'utf8' })).toBe('');
  expect(await output(session, 'grep -rl -D skip "PRIVATE KEY" /sandbox || true')).toBe('');
});

it('lets nothing out once the proxy has died, and restarts it at the next resume', async () => {
  const { seen, port, origin } = await startService();
  const { root, session, resume } = await setUp({ network: { allow: [`localhost:${port}`] } });
  await session.addRequestTransformations([inject(origin, 'secret')]);
  await killProxy(root);
  expect((await session.run({ command: `curl -sS ${origin}/v1` })).exitCode).not.toBe(0);

  await output(await resume(), `curl -sS ${origin}/v1`);
  expect(seen).toEqual(['no key']);
});

it('restarts a dead proxy for new transformations, under the authority that programs already trust', async () => {
  const { server, caFile } = await createTlsServer((request, response) =>
    response.end(request.headers.authorization),
  );
  const origin = `https://localhost:${await listenOnLoopback(server)}`;
  const { root, session } = await setUp({ env: { NODE_EXTRA_CA_CERTS: caFile } });
  await output(session, 'head -n 12 "$SSL_CERT_FILE" | sed "/END/q" > earlier.pem');
  await killProxy(root);

  await session.addRequestTransformations([inject(origin, 'secret')]);
  expect(await output(session, `curl -sS --cacert earlier.pem ${origin}/v1`)).toBe('secret');
});

it('keeps a stricter policy through a restart, and it stops transformed requests too', async () => {
  const { seen, origin } = await startService();
  const { session, resume } = await setUp();
  await session.setNetworkPolicy({ mode: 'deny-all' });
  await session.stop();

  const resumed = await resume();
  await resumed.addRequestTransformations([inject(origin, 'secret')]);
  expect(await output(resumed, `curl -sS --noproxy '' ${origin}/v1`)).toContain('policy refused');
  expect(seen).toEqual([]);
});

it('says so when a process in the sandbox has the port that a transformation needs', async () => {
  const { port, origin } = await startService();
  const { session } = await setUp();
  const server = await session.spawn({
    command: `node -e "net.createServer().listen(${port}, () => console.log())"`,
  });
  await server.stdout.getReader().read();
  await expect(session.addRequestTransformations([inject(origin, 'secret')])).rejects.toThrow(
    `${port}). End the process that has this port`,
  );
});

it('keeps its secrets through clients and servers that misbehave', async () => {
  const replies = [
    'HTTP/1.1 042 Odd\r\n\r\n',
    'HTTP/1.1 101 OK\r\nconnection: upgrade\r\nupgrade: x\r\n\r\n',
    'noise',
    'HTTP/1.1 200 OK\r\ncontent-length: 9\r\n\r\ncut',
    '',
  ];
  const broken = await listenOnLoopback(
    createTcpServer(socket =>
      socket
        .on('error', () => socket.destroy())
        .once('data', request => socket.end(replies[/\/v1\/(\d)/.exec(request)?.[1] ?? 0])),
    ),
  );
  const { seen, port, origin } = await startService();
  const { session, directory } = await setUp();
  await session.addRequestTransformations([
    inject(origin, 'secret'),
    inject(`http://localhost:${broken}`, 'secret'),
  ]);

  const tunnel = `CONNECT localhost:${port} HTTP/1.1\r\n\r\n`;
  const requests = [
    '\u0000\u00FF',
    'GET / HTTP/1.1\r\nhost: a\r\n\r\n',
    'GET ftp://localhost/ HTTP/1.1\r\nhost: a\r\n\r\n',
    'CONNECT localhost:99999 HTTP/1.1\r\n\r\n',
    `${tunnel}\u0016not TLS`,
    tunnel + tunnel,
    tunnel,
    `POST http://localhost:${broken}/v1/0 HTTP/1.1\r\nhost: a\r\ncontent-length: 9\r\n\r\ncut`,
    `GET http://localhost:${broken}/v1/2 HTTP/1.1\r\nhost: a\r\nconnection: upgrade\r\nupgrade: x\r\n\r\n`,
  ];
  const script = `for (const text of JSON.parse(process.env.REQUESTS)) {
    for (const end of ['end', 'resetAndDestroy']) {
      const socket = net.connect(new URL(process.env.HTTP_PROXY).port).on('error', () => {}).resume();
      socket.write(text, () => setImmediate(() => socket[end]()));
    }
  }`;
  const env = { REQUESTS: JSON.stringify(requests), SCRIPT: script };
  expect((await session.run({ command: 'node -e "$SCRIPT"', env })).stderr).toBe('');
  for (const [index, reply] of replies.entries()) {
    const { exitCode } = await session.run({ command: `curl -f localhost:${broken}/v1/${index}` });
    expect({ reply, exitCode }).not.toEqual({ reply, exitCode: 0 });
  }

  await output(session, `curl -sS ${origin}/v1`);
  expect(seen).toEqual(['secret']);
  expect(await readFile(join(directory, 'proxy.log'), 'utf8')).toBe('');
});

it.each(['stop', 'destroy'])('leaves no proxy after %s, and starts none later', async end => {
  const { root, session } = await setUp();
  expect(await findProxies(root)).toHaveLength(1);
  await session[end]();
  await expect(session.addRequestTransformations([])).rejects.toMatchObject({ code: 'stopped' });
  expect(await findProxies(root)).toEqual([]);
});

it('ends the proxy when the sandbox dies', async () => {
  const { root, session } = await setUp();
  await session.run({ command: 'kill -9 $(pgrep sandbox-init)' });
  await expect.poll(() => findProxies(root)).toEqual([]);
});

it('lets the default network reach an npm registry on the host’s loopback', async () => {
  const { origin } = await startService();
  vi.stubEnv('npm_config_registry', origin);
  onTestFinished(() => vi.unstubAllEnvs());
  const { session } = await setUp();
  expect(await output(session, 'curl -sS "$npm_config_registry"')).toBe('from the host');
});

it('moves a sandbox that the last release left running into a network of its own', async () => {
  const { root, session, directory } = await setUp({ network: true });
  const sleeper = createSleeper();
  await output(session, `echo kept > file; ${sleeper.detachedCommand}`);
  await writeFile(join(directory, 'access.json'), '{"network":true,"readOnlyPaths":[]}');

  const resumed = await createLocalSandbox({ root }).resumeSession({ sessionId: 'a' });
  expect(await readFile(join(directory, 'workspace/file'), 'utf8')).toBe('kept\n');
  expect(await output(resumed, 'readlink /proc/self/ns/net')).not.toContain(
    await readlink('/proc/self/ns/net'),
  );
  expect(await sleeper.isRunning()).toBe(false);
});

it.each([{ network: true }, { network: false }, { isolation: 'none' }])(
  'claims no control of the network with %j',
  async settings => {
    const session = await createTestSession(
      createLocalSandbox({ root: await awkwardRoot(), ...settings }),
    );
    expect(Object.keys(session).filter(name => /Policy|Transformations/.test(name))).toEqual([]);
  },
);
