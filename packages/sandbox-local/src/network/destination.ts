import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Where a connection goes. `host` is canonical, so that two spellings of it compare equal. */
export type Destination = { host: string; port: number };

export type Scheme = 'http' | 'https';

/** The canonical name of every spelling of "this machine". */
export const LOCALHOST = 'localhost';
export const LOOPBACK_ADDRESSES = ['127.0.0.1', '::1'];
/** The hosts that mean "this machine" to a client, besides the names under `.localhost`. */
export const LOOPBACK_HOSTS = [LOCALHOST, ...LOOPBACK_ADDRESSES, '0.0.0.0'];

/** Lower case, in ASCII, with no brackets or final dot, and an IPv4 address as IPv4. */
export function canonicalHost({ hostname }: URL): string {
  const bare = hostname.replace(/^\[(.*)\]$|\.$/, '$1');
  const host = isIP(bare) ? ipaddr.process(bare).toString() : bare;
  return LOOPBACK_HOSTS.includes(host) || host.endsWith('.localhost') ? LOCALHOST : host;
}

export function schemeOf(url: URL): Scheme {
  return url.protocol === 'https:' ? 'https' : 'http';
}

export function destinationOf(url: URL): Destination {
  const defaultPort = schemeOf(url) === 'https' ? 443 : 80;
  return { host: canonicalHost(url), port: url.port === '' ? defaultPort : Number(url.port) };
}

export function formatDestination({ host, port }: Destination): string {
  return `${isIP(host) === 6 ? `[${host}]` : host}:${port}`;
}

/** `undefined` for anything but an HTTP or HTTPS URL. */
export function parseHttpUrl(text: string): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}
