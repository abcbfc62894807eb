// The daemon's lock is a socket. `lock/<generation>` links to the socket of the daemon that
// took that generation, and the newest one holds the lock for as long as it accepts connections.
// Process ids play no part, since they are reused when a sandbox restarts.
// All paths are relative to the state directory: Node cuts a socket path at 108 bytes.
import { readdirSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { hasCode, tolerate } from '../os/system-error.ts';

export const LOCK_DIR = 'lock';

/** Where a newer adapter finds the process to end. It is only read while the socket answers. */
export const PID_FILE = 'daemon.pid';

export function newestGeneration(): number {
  const names = tolerate(['ENOENT'], () => readdirSync(LOCK_DIR)) ?? [];
  return Math.max(0, ...names.filter(name => /^\d+$/.test(name)).map(Number));
}

/** Connects to the daemon of `generation`, or gives `undefined` when it is dead. */
export function connectToDaemon(generation = newestGeneration()): Promise<Socket | undefined> {
  return new Promise((resolve, reject) => {
    const onError = (error: Error): void =>
      hasCode(error, 'ENOENT', 'ECONNREFUSED', 'ECONNRESET') ? resolve(undefined) : reject(error);
    const socket: Socket = connect(`${LOCK_DIR}/${generation}`, () =>
      resolve(socket.off('error', onError)),
    ).once('error', onError);
  });
}
