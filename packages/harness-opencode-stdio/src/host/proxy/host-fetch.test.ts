import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { hostFetch } from './host-fetch.ts';

afterEach(() => vi.unstubAllEnvs());

it('goes through the proxy that the variables name, except to this machine', async () => {
  const tunnels = [];
  const server = createServer((_request, response) => response.end('direct')).on(
    'connect',
    (request, socket) => {
      tunnels.push(request.url);
      socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
    },
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  for (const name of ['https_proxy', 'no_proxy', 'NO_PROXY', 'http_proxy'])
    vi.stubEnv(name, undefined);
  for (const name of ['HTTPS_PROXY', 'HTTP_PROXY']) vi.stubEnv(name, url);

  await expect(hostFetch('https://model.invalid/v1/messages', {})).rejects.toThrow('fetch failed');

  expect([await (await hostFetch(url, {})).text(), tunnels]).toEqual([
    'direct',
    ['model.invalid:443'],
  ]);
});
