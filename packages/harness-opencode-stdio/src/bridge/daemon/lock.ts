import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Server, Socket } from 'node:net';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { sealLine } from '../../wire/line.ts';
import { connectToDaemon, LOCK_DIR, newestGeneration, PID_FILE } from './socket.ts';
import { tolerate } from '../os/system-error.ts';

/** Makes `server` the session's daemon, unless a live one exists. See `socket.ts`. */
export async function takeLock(server: Server): Promise<boolean> {
  mkdirSync(LOCK_DIR, { recursive: true });
  // Listening first means that a generation never looks dead while its daemon is starting.
  const socketName = `${randomUUID()}.sock`;
  await once(server.listen(`${LOCK_DIR}/${socketName}`), 'listening');

  const previous = newestGeneration();
  const rival = await connectToDaemon(previous);
  rival?.destroy();
  const claim = (): boolean => (symlinkSync(socketName, `${LOCK_DIR}/${previous + 1}`), true);
  // A slow daemon could claim an old generation whose link has been deleted, so it checks that its own is the newest.
  if (rival || !tolerate(['EEXIST'], claim) || newestGeneration() !== previous + 1) {
    server.close();
    return false;
  }

  writeFileSync(PID_FILE, String(process.pid));
  const deadLink = `${LOCK_DIR}/${previous}`;
  const deadSocket = tolerate(['ENOENT'], () => readlinkSync(deadLink));
  if (deadSocket) rmSync(`${LOCK_DIR}/${deadSocket}`, { force: true });
  rmSync(deadLink, { force: true });
  return true;
}

/** Tells whoever connects to the lock which protocol its holder speaks. The socket serves nothing else. */
export function answerHello(socket: Socket): void {
  const hello = { type: 'hello', protocol: PROTOCOL_VERSION, inbox: 'none' };
  // A starter closes its end as soon as it has read the line, or without reading it.
  socket.on('error', () => socket.destroy());
  socket.end(sealLine('host', 1, `"frame":${JSON.stringify(hello)}`));
}
