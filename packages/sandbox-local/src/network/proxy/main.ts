// The proxy of one sandbox. It runs outside the sandbox, in the sandbox's directory, until the
// sandbox ends. The secrets in its rules are only ever in its memory.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import type { Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { LOCALHOST } from '../destination.ts';
import {
  ALL_AUTHORITIES,
  AUTHORITY_FILE,
  CONTROL_SOCKET,
  EXTRA_AUTHORITIES,
  isForwardable,
  POLICY_FILE,
  PROXY_PORT,
  type ControlReply,
  type ControlRequest,
  type ProxyOptions,
} from '../layout.ts';
import { loopbackPorts, type Policy } from '../policy.ts';
import { addRules } from '../rules.ts';
import { openAuthority } from './authority.ts';
import { Dialler, type Permissions } from './dialler.ts';
import { createHostNetwork } from './host-network.ts';
import { listen, Ports } from './ports.ts';
import { replaceFile } from './replace-file.ts';
import { ProxyServer } from './server.ts';
import { readHostAuthorities } from './trust.ts';

type StoredPolicy = ProxyOptions & { version: 1 };

/** A policy from `setNetworkPolicy` holds until `network` changes, so that no restart widens it. */
function initialPolicy({ policy, setting }: ProxyOptions): Policy {
  if (!existsSync(POLICY_FILE)) return policy;
  const stored = JSON.parse(readFileSync(POLICY_FILE, 'utf8')) as StoredPolicy;
  if (stored.setting === setting) return stored.policy;
  rmSync(POLICY_FILE);
  return policy;
}

function portsOf({ policy, rules }: Permissions): number[] {
  if (policy.mode === 'deny-all') return [PROXY_PORT];
  const allowed = policy.mode === 'custom' ? [...policy.hosts, policy.registry ?? []].flat() : [];
  const ports = loopbackPorts([...allowed, ...rules.map(({ match }) => match.host)]);
  return [PROXY_PORT, ...ports.filter(isForwardable)];
}

function withRequest({ policy, rules }: Permissions, request: ControlRequest): Permissions {
  if (request.type === 'set-policy') return { policy: request.policy, rules };
  return { policy, rules: addRules(request.type === 'add-rules' ? rules : [], request.rules) };
}

async function main(options: ProxyOptions): Promise<void> {
  const authority = await openAuthority(AUTHORITY_FILE);
  const trusted = readHostAuthorities(process.env);
  replaceFile(ALL_AUTHORITIES, [authority.certificate, ...trusted.all, ''].join('\n'));
  replaceFile(EXTRA_AUTHORITIES, [authority.certificate, ...trusted.extra, ''].join('\n'));

  const dialler = new Dialler(createHostNetwork(process.env, trusted.all), {
    policy: initialPolicy(options),
    rules: [],
  });
  const server = new ProxyServer(dialler, authority);
  const ports = new Ports({
    accept: (client, port) =>
      port === PROXY_PORT
        ? server.accept(client)
        : server.acceptTunnel(client, { host: LOCALHOST, port }),
    onSandboxEnd: () => process.exit(),
  });
  await ports.set(portsOf(dialler.permissions));

  /** The change takes effect first, so that a process that holds a port cannot hold off a stricter policy. */
  async function apply(request: ControlRequest): Promise<void> {
    dialler.setPermissions(withRequest(dialler.permissions, request));
    if (request.type === 'set-policy') {
      const stored: StoredPolicy = { version: 1, ...options, policy: request.policy };
      replaceFile(POLICY_FILE, JSON.stringify(stored));
    }
    await ports.set(portsOf(dialler.permissions));
  }

  let lastChange: Promise<ControlReply> = Promise.resolve({});
  async function serveControl(host: Socket): Promise<void> {
    const received = await text(host.iterator({ destroyOnReturn: false }));
    // A host that only wants to know whether the proxy runs sends nothing.
    if (received === '') return void host.end();
    lastChange = lastChange
      .then(() => apply(JSON.parse(received) as ControlRequest))
      .then(
        () => ({}),
        // The message of a `SyntaxError` would quote the request, secrets included.
        (error: Error) => ({ error: error instanceof SyntaxError ? error.name : error.message }),
      );
    host.end(JSON.stringify(await lastChange));
  }
  await listen(CONTROL_SOCKET, host => {
    host.on('error', () => host.destroy());
    serveControl(host).catch(() => host.destroy());
  });
}

const options = JSON.parse(process.argv[2] ?? '') as ProxyOptions;
process.title = 'sandbox-proxy';
await main(options).catch((error: Error) => {
  console.error(error.message);
  process.exit(1);
});
console.log('ready');
