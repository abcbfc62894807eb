import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { createInterface } from 'node:readline';
import { SHARED_DIRECTORY, SHELL_SOCKET } from '../layout.ts';

/** For each port. It keeps one sandbox from taking all of the user's file descriptors. */
const MAX_CONNECTIONS = 4096;

export async function listen(path: string, accept: (client: Socket) => void): Promise<Server> {
  rmSync(path, { force: true });
  const server = createServer({ allowHalfOpen: true }, accept);
  server.maxConnections = MAX_CONNECTIONS;
  await once(server.listen({ path, backlog: MAX_CONNECTIONS }), 'listening');
  // Running out of file descriptors fails one connection, and must not end the proxy.
  return server.on('error', console.error);
}

/**
 * The ports on the sandbox's loopback that lead to the proxy. The proxy serves a unix socket for
 * each, and has the sandbox's first process listen on the port and relay to that socket.
 */
export class Ports {
  readonly #sandbox = connect(SHELL_SOCKET);
  readonly #replies: AsyncIterator<string, undefined>;
  readonly #servers = new Map<number, Server>();
  readonly #accept: (client: Socket, port: number) => void;
  /** The last request to the sandbox, if it succeeded. */
  #granted: string | undefined;

  constructor(options: { accept: (client: Socket, port: number) => void; onSandboxEnd(): void }) {
    this.#accept = options.accept;
    this.#sandbox.on('error', console.error).on('close', () => options.onSandboxEnd());
    this.#replies = createInterface(this.#sandbox)[Symbol.asyncIterator]();
  }

  /** Opens `ports` and closes all others. Call it once at a time. */
  async set(ports: readonly number[]): Promise<void> {
    const request = `ports ${JSON.stringify(ports)}`;
    // A harness sends its rules again before every prompt, which should not wait for the sandbox.
    if (request === this.#granted) return;
    this.#granted = undefined;
    for (const port of ports) {
      if (this.#servers.has(port)) continue;
      const path = `${SHARED_DIRECTORY}/${port}.sock`;
      this.#servers.set(port, await listen(path, client => this.#accept(client, port)));
    }
    this.#sandbox.write(request);
    const { value: problem = 'the sandbox has ended' } = await this.#replies.next();
    if (problem !== '') {
      throw new Error(
        `Cannot forward a port of the host's loopback into the sandbox (${problem}). End the process that has this port in the sandbox, or use another port.`,
      );
    }
    this.#granted = request;
    for (const [port, server] of this.#servers) {
      if (ports.includes(port)) continue;
      server.close();
      this.#servers.delete(port);
    }
  }
}
