import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { connect, type Socket } from 'node:net';
import { basename, dirname } from 'node:path';
import { hasCode } from '../sandbox-error.ts';

/** A socket path ends at 108 bytes, so the socket is reached through a descriptor of its directory. */
export async function connectToSocket(path: string): Promise<Socket> {
  const directory = await open(dirname(path));
  try {
    const socket = connect(`/proc/self/fd/${directory.fd}/${basename(path)}`);
    await once(socket, 'connect');
    return socket;
  } finally {
    await directory.close();
  }
}

/** Whether `error` says that no process serves the socket. */
export function isUnserved(error: unknown): boolean {
  return hasCode(error, 'ENOENT', 'ECONNREFUSED', 'ECONNRESET');
}
