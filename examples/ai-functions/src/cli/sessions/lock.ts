// A process works on a session while it keeps the session's named pipe open for reading. Unlike a
// process id in a file, that ends exactly when the process does, even by a kill or a reboot. It can
// be handed to a child with no gap, and it carries the request to stop.
import { execFileSync } from 'node:child_process';
import { closeSync, constants, existsSync, openSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sessionDirectory } from './store.ts';

const STOP_TIMEOUT_MS = 60_000;
const POLL_MS = 100;

export interface SessionLock {
  fd: number;
  /** A child that has inherited `fd` goes on holding the lock. */
  release(): void;
}

const pipeOf = (sessionId: string): string => join(sessionDirectory(sessionId), 'lock');

/** `undefined` if the session is in use. */
export function tryLock(sessionId: string, onStop?: () => void): SessionLock | undefined {
  const pipe = pipeOf(sessionId);
  if (!existsSync(pipe)) execFileSync('mkfifo', ['-m', '600', pipe]);
  if (isInUse(sessionId)) return undefined;
  // Opened for writing too, so that it does not reach its end whenever a writer leaves.
  return holdLock(openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK), onStop);
}

export function lock(sessionId: string, onStop?: () => void): SessionLock {
  const held = tryLock(sessionId, onStop);
  if (held) return held;
  throw new Error(
    `Session ${sessionId} is in use. Wait for it, or end what it does with --stop ${sessionId}.`,
  );
}

export function holdLock(fd: number, onStop: (() => void) | undefined): SessionLock {
  const reader = new Socket({ fd, readable: true, writable: false }).unref();
  reader.on('data', () => onStop?.());
  return { fd, release: () => void reader.destroy() };
}

export function isInUse(sessionId: string): boolean {
  return sendToHolder(sessionId, '');
}

/** Asks the process that uses the session to end, and gives whether there is one. */
export function requestStop(sessionId: string): boolean {
  return sendToHolder(sessionId, 's');
}

/** Takes the lock once its holder has stopped. */
export async function stopAndLock(sessionId: string): Promise<SessionLock | undefined> {
  for (let waited = 0; waited < STOP_TIMEOUT_MS; waited += POLL_MS) {
    // A session whose start is stopped removes itself.
    if (!existsSync(sessionDirectory(sessionId))) return undefined;
    if (!requestStop(sessionId)) return lock(sessionId);
    await sleep(POLL_MS);
  }
  throw new Error(
    `The process of session ${sessionId} did not end within ${STOP_TIMEOUT_MS / 1000} s. If it is suspended, continue it with fg.`,
  );
}

/** Gives whether anyone holds the lock. */
function sendToHolder(sessionId: string, message: string): boolean {
  let fd: number | undefined;
  try {
    fd = openSync(pipeOf(sessionId), constants.O_WRONLY | constants.O_NONBLOCK);
    if (message) writeSync(fd, message);
    return true;
  } catch (error) {
    if (['ENOENT', 'ENXIO', 'EPIPE'].includes((error as NodeJS.ErrnoException).code ?? ''))
      return false;
    throw error;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
