// Passes on the requests that the proxy reads: plain HTTP, and HTTPS to a host that has a rule.
import {
  Agent,
  request as send,
  type ClientRequest,
  type ClientRequestArgs,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import { pipeline, type Duplex } from 'node:stream';
import { destinationOf, formatDestination, schemeOf, type Destination } from '../destination.ts';
import { findRules } from '../rules.ts';
import { proxyAuthorization } from './company-proxy.ts';
import { Refusal, type Dial, type Dialler } from './dialler.ts';
import { splice } from './splice.ts';

const IDLE_MS = 60_000;
/** These describe one connection, and not the message. Node frames a body by `transfer-encoding`. */
const HOP_HEADERS = /^(connection|keep-alive|proxy-.*|te|upgrade|expect)$/i;

type Header = [name: string, value: string];
type DialOptions = ClientRequestArgs & { dial: Dial };

/** Keeps connections for reuse. One that a rule opened never serves a request that matches none. */
class Pool extends Agent {
  readonly #dialler: Dialler;

  constructor(dialler: Dialler) {
    super({ keepAlive: true, timeout: IDLE_MS });
    this.#dialler = dialler;
  }

  override getName(options?: ClientRequestArgs): string {
    return JSON.stringify((options as DialOptions).dial);
  }

  override createConnection(
    options: ClientRequestArgs,
    done?: (error: Error | null, socket: Duplex) => void,
  ): undefined {
    this.#dialler.dial((options as DialOptions).dial).then(
      socket => done?.(null, socket),
      (error: Error) => (done as (error: Error) => void)(error),
    );
  }
}

export class Forwarder {
  readonly #dialler: Dialler;
  readonly #pool: Pool;

  constructor(dialler: Dialler) {
    this.#dialler = dialler;
    this.#pool = new Pool(dialler);
  }

  request(url: URL, request: IncomingMessage, response: ServerResponse): void {
    const outgoing = this.#send(url, request, []);
    response.on('close', () => outgoing.destroy());
    outgoing.on('error', error => {
      // If the server had closed an idle connection, the client gets to see that and retry as usual.
      if (response.headersSent || outgoing.reusedSocket) response.destroy();
      else answer(response, explain(destinationOf(url), error));
      request.resume();
    });
    // A server that switches protocols unasked ends the request with no response and no error.
    outgoing.on('close', () => response.headersSent || response.destroy());
    outgoing.on('response', incoming => {
      const headers = responseHeaders(incoming);
      try {
        response.writeHead(incoming.statusCode ?? 502, incoming.statusMessage, headers.flat());
      } catch (error) {
        // Node reads some responses that it refuses to write, such as one with the status 042.
        answer(response, explain(destinationOf(url), error));
        return;
      }
      response.flushHeaders();
      pipeline(incoming, response, error => error && response.destroy());
    });
    request.pipe(outgoing);
  }

  /** A request for another protocol, such as a WebSocket. `client` has been taken from the HTTP server. */
  upgrade(url: URL, request: IncomingMessage, client: Duplex): void {
    const outgoing = this.#send(url, request, [
      ['connection', 'upgrade'],
      ['upgrade', request.headers.upgrade ?? ''],
    ]);
    client.on('close', () => outgoing.destroy());
    outgoing.on('error', error => answerRaw(client, explain(destinationOf(url), error)));
    outgoing.on('upgrade', (incoming, server, head) => {
      client.write(formatHead(incoming, headersOf(incoming)), 'latin1');
      server.unshift(head);
      splice(client, server);
    });
    outgoing.on('response', incoming => {
      const headers = responseHeaders(incoming);
      client.write(formatHead(incoming, [...headers, ['connection', 'close']]), 'latin1');
      pipeline(incoming, client, () => client.destroy());
    });
    outgoing.end();
  }

  #send(url: URL, request: IncomingMessage, extraHeaders: Header[]): ClientRequest {
    const method = request.method ?? 'GET';
    const received = headersOf(request);
    const rules = findRules(this.#dialler.permissions.rules, { url, method, headers: received });
    const dial: Dial = {
      destination: destinationOf(url),
      protocol: schemeOf(url),
      serverName: url.hostname,
      isTransformed: rules.length > 0,
    };
    const proxy = dial.protocol === 'http' ? this.#dialler.companyProxyFor(dial) : undefined;
    const overrides: Header[] = [
      // The sandbox's own `host` could lead a secret to another site behind the same address.
      ['Host', url.host],
      ...rules.flatMap(rule => Object.entries(rule.headers)),
      ...Object.entries(proxy ? proxyAuthorization(proxy) : {}),
      ...extraHeaders,
    ];
    const byName = new Map(overrides.map(header => [header[0].toLowerCase(), header]));
    const kept = received.filter(
      ([name]) => !HOP_HEADERS.test(name) && !byName.has(name.toLowerCase()),
    );
    const options: DialOptions = {
      dial,
      agent: this.#pool,
      method,
      // The path that the rules saw, with its dot segments resolved.
      path: (proxy ? url.origin : '') + url.pathname + url.search,
      headers: [...byName.values(), ...kept].flat(),
    };
    return send(options);
  }
}

function headersOf({ rawHeaders }: IncomingMessage): Header[] {
  return rawHeaders.flatMap((name, index): Header[] =>
    index % 2 === 0 ? [[name, rawHeaders[index + 1] ?? '']] : [],
  );
}

/** The body has been decoded, and is framed anew in a way that this client understands. */
function responseHeaders(incoming: IncomingMessage): Header[] {
  return headersOf(incoming).filter(
    ([name]) => !HOP_HEADERS.test(name) && name.toLowerCase() !== 'transfer-encoding',
  );
}

type Status = Pick<IncomingMessage, 'statusCode' | 'statusMessage'>;

function formatHead({ statusCode, statusMessage }: Status, headers: Header[]): string {
  const lines = headers.map(([name, value]) => `${name}: ${value}\r\n`);
  return `HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join('')}\r\n`;
}

export type Failure = { statusCode: number; statusMessage: string };

export function explain(destination: Destination, error: unknown): Failure {
  if (error instanceof Refusal) return { statusCode: 403, statusMessage: error.message };
  // A failure at each of several addresses has a code, and no message.
  const { message, code } = error as NodeJS.ErrnoException;
  const text = `The sandbox's proxy could not reach ${formatDestination(destination)}: ${message || code}`;
  return { statusCode: 502, statusMessage: text.replaceAll(/[^ -~]+/g, ' ').slice(0, 500) };
}

/** Some tools show the status line and others the body, so the reason is in both. */
export function answer(response: ServerResponse, { statusCode, statusMessage }: Failure): void {
  response.writeHead(statusCode, statusMessage, { 'content-type': 'text/plain' });
  response.end(`${statusMessage}\n`);
}

export function answerRaw(client: Duplex, failure: Failure): void {
  const head = formatHead(failure, [
    ['content-type', 'text/plain'],
    ['connection', 'close'],
  ]);
  client.end(`${head}${failure.statusMessage}\n`, () => client.destroy());
}
