import { once } from 'node:events';
import { isIP, type Socket } from 'node:net';
import { connect as connectTls, type SecureContext } from 'node:tls';
import {
  destinationOf,
  formatDestination,
  LOCALHOST,
  LOOPBACK_ADDRESSES,
  schemeOf,
  type Destination,
} from '../destination.ts';
import {
  classifyAddress,
  permits,
  permitsName,
  type Address,
  type Attempt,
  type Policy,
} from '../policy.ts';
import { hasRuleFor, type Rule } from '../rules.ts';
import { findCompanyProxy, openTunnel } from './company-proxy.ts';

const CONNECT_MS = 30_000;

/** All that the proxy asks of the host's network. Tests replace it, so that they send no packet. */
export type HostNetwork = {
  env: NodeJS.ProcessEnv;
  trust(): SecureContext;
  ownAddresses(): string[];
  resolve(host: string): Promise<string[]>;
  /** Connects to one of `addresses`, and never resolves `destination` again. */
  connect(destination: Destination, addresses: string[]): Socket;
};

export type Permissions = { policy: Policy; rules: Rule[] };

export type Dial = Attempt & {
  /** `tunnel` carries the sandbox's own bytes. The others carry requests that the proxy has read. */
  protocol: 'tunnel' | 'http' | 'https';
  /** The name that the server's certificate must have, if it is not the destination's. */
  serverName?: string;
};

/** Its message is for the agent. */
export class Refusal extends Error {
  constructor(destination: Destination, reason = '') {
    super(`The sandbox's network policy refused ${formatDestination(destination)}${reason}.`);
  }
}

/** Makes every connection that leaves the sandbox, so that the policy is enforced in one place. */
export class Dialler {
  readonly #network: HostNetwork;
  /** Each open connection, with the test of whether it would still be made. */
  readonly #open = new Map<Socket, () => boolean>();
  #permissions: Permissions;

  constructor(network: HostNetwork, permissions: Permissions) {
    this.#network = network;
    this.#permissions = permissions;
  }

  get permissions(): Permissions {
    return this.#permissions;
  }

  /** Also ends the connections that `permissions` would not have let through. */
  setPermissions(permissions: Permissions): void {
    this.#permissions = permissions;
    for (const [socket, isAllowed] of this.#open) if (!isAllowed()) socket.destroy();
  }

  companyProxyFor({ protocol, destination }: Dial): URL | undefined {
    const isPlain = protocol === 'http' || (protocol === 'tunnel' && destination.port === 80);
    return findCompanyProxy(this.#network.env, isPlain ? 'http' : 'https', destination);
  }

  /** Rejects with a `Refusal` if the policy forbids it. */
  async dial(dial: Dial): Promise<Socket> {
    const { destination, protocol } = dial;
    const proxy = this.companyProxyFor(dial);
    const addresses = await this.#judge(dial, proxy !== undefined);
    const firstHop = proxy ? destinationOf(proxy) : destination;
    const firstAddresses = proxy
      ? await this.#resolve(firstHop.host)
      : addresses.map(({ address }) => address);
    // The permissions may have changed while a name was being resolved.
    if (!this.#isAllowed(dial, addresses)) throw new Refusal(destination);

    const tcp = this.#network.connect(firstHop, firstAddresses);
    this.#open.set(tcp, () => this.#isAllowed(dial, addresses));
    tcp.on('error', () => tcp.destroy()).on('close', () => this.#open.delete(tcp));
    const signal = AbortSignal.timeout(CONNECT_MS);
    try {
      await once(tcp, 'connect', { signal });
      let socket = tcp;
      if (proxy && schemeOf(proxy) === 'https')
        socket = await this.#secure(socket, proxy.hostname, signal);
      if (proxy && protocol !== 'http') await openTunnel(socket, { proxy, destination, signal });
      if (protocol !== 'https') return socket;
      return await this.#secure(socket, dial.serverName ?? destination.host, signal);
    } catch (error) {
      tcp.destroy();
      throw signal.aborted ? new Error(`no connection within ${CONNECT_MS / 1000} s`) : error;
    }
  }

  /** The addresses that may be dialled. None means that only a company's proxy can resolve the name. */
  async #judge(attempt: Attempt, isViaProxy: boolean): Promise<Address[]> {
    const { destination } = attempt;
    const { policy } = this.#permissions;
    // A look-up carries its name out of the machine, so none is made for a name that cannot pass.
    const mayPassByAddress = policy.mode === 'custom' && policy.ranges.length > 0;
    if (!permitsName(policy, attempt) && !mayPassByAddress) throw new Refusal(destination);

    const resolved = await this.#resolve(destination.host).catch((error: unknown) => {
      if (isViaProxy) return [];
      throw error;
    });
    const own = this.#network.ownAddresses();
    const all = resolved.map(address => ({ address, kind: classifyAddress(address, own) }));
    const permitted = all.filter(address => permits(policy, attempt, address));
    const refused = all.find(address => !permitted.includes(address));
    // A company's proxy picks an address itself, so each of them has to pass.
    if (refused === undefined || (permitted.length > 0 && !isViaProxy)) return permitted;
    const reason = refused.kind === 'public' ? '' : `, which is at a ${refused.kind} address`;
    throw new Refusal(destination, reason);
  }

  #isAllowed(dial: Dial, addresses: Address[]): boolean {
    const { policy, rules } = this.#permissions;
    const hasRule = hasRuleFor(rules, dial.destination);
    // A client that kept its tunnel would go on sending its placeholder past the new rule.
    if (dial.protocol === 'tunnel' && hasRule) return false;
    const attempt = { ...dial, isTransformed: dial.isTransformed && hasRule };
    if (addresses.length > 0) return addresses.every(address => permits(policy, attempt, address));
    const deniesRanges = policy.mode === 'custom' && policy.deniedRanges.length > 0;
    return permitsName(policy, attempt) && !deniesRanges;
  }

  async #resolve(host: string): Promise<string[]> {
    if (host === LOCALHOST) return LOOPBACK_ADDRESSES;
    return isIP(host) ? [host] : this.#network.resolve(host);
  }

  async #secure(socket: Socket, name: string, signal: AbortSignal): Promise<Socket> {
    const host = name.replace(/^\[(.*)\]$/, '$1');
    const secured = connectTls({
      socket,
      host,
      servername: isIP(host) ? undefined : host,
      secureContext: this.#network.trust(),
    });
    secured.on('error', () => secured.destroy());
    await once(secured, 'secureConnect', { signal });
    return secured;
  }
}
