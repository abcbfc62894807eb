// What a sandbox may reach. These functions are pure: the proxy resolves names and dials.
import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { LOCALHOST, type Destination } from './destination.ts';
import { isInRange, isWildcard, matchesHost, type HostPattern } from './host-pattern.ts';

export type Policy =
  | { mode: 'allow-all' }
  | { mode: 'deny-all' }
  | {
      mode: 'custom';
      hosts: HostPattern[];
      ranges: string[];
      deniedRanges: string[];
      /** Reachable at whatever address it has. It is the npm registry that the user configured. */
      registry?: Destination;
    };

export type Attempt = {
  destination: Destination;
  /** Whether the request matches a transformation, which lets it pass without an entry. */
  isTransformed: boolean;
};

/** `local` is the host machine, its link, and every range that has a special purpose. */
export type AddressKind = 'public' | 'private' | 'local';

export type Address = { address: string; kind: AddressKind };

const PRIVATE_RANGES = new Set(['private', 'uniqueLocal', 'carrierGradeNat']);
/** The metadata services of Azure, Alibaba, AWS and Google that are not in a link-local range. */
const METADATA_ADDRESSES = ['168.63.129.16', '100.100.100.200', 'fd00:ec2::254', 'fd20:ce::254'];

/** A service that listens on every interface is also at `ownAddresses`, which may be public ones. */
export function classifyAddress(address: string, ownAddresses: readonly string[]): AddressKind {
  const parsed = ipaddr.process(address);
  // On an IPv6-only network, this range stands for the IPv4 address in its last four bytes.
  if (isInRange(address, '64:ff9b::/96'))
    return classifyAddress(parsed.toByteArray().slice(12).join('.'), ownAddresses);
  if ([...METADATA_ADDRESSES, ...ownAddresses].includes(parsed.toString())) return 'local';
  if (PRIVATE_RANGES.has(parsed.range())) return 'private';
  const isAssigned = parsed.kind() === 'ipv4' || isInRange(address, '2000::/3');
  return isAssigned && parsed.range() === 'unicast' ? 'public' : 'local';
}

/** Whether `attempt` may be dialled at `address`, which its host resolved to. */
export function permits(policy: Policy, attempt: Attempt, { address, kind }: Address): boolean {
  if (policy.mode !== 'custom') return policy.mode === 'allow-all';
  if (policy.deniedRanges.some(range => isInRange(address, range))) return false;
  if (isExempt(policy.registry, attempt)) return true;
  if (policy.ranges.some(range => isInRange(address, range))) return true;

  return policy.hosts.some(pattern => {
    if (!matchesHost(pattern, attempt.destination)) return false;
    // Anyone who can add a name under a wildcard could point it into the user's own network.
    if (isWildcard(pattern)) return kind === 'public';
    return pattern.host === LOCALHOST || isIP(pattern.host) !== 0 || kind !== 'local';
  });
}

/** Whether `attempt` may pass at a public address, going by its name alone. */
export function permitsName(policy: Policy, attempt: Attempt): boolean {
  if (policy.mode !== 'custom') return policy.mode === 'allow-all';
  return (
    isExempt(policy.registry, attempt) ||
    policy.hosts.some(pattern => matchesHost(pattern, attempt.destination))
  );
}

function isExempt(registry: Destination | undefined, attempt: Attempt): boolean {
  return (
    attempt.isTransformed || (registry !== undefined && matchesHost(registry, attempt.destination))
  );
}

/** The ports of the host's loopback that `patterns` name. */
export function loopbackPorts(patterns: readonly HostPattern[]): number[] {
  return patterns.flatMap(({ host, port }) => (host === LOCALHOST && port ? [port] : []));
}
