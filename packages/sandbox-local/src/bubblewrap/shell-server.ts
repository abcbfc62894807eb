import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { constants } from 'node:os';
import { basename, dirname } from 'node:path';
import { LocalSandboxError } from '../sandbox-error.ts';
import { describeExit, scriptOnStdin, type Channel, type ChannelEnd } from '../shell/channel.ts';

/**
 * The one program that bubblewrap runs. Every command descends from it, so all share its
 * namespaces and its lack of privileges; `nsenter` would hand them capabilities instead.
 *
 * A client makes four connections and labels each `<id> <index>`. The first three become the stdin,
 * stdout and stderr of a new shell. The fourth gets one byte when the shell starts, then its status.
 * It is source text so that it survives the host being bundled.
 */
export const SHELL_SERVER = `
// Out of the way of an agent's "pkill node".
process.title = 'sandbox-init';
const waiting = new Map();

function startShell(stdio, status) {
  const shell = require('node:child_process').spawn('/bin/sh', { stdio, detached: true });
  shell.on('error', () => status.end('126'));
  shell.on('exit', (code, signal) => status.end(String(signal ?? code)));
  for (const socket of stdio) socket.destroy();
  status.write('.');
}

require('node:net').createServer(socket => {
  socket.on('error', () => socket.destroy());
  socket.once('data', label => {
    const [id, index] = label.toString().split(' ');
    const sockets = waiting.get(id) ?? [];
    waiting.set(id, sockets);
    socket.on('close', () => waiting.delete(id));
    sockets[index] = socket;
    if (sockets.filter(Boolean).length === 4) startShell(sockets.slice(0, 3), sockets[3]);
  });
}).listen(process.argv[1], () => console.log('listening'));
`;

/** Rejects with the code `stopped` if nothing serves `socketPath`. */
export async function connectToShell(socketPath: string): Promise<Channel> {
  const sockets: Socket[] = [];
  const close = (): void => sockets.forEach(socket => socket.destroy());
  const id = randomUUID();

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
    await new Promise((resolve, reject) => {
      status.once('data', resolve);
      status.once('close', () => reject(new Error('The shell server closed the connection.')));
    });
    return { ...scriptOnStdin(stdin), stdout, stderr, ended, close };
  } catch (cause) {
    close();
    const stopped = !(cause instanceof Error && 'code' in cause) || isGone(cause.code);
    throw new LocalSandboxError({
      code: stopped ? 'stopped' : 'operation-failed',
      message: stopped
        ? 'The sandbox is not running. Call resumeSession() to start it again.'
        : `Could not connect to the sandbox at ${socketPath}: ${String(cause)}`,
      cause,
    });
  }
}

function isGone(code: unknown): boolean {
  return code === 'ENOENT' || code === 'ECONNREFUSED' || code === 'ECONNRESET';
}

/** A socket path ends at 108 bytes, so it is reached through a descriptor of its directory. */
async function connectToSocket(path: string): Promise<Socket> {
  const directory = await open(dirname(path));
  try {
    const socket = connect(`/proc/self/fd/${directory.fd}/${basename(path)}`);
    await once(socket, 'connect');
    return socket;
  } finally {
    await directory.close();
  }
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
