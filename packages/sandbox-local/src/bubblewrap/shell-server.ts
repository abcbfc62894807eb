import { randomUUID } from 'node:crypto';
import type { Socket } from 'node:net';
import { constants } from 'node:os';
import { connectToSocket, isUnserved } from '../network/unix-socket.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { describeExit, scriptOnStdin, type Channel, type ChannelEnd } from '../shell/channel.ts';

/**
 * The one program that bubblewrap runs. Every command descends from it, so all share its
 * namespaces and its lack of privileges; `nsenter` would hand them capabilities instead.
 *
 * A client makes four connections and labels each `<id> <index>`. The first three become the stdin,
 * stdout and stderr of a new shell. The fourth gets one byte when the shell starts, then its status.
 *
 * Linux drops a mount when the host replaces or deletes the file under it. If that happens to a guarded
 * path, the server ends every process, and from then on answers a client with `!` and that path.
 *
 * The sandbox's proxy keeps one connection, on which it sends `ports <JSON array>`. The server then
 * relays each of those loopback ports to the proxy's socket for it, and answers with one line, which
 * is empty or says what failed. The ports stay taken while the proxy is down.
 *
 * It is source text so that it survives the host being bundled.
 */
export const SHELL_SERVER = `
// Out of the way of an agent's "pkill node".
process.title = 'sandbox-init';
const net = require('node:net');
const fs = require('node:fs');
const [socketPath, proxySockets, guardedList] = process.argv.slice(1);
const guarded = JSON.parse(fs.readFileSync(guardedList, 'utf8'));
const waiting = new Map();
const listeners = new Map();
let guard, exposed;

function checkMounts() {
  const unescape = text => text.replace(/\\\\(\\d{3})/g, (_, code) => String.fromCharCode(parseInt(code, 8)));
  const lines = fs.readFileSync('/proc/self/mountinfo', 'utf8').trim().split('\\n');
  const mounted = new Set(lines.map(line => unescape(line.split(' ')[4])));
  exposed = guarded.find(path => !mounted.has(path));
  if (exposed === undefined) return;
  clearInterval(guard);
  try {
    process.kill(-1, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

function startShell(stdio, status) {
  // Some of the mounts are made after this server has started, but all before its first shell.
  if (guarded.length > 0 && exposed === undefined) {
    guard ??= setInterval(checkMounts, 100);
    checkMounts();
  }
  if (exposed !== undefined) return status.end('!' + exposed);
  const shell = require('node:child_process').spawn('/bin/sh', { stdio, detached: true });
  shell.on('error', () => status.end('126'));
  shell.on('exit', (code, signal) => status.end(String(signal ?? code)));
  for (const socket of stdio) socket.destroy();
  status.write('.');
}

function relay(client, port) {
  const proxy = net.connect({ path: proxySockets + '/' + port + '.sock', allowHalfOpen: true });
  client.on('error', () => proxy.destroy()).pipe(proxy);
  proxy.on('error', () => client.destroy()).pipe(client);
}

function listen(host, port) {
  const server = net.createServer({ allowHalfOpen: true, noDelay: true }, client => relay(client, port));
  return new Promise(resolve => {
    // A kernel may have no IPv6, and clients then use the other address.
    server.on('error', error => resolve(host === '::1' && error.code !== 'EADDRINUSE' ? '' : error.message));
    server.listen({ host, port, backlog: 4096 }, () => {
      listeners.set(host + port, { server, port });
      resolve('');
    });
  });
}

async function setPorts(ports) {
  for (const [key, { server, port }] of listeners) {
    if (ports.includes(port)) continue;
    server.close();
    listeners.delete(key);
  }
  let problem = '';
  for (const port of ports) {
    for (const host of ['127.0.0.1', '::1']) {
      if (!listeners.has(host + port)) problem = (await listen(host, port)) || problem;
    }
  }
  return problem;
}

net.createServer(socket => {
  socket.on('error', () => socket.destroy());
  socket.once('data', label => {
    const [id, index] = label.toString().split(' ');
    if (id === 'ports') {
      const answer = async request => socket.write(await setPorts(JSON.parse(request.slice(id.length))) + '\\n');
      socket.on('data', answer);
      return answer(label);
    }
    const sockets = waiting.get(id) ?? [];
    waiting.set(id, sockets);
    socket.on('close', () => waiting.delete(id));
    sockets[index] = socket;
    if (sockets.filter(Boolean).length === 4) startShell(sockets.slice(0, 3), sockets[3]);
  });
}).listen(socketPath, () => console.log('listening'));
`;

export const ANSWER_TIMEOUT_MS = 60_000;

/** Rejects with the code `stopped` if nothing serves `socketPath`. */
export async function connectToShell(socketPath: string): Promise<Channel> {
  const sockets: Socket[] = [];
  const close = (): void => sockets.forEach(socket => socket.destroy());
  const id = randomUUID();
  let isFrozen = false;
  const deadline = setTimeout(() => ((isFrozen = true), close()), ANSWER_TIMEOUT_MS);

  async function dial(): Promise<Socket> {
    const socket = await connectToSocket(socketPath);
    // Until the channel has its user, a broken socket shows as the status connection closing.
    socket.on('error', () => socket.destroy());
    socket.write(`${id} ${sockets.length}`);
    sockets.push(socket);
    return socket;
  }

  try {
    const [stdin, stdout, stderr, status] = [
      await dial(),
      await dial(),
      await dial(),
      await dial(),
    ];
    const ended = readStatus(status);
    const answer = await new Promise<string>((resolve, reject) => {
      status.once('data', (chunk: Buffer) => resolve(chunk.toString()));
      status.once('close', () => reject(new Error('The shell server closed the connection.')));
    });
    if (answer.startsWith('!')) throw exposedError(answer.slice(1));
    return { ...scriptOnStdin(stdin), stdout, stderr, ended, close };
  } catch (cause) {
    close();
    if (LocalSandboxError.isInstance(cause)) throw cause;
    if (isFrozen) {
      throw new LocalSandboxError({
        code: 'unavailable',
        message: `The sandbox did not answer within ${ANSWER_TIMEOUT_MS / 1000} s. If its processes are suspended, continue or end them.`,
      });
    }
    const stopped = !(cause instanceof Error && 'code' in cause) || isUnserved(cause);
    throw new LocalSandboxError({
      code: stopped ? 'stopped' : 'operation-failed',
      message: stopped
        ? 'The sandbox is not running. Call resumeSession() to start it again.'
        : `Could not connect to the sandbox at ${socketPath}: ${String(cause)}`,
      cause,
    });
  } finally {
    clearTimeout(deadline);
  }
}

function exposedError(path: string): LocalSandboxError {
  return new LocalSandboxError({
    code: 'stopped',
    message: `The sandbox stopped itself, because ${JSON.stringify(path)} was replaced or deleted on the host, which ended its protection. Call resumeSession() to start it again, with that path protected.`,
  });
}

function readStatus(socket: Socket): Promise<ChannelEnd> {
  let received = '';
  socket.on('data', (chunk: Buffer) => (received = (received + chunk.toString()).slice(0, 16)));
  return new Promise(resolve => {
    socket.on('close', () => {
      // With no status the server itself was killed, and the kernel took every shell with it.
      const status = received.slice(1) || 'SIGKILL';
      resolve(describeExit('sh', isSignal(status) ? status : Number(status)));
    });
  });
}

function isSignal(name: string): name is NodeJS.Signals {
  return Object.hasOwn(constants.signals, name);
}
