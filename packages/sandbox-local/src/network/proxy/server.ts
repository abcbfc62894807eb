import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { TLSSocket } from 'node:tls';
import {
  destinationOf,
  formatDestination,
  LOCALHOST,
  parseHttpUrl,
  type Destination,
  type Scheme,
} from '../destination.ts';
import { matchesHost } from '../host-pattern.ts';
import { hasRuleFor } from '../rules.ts';
import type { Authority } from './authority.ts';
import type { Dialler } from './dialler.ts';
import { answer, answerRaw, explain, Forwarder, type Failure } from './forward.ts';
import { splice } from './splice.ts';

const TLS_HANDSHAKE = 0x16;
const FIRST_BYTE_MS = 10_000;
const MAX_HEADER_BYTES = 256 * 1024;
const BAD_REQUEST: Failure = {
  statusCode: 400,
  statusMessage: "The sandbox's proxy cannot read this request, or it names another host",
};

/** A tunnel whose requests the proxy reads. With a `failure`, that is the answer to each of them. */
type OpenedTunnel = { destination: Destination; scheme: Scheme; failure?: Failure };

/** Takes the sandbox's connections, and decides for each whether it is tunnelled, read or refused. */
export class ProxyServer {
  readonly #dialler: Dialler;
  readonly #authority: Authority;
  readonly #http: Server;
  readonly #opened = new WeakMap<Duplex, OpenedTunnel>();

  constructor(dialler: Dialler, authority: Authority) {
    this.#dialler = dialler;
    this.#authority = authority;
    const forwarder = new Forwarder(dialler);
    // An upload or an idle connection lasts for as long as its two ends want.
    const limits = { requestTimeout: 0, keepAliveTimeout: 0, maxHeaderSize: MAX_HEADER_BYTES };
    const options = { ...limits, shouldUpgradeCallback: canUpgrade };
    this.#http = createServer(options)
      .on('request', (request, response) => {
        const failure = this.#route(request, url => forwarder.request(url, request, response));
        // The tunnel is closed, so that the client's next request is judged afresh.
        if (failure) answer(response.setHeader('connection', 'close'), failure);
      })
      .on('upgrade', (request, client, head) => {
        // Node calls `shouldUpgradeCallback` only from 22.21 on.
        if (!canUpgrade(request)) return answerRaw(client, BAD_REQUEST);
        client.unshift(head);
        const failure = this.#route(request, url => forwarder.upgrade(url, request, client));
        if (failure) answerRaw(client, failure);
      })
      .on('connect', (request, client, head) => {
        // The scheme only lets the port be parsed. A CONNECT always names one.
        const url = /:\d+$/.test(request.url ?? '') && parseHttpUrl(`http://${request.url}`);
        if (!url || this.#opened.has(client)) return answerRaw(client, BAD_REQUEST);
        client.write('HTTP/1.1 200 Connection Established\r\n\r\n');
        client.unshift(head);
        this.acceptTunnel(client, destinationOf(url));
      })
      .on('clientError', (_error, client) =>
        answerRaw(client, this.#opened.get(client)?.failure ?? BAD_REQUEST),
      );
  }

  /** Takes a connection from a client that knows that it talks to a proxy. */
  accept(client: Duplex): void {
    client.on('error', () => client.destroy());
    this.#http.emit('connection', client);
  }

  /** Takes a connection whose bytes are meant for `destination`. */
  acceptTunnel(client: Duplex, destination: Destination): void {
    client.on('error', () => client.destroy());
    this.#tunnel(client, destination).catch((error: Error) => client.destroy(error));
  }

  async #tunnel(client: Duplex, destination: Destination): Promise<void> {
    if (hasRuleFor(this.#dialler.permissions.rules, destination))
      return this.#open(client, destination);
    await this.#dialler.dial({ destination, protocol: 'tunnel', isTransformed: false }).then(
      server => splice(client, server),
      (error: unknown) => {
        const failure = explain(destination, error);
        // A database client on a forwarded port understands a closed connection, and no HTTP.
        if (destination.host === LOCALHOST && failure.statusCode !== 403) throw error;
        // curl, git and fetch all hide why a CONNECT failed, but they show the answer to a request.
        return this.#open(client, destination, failure);
      },
    );
  }

  /** Answers in place of `destination`, with or without TLS as the client begins. */
  async #open(client: Duplex, destination: Destination, failure?: Failure): Promise<void> {
    const firstByte = await peek(client, failure ? FIRST_BYTE_MS : undefined);
    if (firstByte === undefined) return answerRaw(client, failure ?? BAD_REQUEST);
    const isSecure = firstByte === TLS_HANDSHAKE;
    const plain = isSecure
      ? new TLSSocket(client as Socket, {
          isServer: true,
          secureContext: await this.#authority.contextFor(destination.host),
          ALPNProtocols: ['http/1.1'],
        })
      : client;
    this.#opened.set(plain, { destination, scheme: isSecure ? 'https' : 'http', failure });
    this.accept(plain);
  }

  /** Gives `forward` the request's URL, or returns why the request goes nowhere. */
  #route(request: IncomingMessage, forward: (url: URL) => void): Failure | undefined {
    const tunnel = this.#opened.get(request.socket);
    if (tunnel?.failure) return tunnel.failure;
    const url = tunnel ? urlInTunnel(request, tunnel) : parseHttpUrl(request.url ?? '');
    if (url === undefined) return BAD_REQUEST;
    try {
      forward(url);
      return undefined;
    } catch (error) {
      return explain(destinationOf(url), error);
    }
  }
}

/**
 * Node reads no body of a request that it upgrades, and the server would wait for that body. So an
 * offer such as curl's and Java's of HTTP/2 is dropped from a request that has one.
 */
function canUpgrade({ method, headers }: IncomingMessage): boolean {
  const hasBody = 'transfer-encoding' in headers || Number(headers['content-length']) > 0;
  return method === 'CONNECT' || !hasBody;
}

function urlInTunnel(
  { url: path = '', headers }: IncomingMessage,
  { scheme, destination }: OpenedTunnel,
): URL | undefined {
  const origin = parseHttpUrl(`${scheme}://${headers.host ?? formatDestination(destination)}`);
  if (!origin || !path.startsWith('/') || !matchesHost(destination, destinationOf(origin)))
    return undefined;
  return parseHttpUrl(origin.origin + path);
}

/** The first byte that `client` sends, which stays to be read. `undefined` if none comes. */
function peek(client: Duplex, timeoutMs: number | undefined): Promise<number | undefined> {
  return new Promise(resolve => {
    const timer = timeoutMs === undefined ? undefined : setTimeout(finish, timeoutMs);
    function finish(): void {
      clearTimeout(timer);
      client.off('readable', finish).off('close', finish);
      const chunk = client.read() as Buffer | null;
      if (chunk !== null) client.unshift(chunk);
      resolve(chunk?.[0]);
    }
    client.on('readable', finish).on('close', finish);
  });
}
