// OpenCode itself as a client of a bubblewrap sandbox's proxy.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, findProxies, INSTALLED_OPENCODE, requireProgram } from '@ai-sdk/test-kit';
import { beforeEach, expect, it, onTestFinished } from 'vitest';
import { createRig } from './rig.ts';

/** To the sandbox this address is a remote host like any other, so clients ask the proxy for a tunnel. */
const REMOTE = '127.0.0.2';
const BUBBLEWRAP = { isolation: 'bubblewrap', readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths };

beforeEach(async context => requireProgram(context, 'bubblewrap', await isBubblewrapAvailable()));

function createCertificate() {
  const dir = mkdtempSync(join(tmpdir(), 'certificate-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const command = `req -x509 -newkey rsa:2048 -nodes -subj /CN=model -addext subjectAltName=IP:${REMOTE} -keyout key -out cert`;
  execFileSync('openssl', command.split(' '), { cwd: dir, stdio: 'ignore' });
  const [key, cert] = ['key', 'cert'].map(name => readFileSync(join(dir, name)));
  return { key, cert, file: join(dir, 'cert') };
}

it('calls a model over TLS, under a company’s authority and an empty allow list', async () => {
  const { key, cert, file } = createCertificate();
  const rig = await createRig({
    sandbox: { ...BUBBLEWRAP, network: { allow: [] }, env: { NODE_EXTRA_CA_CERTS: file } },
  });
  const front = createServer({ key, cert }, socket => {
    const model = connect(new URL(rig.model.url).port, '127.0.0.1');
    socket.on('error', () => model.destroy()).pipe(model);
    model.on('error', () => socket.destroy()).pipe(socket);
  });
  await once(front.listen(0, REMOTE), 'listening');
  onTestFinished(() => void front.close());
  const { ANTHROPIC_API_KEY } = rig.model.env;
  const auth = {
    ANTHROPIC_API_KEY,
    ANTHROPIC_BASE_URL: `https://${REMOTE}:${front.address().port}`,
  };
  const by = rig.createAgent({ settings: { auth, modelTransport: 'auto' } });

  rig.model.script('Over TLS.');
  expect((await rig.ask(await rig.open({}, by), 'Hello.', { by })).text).toBe('Over TLS.');
  expect(rig.lastRequest().headers['x-api-key']).toBe(ANTHROPIC_API_KEY);
});

it('gives a proxy that has died its key again at the next attach', async () => {
  const rig = await createRig({ sandbox: BUBBLEWRAP, settings: { modelTransport: 'auto' } });
  rig.model.script('First.', 'Second.');
  const session = await rig.open();
  await rig.ask(session, 'Hello.');
  const resumeFrom = await session.detach();

  const [proxy] = await findProxies(rig.temp);
  process.kill(proxy, 'SIGKILL');
  await expect.poll(() => findProxies(rig.temp)).toEqual([]);

  expect((await rig.ask(await rig.open({ resumeFrom }), 'Again.')).text).toBe('Second.');
  expect(rig.lastRequest().headers['x-api-key']).toBe(rig.model.env.ANTHROPIC_API_KEY);
});

it('tells the model that the policy refused its webfetch', async () => {
  const server = createServer();
  await once(server.listen(0, REMOTE), 'listening');
  onTestFinished(() => void server.close());
  const host = `${REMOTE}:${server.address().port}`;
  const rig = await createRig({ sandbox: BUBBLEWRAP, settings: { modelTransport: 'auto' } });
  const fetch = call('webfetch', { url: `https://${host}/`, format: 'text' });
  rig.model.script({ toolCalls: [fetch] }, 'Refused.');

  const turn = await rig.ask(await rig.open(), 'Fetch it.');

  expect(turn.toolErrors).toHaveLength(1);
  expect(rig.lastRequest().text).toContain(`The sandbox's network policy refused ${host}`);
});

it('lets webfetch reach a dev server in the sandbox', async () => {
  const rig = await createRig({ sandbox: BUBBLEWRAP, settings: { modelTransport: 'auto' } });
  const server = await rig.sandbox.spawn({
    command: `node -e "http.createServer((q, s) => s.end('from inside')).listen(3000, () => console.log())"`,
  });
  await server.stdout.getReader().read();
  const fetch = call('webfetch', { url: 'http://localhost:3000/', format: 'text' });
  rig.model.script({ toolCalls: [fetch] }, 'Fetched.');

  await rig.ask(await rig.open(), 'Fetch it.');

  expect(rig.lastRequest().text).toContain('from inside');
});
