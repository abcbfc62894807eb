import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { canonicalHost, parseHttpUrl, type Destination } from './destination.ts';

/** `host` is a canonical host, `*.` and a domain, or `*`. With no `port`, every port matches. */
export type HostPattern = { host: string; port?: number };

const PATTERN = /^(\*$|\*(?=:)|\*\.)?(\[[\da-f:.]+\]|[\p{L}\p{M}\p{N}_.-]+)?(?::(\d{1,5}))?$/iu;

/** Reads `example.com`, `*.example.com`, `*` or an address, each with an optional port. */
export function parseHostPattern(text: string): HostPattern | undefined {
  const [, wildcard = '', name, digits] = PATTERN.exec(isIP(text) === 6 ? `[${text}]` : text) ?? [];
  const port = digits === undefined ? undefined : Number(digits);
  if (port !== undefined && (port < 1 || port > 65_535)) return undefined;
  if (wildcard === '*') return { host: '*', port };

  const url =
    name === undefined || name.startsWith('.') ? undefined : parseHttpUrl(`http://${name}`);
  return url && { host: wildcard + canonicalHost(url), port };
}

export function isWildcard({ host }: HostPattern): boolean {
  return host.startsWith('*');
}

export function matchesHost(pattern: HostPattern, { host, port }: Destination): boolean {
  if (pattern.port !== undefined && pattern.port !== port) return false;
  return isWildcard(pattern) ? host.endsWith(pattern.host.slice(1)) : host === pattern.host;
}

/** Whether `text` is a range in the usual notation, such as `10.0.0.0/8`. */
export function isRange(text: string): boolean {
  return isIP(text.split('/')[0] ?? '') !== 0 && ipaddr.isValidCIDR(text);
}

export function isInRange(address: string, range: string): boolean {
  const parsed = ipaddr.process(address);
  const [base, bits] = ipaddr.parseCIDR(range);
  return parsed.kind() === base.kind() && parsed.match(base, bits);
}
