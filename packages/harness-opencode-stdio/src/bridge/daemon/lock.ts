import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readlinkSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:net';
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
  // A slow starter could claim a generation that was cleared away, hence the second look.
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
