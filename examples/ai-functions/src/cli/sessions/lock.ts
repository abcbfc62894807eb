// A process works on a session while it keeps the named pipe in the session's `holder` folder open for
// reading. Unlike a process id in a file, that ends exactly when the process does, even by a kill or a
// reboot. It can be handed to a child with no gap, and it carries the request to stop.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { closeSync, constants, existsSync, mkdtempSync, openSync, readdirSync } from 'node:fs';
import { renameSync, rmSync, writeSync } from 'node:fs';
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

const holderOf = (sessionId: string): string => join(sessionDirectory(sessionId), 'holder');

const hasCode = (error: unknown, ...codes: string[]): boolean =>
  codes.includes((error as NodeJS.ErrnoException).code ?? '');

/**
 * `undefined` if the session is in use. The lock is taken by one rename of a folder whose pipe is open
 * already. A rename replaces only an empty folder, so of two rivals one fails.
 */
export function tryLock(sessionId: string, onStop?: () => void): SessionLock | undefined {
  for (const pipe of pipesOf(sessionId)) {
    if (send(pipe, '')) return undefined;
    // No name is used twice, so this cannot remove the pipe of a rival who has just come.
    rmSync(pipe, { force: true });
  }
  const draft = mkdtempSync(`${holderOf(sessionId)}-`);
  const pipe = join(draft, randomUUID());
  execFileSync('mkfifo', ['-m', '600', pipe]);
  // Opened for writing too, so that it does not reach its end whenever a writer leaves.
  const fd = openSync(pipe, constants.O_RDWR | constants.O_NONBLOCK);
  try {
    renameSync(draft, holderOf(sessionId));
  } catch (error) {
    closeSync(fd);
    rmSync(draft, { recursive: true, force: true });
    if (hasCode(error, 'ENOTEMPTY', 'EEXIST')) return undefined;
    throw error;
  }
  return holdLock(fd, onStop);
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
  return pipesOf(sessionId).some(pipe => send(pipe, ''));
}

/** Asks the process that uses the session to end, and gives whether there is one. */
export function requestStop(sessionId: string): boolean {
  return pipesOf(sessionId).some(pipe => send(pipe, 's'));
}

/** Takes the lock once its holder has stopped. */
export async function stopAndLock(sessionId: string): Promise<SessionLock | undefined> {
  for (let waited = 0; waited < STOP_TIMEOUT_MS; waited += POLL_MS) {
    // A session whose start is stopped removes itself.
    if (!existsSync(sessionDirectory(sessionId))) return undefined;
    const held = requestStop(sessionId) ? undefined : tryLock(sessionId);
    if (held) return held;
    await sleep(POLL_MS);
  }
  throw new Error(
    `The process of session ${sessionId} did not end within ${STOP_TIMEOUT_MS / 1000} s. If it is suspended, continue it with fg.`,
  );
}

/** The pipe of the latest holder, if there was one. */
function pipesOf(sessionId: string): string[] {
  try {
    return readdirSync(holderOf(sessionId)).map(name => join(holderOf(sessionId), name));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return [];
    throw error;
  }
}

/** Gives whether anyone reads the pipe. */
function send(pipe: string, message: string): boolean {
  let fd: number | undefined;
  try {
    fd = openSync(pipe, constants.O_WRONLY | constants.O_NONBLOCK);
    if (message) writeSync(fd, message);
    return true;
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENXIO', 'EPIPE')) return false;
    throw error;
  } finally {
    if (fd !== undefined) closeSync(fd);
  }
}
