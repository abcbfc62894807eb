import { lookup } from 'node:dns/promises';
import { connect, isIP } from 'node:net';
import { networkInterfaces } from 'node:os';
import { createSecureContext, type SecureContext } from 'node:tls';
import type { HostNetwork } from './dialler.ts';

/** Node's default of 250 ms gives up on a distant server's first address before it can answer. */
const ADDRESS_ATTEMPT_MS = 2000;

export function createHostNetwork(env: NodeJS.ProcessEnv, authorities: string[]): HostNetwork {
  let trust: SecureContext | undefined;
  return {
    env,
    // Parsing the authorities is slow, and many sandboxes never need them.
    trust: () => (trust ??= createSecureContext({ ca: authorities })),
    ownAddresses: () =>
      Object.values(networkInterfaces()).flatMap(list => list?.map(({ address }) => address) ?? []),
    resolve: async host => (await lookup(host, { all: true })).map(({ address }) => address),
    connect: ({ host, port }, addresses) =>
      connect({
        host,
        port,
        noDelay: true,
        keepAlive: true,
        keepAliveInitialDelay: 60_000,
        autoSelectFamily: true,
        autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
        lookup: (_host, _options, done) =>
          setImmediate(
            done,
            null,
            addresses.map(address => ({ address, family: isIP(address) })),
          ),
      }),
  };
}
