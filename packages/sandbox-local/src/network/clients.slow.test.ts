// Real clients in a real sandbox, whose proxy sees an internet that is made of the test's servers.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { beforeEach, describe, expect, it } from 'vitest';
import { findProxies } from '../../../test-kit/src/processes.ts';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { isBubblewrapAvailable } from '../index.ts';
import { output, temporaryDirectory } from '../testing/helpers.ts';
import { canFakeInternet, createSandboxInFakeInternet } from './testing/fake-internet.ts';
import { createTlsServer } from './testing/servers.ts';

const available = (await isBubblewrapAvailable()) && canFakeInternet();
beforeEach(context => requireProgram(context, 'bubblewrap, unshare and ip', available));

const HOSTS = { 'site.test': '1.2.3.4', 'other.test': '1.2.3.5', 'intranet.test': '10.0.0.5' };
const TOKEN_RULE = {
  match: { host: 'site.test' },
  transform: { headers: { authorization: 'Bearer secret' } },
};

async function setUp({ listener, servers, hostEnv, ...settings } = {}) {
  const seen = [];
  const record = (request, response) => {
    seen.push(request.headers.authorization ?? 'no key');
    if (listener) listener(request, response);
    else response.end('served');
  };
  const { server, caFile } = await createTlsServer(record);
  const root = await temporaryDirectory();
  const session = await createSandboxInFakeInternet({
    hosts: HOSTS,
    servers: { 443: server, 80: createServer(record), ...servers?.(server) },
    settings: { root, ...settings },
    // One variable is enough for every client.
    hostEnv: { NODE_EXTRA_CA_CERTS: caFile, ...hostEnv },
  });
  return { root, session, seen, server };
}

/** Serves a git repository at `/repo.git`, and a package's description everywhere else. */
async function createSite() {
  const directory = await temporaryDirectory();
  const script = `git init -q --bare -b main repo.git; cd repo.git
    git update-ref refs/heads/main $(git -c user.name=a -c user.email=a@example.com commit-tree -m served $(git mktree </dev/null))
    git update-server-info`;
  execFileSync('sh', ['-ec', script], { cwd: directory });
  const versions = { '1.0.0': { name: 'tool', version: '1.0.0', description: 'served' } };
  return (request, response) => {
    const path = join(directory, request.url.split('?')[0]);
    if (!request.url.startsWith('/repo.git'))
      response.end(JSON.stringify({ name: 'tool', 'dist-tags': { latest: '1.0.0' }, versions }));
    else if (existsSync(path)) response.end(readFileSync(path));
    else response.writeHead(404).end();
  };
}

const CLIENTS = {
  curl: origin => `curl -sS ${origin}/tool`,
  git: origin => `git clone -q ${origin}/repo.git "$$" && git -C "$$" log --format=%s`,
  npm: origin =>
    `npm view --no-update-notifier --prefer-online --registry ${origin} tool description`,
  fetch: origin => `node -e "fetch('${origin}/tool').then(r => r.text()).then(console.log)"`,
};

describe.each(Object.entries(CLIENTS))('%s', (_name, command) => {
  it('reaches a public host, and gets a token once there is a transformation', async () => {
    const { session, seen } = await setUp({ listener: await createSite() });
    const succeeded = { exitCode: 0, stdout: expect.stringContaining('served'), stderr: '' };
    expect(await session.run({ command: command('https://site.test') })).toEqual(succeeded);
    expect(new Set(seen.splice(0))).toEqual(new Set(['no key']));

    await session.addRequestTransformations([TOKEN_RULE]);
    expect(await session.run({ command: command('https://site.test') })).toEqual(succeeded);
    expect(new Set(seen)).toEqual(new Set(['Bearer secret']));
  });

  it('is told which host the policy refused', async () => {
    const { session, seen } = await setUp();
    for (const [scheme, port] of Object.entries({ https: 443, http: 80 })) {
      const { stdout, stderr } = await session.run({
        command: command(`${scheme}://intranet.test`),
      });
      expect(stdout + stderr).toContain(
        `The sandbox's network policy refused intranet.test:${port}, which is at a private address.`,
      );
    }
    expect(seen).toEqual([]);
  });
});

it('opens TLS only for a host that has a transformation', async () => {
  const { session } = await setUp();
  await session.addRequestTransformations([TOKEN_RULE]);
  await output(session, 'sed "/END/q" "$SSL_CERT_FILE" > proxy.pem');
  const trustingOnlyTheProxy = async host =>
    (await session.run({ command: `curl -s --cacert proxy.pem https://${host}` })).exitCode;
  expect(await trustingOnlyTheProxy('site.test')).toBe(0);
  expect(await trustingOnlyTheProxy('other.test')).toBe(60);
});

it.each([
  ['over plain HTTP', 'http://site.test'],
  ['to a host named only in the Host header', '-H "Host: site.test" https://other.test'],
  ['to another site at the same address', '-H "Host: other.test" https://site.test'],
  ['in a request that the server would echo', '-X TRACE https://site.test'],
])('sends no token %s', async (_title, target) => {
  const { session, seen } = await setUp();
  await session.addRequestTransformations([TOKEN_RULE]);
  await output(session, `curl -sS ${target}`);
  expect(seen).not.toContain('Bearer secret');
});

it('sends no token to a server whose certificate the host does not trust', async () => {
  const { session, seen } = await setUp({ hostEnv: { NODE_EXTRA_CA_CERTS: '' } });
  await session.addRequestTransformations([TOKEN_RULE]);
  expect(await output(session, 'curl -sS https://site.test')).toMatch(
    /could not reach site.test:443: .*certificate/,
  );
  expect(seen).toEqual([]);
});

it('passes a large upload on whole', async () => {
  const { session } = await setUp({
    listener: async (request, response) =>
      response.end(String(await request.reduce((sum, chunk) => sum + chunk.length, 0))),
  });
  await session.addRequestTransformations([TOKEN_RULE]);
  const upload = 'head -c 30000000 /dev/zero | curl -sS -T - https://site.test/file';
  expect(await output(session, upload)).toBe('30000000');
});

it('gives a token to a request that switches protocols', async () => {
  const { session, server } = await setUp();
  server.on('upgrade', (request, socket) => {
    socket.write('HTTP/1.1 101 Switching\r\nconnection: upgrade\r\nupgrade: echo\r\n\r\n');
    socket.once('data', data => socket.end(`${data} ${request.headers.authorization}`));
  });
  await session.addRequestTransformations([TOKEN_RULE]);
  const script = `https.get('https://site.test', { headers: { connection: 'upgrade', upgrade: 'echo' } })
    .on('upgrade', (_, socket) => { socket.write('hello'); socket.pipe(process.stdout) })`;
  expect(await output(session, `node -e "${script}"`)).toBe('hello Bearer secret');
});

it.each([
  ['a length', '-d hello'],
  ['chunks', '-d hello -H "Transfer-Encoding: chunked"'],
])('passes on a body in %s beside an offer to switch protocols', async (_title, body) => {
  const { session } = await setUp({ listener: (request, response) => request.pipe(response) });
  expect(await output(session, `curl -sS -m 10 --http2 ${body} http://site.test`)).toBe('hello');
});

it('ends a download that a new policy forbids', async () => {
  const { session } = await setUp({ listener: (_request, response) => response.write('begun') });
  const download = await session.spawn({ command: 'curl -sSN https://site.test' });
  await download.stdout.getReader().read();
  await session.setNetworkPolicy({ mode: 'custom', allowedHosts: ['other.test'] });
  expect((await download.wait()).exitCode).not.toBe(0);
});

it('goes through a company’s proxy, whose password stays outside', async () => {
  const asked = [];
  const note = ({ url, headers }) =>
    asked.push(`${url} ${atob(headers['proxy-authorization'].split(' ')[1])}`);
  const companyProxy = site =>
    createServer((request, response) => response.end(String(note(request)))).on(
      'connect',
      (request, socket) => {
        note(request);
        socket.write('HTTP/1.1 200 OK\r\n\r\n');
        site.emit('connection', socket);
      },
    );
  const proxy = 'http://me:p%40ss@10.0.0.1:3128';
  const { session, seen } = await setUp({
    servers: site => ({ 3128: companyProxy(site) }),
    hostEnv: { HTTPS_PROXY: proxy, http_proxy: proxy, NO_PROXY: 'other.test' },
  });
  await session.addRequestTransformations([TOKEN_RULE]);
  // Only the company's proxy knows `outside.test`.
  const urls = 'https://outside.test https://site.test https://other.test http://outside.test/a';
  await output(session, `curl -fsS ${urls}`);

  expect(asked).toEqual([
    'outside.test:443 me:p@ss',
    'site.test:443 me:p@ss',
    'http://outside.test/a me:p@ss',
  ]);
  expect(seen).toEqual(['no key', 'Bearer secret', 'no key']);
  expect(await output(session, 'curl -sS https://intranet.test')).toContain('policy refused');
});

describe.each([
  ['tunnelled', []],
  ['transformed', [TOKEN_RULE]],
])('when %s', (_title, rules) => {
  it('holds 200 connections at once', async () => {
    const waiting = [];
    const { session } = await setUp({
      listener(_request, response) {
        if (waiting.push(response) === 200) for (const held of waiting) held.end('x');
      },
    });
    await session.addRequestTransformations(rules);
    const command = `curl -sS -Z --parallel-immediate --parallel-max 200 'https://site.test/[1-200]'`;
    expect(await output(session, command)).toBe('x'.repeat(200));
  });

  it('streams 1 GiB in flat memory', { timeout: 200_000 }, async () => {
    const mebibyte = Buffer.alloc(2 ** 20);
    const { root, session } = await setUp({
      listener: (_request, response) => Readable.from(Array(1024).fill(mebibyte)).pipe(response),
    });
    await session.addRequestTransformations(rules);
    const [pid] = await findProxies(root);
    const peakMebibytes = status => Number(/VmHWM:\s+(\d+)/.exec(status)[1]) / 1024;

    // The reader starts late, so that a proxy without backpressure would pile the download up.
    const download = 'curl -sS https://site.test | { sleep 2; wc -c; }';
    expect(Number(await output(session, download))).toBe(2 ** 30);
    expect(peakMebibytes(readFileSync(`/proc/${pid}/status`, 'utf8'))).toBeLessThan(200);
    const relay = await output(session, 'cat /proc/$(pgrep sandbox-init)/status');
    expect(peakMebibytes(relay)).toBeLessThan(200);
  });
});
