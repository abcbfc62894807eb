// The proxy that the host itself has to use, as its variables name it.
import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { isIP, type Socket } from 'node:net';
import { unescape } from 'node:querystring';
import {
  formatDestination,
  LOCALHOST,
  parseHttpUrl,
  type Destination,
  type Scheme,
} from '../destination.ts';
import { readVariable } from '../environment.ts';
import { isInRange, isRange, matchesHost, parseHostPattern } from '../host-pattern.ts';

const VARIABLES = {
  http: ['http_proxy', 'npm_config_proxy', 'all_proxy'],
  https: ['https_proxy', 'npm_config_https_proxy', 'npm_config_proxy', 'all_proxy'],
};

/** `undefined` if `destination` is dialled directly. */
export function findCompanyProxy(
  env: NodeJS.ProcessEnv,
  scheme: Scheme,
  destination: Destination,
): URL | undefined {
  const name = VARIABLES[scheme].find(candidate => readVariable(env, candidate));
  const value = name && readVariable(env, name);
  if (!value || destination.host === LOCALHOST || isExcepted(env, destination)) return undefined;
  const url = parseHttpUrl(value.includes('://') ? value : `http://${value}`);
  if (url) return url;
  throw new Error(`the host's ${name.toUpperCase()} is not an http: or https: URL`);
}

/** As in curl, a name also covers the names under it. */
function isExcepted(env: NodeJS.ProcessEnv, destination: Destination): boolean {
  const list = readVariable(env, 'no_proxy') ?? readVariable(env, 'npm_config_noproxy') ?? '';
  return list.split(/[\s,]+/).some(entry => {
    if (isRange(entry)) return isIP(destination.host) !== 0 && isInRange(destination.host, entry);
    const pattern = parseHostPattern(entry.replace(/^\*?\./, ''));
    return (
      pattern !== undefined &&
      (matchesHost(pattern, destination) ||
        matchesHost({ ...pattern, host: `*.${pattern.host}` }, destination))
    );
  });
}

export function proxyAuthorization({ username, password }: URL): Record<string, string> {
  if (username === '' && password === '') return {};
  const credentials = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
  return { 'proxy-authorization': `Basic ${credentials}` };
}

/** Has the company's proxy, to which `socket` is connected, turn it into a tunnel to `destination`. */
export async function openTunnel(
  socket: Socket,
  { proxy, destination, signal }: { proxy: URL; destination: Destination; signal: AbortSignal },
): Promise<void> {
  const authority = formatDestination(destination);
  const asking = request({
    method: 'CONNECT',
    path: authority,
    headers: { host: authority, connection: 'keep-alive', ...proxyAuthorization(proxy) },
    createConnection: () => socket,
  }).end();
  const [{ statusCode, statusMessage }, , head] = (await once(asking, 'connect', { signal })) as [
    IncomingMessage,
    Socket,
    Buffer,
  ];
  if (statusCode !== 200)
    throw new Error(`the host's own proxy answered ${statusCode} ${statusMessage}`);
  socket.unshift(head);
}
