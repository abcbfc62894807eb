import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { isInUse, requestStop, tryLock } from './lock.ts';

const system = vi.hoisted(() => {
  const hooks = { beforeCall: () => undefined };
  const observe = module =>
    Object.fromEntries(
      Object.entries(module).map(([name, value]) => [
        name,
        name.endsWith('Sync') ? (...args) => (hooks.beforeCall(), value(...args)) : value,
      ]),
    );
  return { hooks, observe };
});
vi.mock('node:fs', async original => system.observe(await original()));
vi.mock('node:child_process', async original => system.observe(await original()));
vi.mock('./store.ts', () => ({ sessionDirectory: sessionId => sessionId }));

function createSession(): string {
  const directory = mkdtempSync(join(tmpdir(), 'session-lock-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

/** How many hold the lock if a rival tries for it after `calls` system calls. `undefined` if there are fewer. */
function race(sessionId: string, calls: number): number | undefined {
  const attempts = [];
  system.hooks.beforeCall = () => {
    if (calls-- === 0) attempts.push(tryLock(sessionId));
  };
  try {
    attempts.push(tryLock(sessionId));
  } finally {
    system.hooks.beforeCall = () => undefined;
  }
  for (const held of attempts) held?.release();
  return attempts.length === 2 ? attempts.filter(Boolean).length : undefined;
}

it.each([
  ['never locked', () => undefined],
  ['locked before', (sessionId: string) => tryLock(sessionId).release()],
])('gives a session that was %s to one of two rivals, however they meet', (_name, prepare) => {
  const holders = [];
  do {
    const sessionId = createSession();
    prepare(sessionId);
    holders.push(race(sessionId, holders.length));
  } while (holders.at(-1) !== undefined);

  expect(new Set(holders.slice(0, -1))).toEqual(new Set([1]));
});

it('passes a request to stop to the holder, and is free once that has left', async () => {
  const sessionId = createSession();
  const stopped = Promise.withResolvers<void>();
  const held = tryLock(sessionId, stopped.resolve);

  expect(requestStop(sessionId)).toBe(true);
  await stopped.promise;
  held.release();

  expect(isInUse(sessionId)).toBe(false);
});
