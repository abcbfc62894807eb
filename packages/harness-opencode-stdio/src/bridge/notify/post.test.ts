import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { post } from './index.ts';

afterEach(() => vi.unstubAllEnvs());

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return server.address().port;
}

function send(port, { proxy = '', signal = new AbortController().signal } = {}) {
  for (const name of ['http_proxy', 'HTTP_PROXY']) vi.stubEnv(name, proxy);
  for (const name of ['no_proxy', 'NO_PROXY', 'all_proxy', 'ALL_PROXY']) vi.stubEnv(name, '');
  return post({ url: `http://127.0.0.1:${port}/hook`, headers: {}, body: '{}', signal });
}

it("goes through the sandbox's proxy", async () => {
  const port = await listen(createServer((_request, response) => response.writeHead(204).end()));
  const tunnels = [];
  const proxy = createServer().on('connect', ({ url }, client) => {
    tunnels.push(url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    client.pipe(connect(port, '127.0.0.1')).pipe(client);
  });

  expect(await send(port, { proxy: `http://127.0.0.1:${await listen(proxy)}` })).toBe(204);
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
});

it('follows no redirect', async () => {
  const redirect = (_request, response) => response.writeHead(307, { location: '/other' }).end();

  expect(await send(await listen(createServer(redirect)))).toBe(307);
});

it('gives up on a proxy that never answers', async () => {
  const controller = new AbortController();
  const proxy = createServer().on('connect', (_request, client) => {
    onTestFinished(() => void client.destroy());
    controller.abort(new Error('Too late.'));
  });
  const port = await listen(proxy);

  const options = { proxy: `http://127.0.0.1:${port}`, signal: controller.signal };
  await expect(send(port, options)).rejects.toThrow('Too late.');
});
