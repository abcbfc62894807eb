import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';
import { hasCode } from '../../shared/errors.ts';
import type { Storage } from './storage.ts';

const STALE_MS = 5000;

export function createFileStorage(directory: string): Storage {
  mkdirSync(directory, { recursive: true });
  const pathOf = (key: string): string => join(directory, `${key}.json`);
  return {
    read: key =>
      readFile(pathOf(key), 'utf8').then(JSON.parse, (error: unknown) =>
        hasCode(error, 'ENOENT') ? undefined : Promise.reject(error),
      ),
    async write(key, value) {
      // Renamed into place, so that a crash cannot leave half a file.
      const draft = `${pathOf(key)}.${randomUUID()}`;
      await writeFile(draft, JSON.stringify(value));
      await rename(draft, pathOf(key));
    },
    remove: key => rm(pathOf(key), { force: true }),
    keys: async () => (await readdir(directory)).flatMap(name => /^.*(?=\.json$)/.exec(name) ?? []),
    tryLock: key =>
      lock(pathOf(key), { realpath: false, stale: STALE_MS, onCompromised: console.error }).catch(
        (error: unknown) => (hasCode(error, 'ELOCKED') ? undefined : Promise.reject(error)),
      ),
  };
}
