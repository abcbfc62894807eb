import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { hasCode } from '../../shared/errors.ts';
import { LEASE_MS, type Storage } from './storage.ts';

const read = (path: string): Promise<Buffer | undefined> =>
  readFile(path).catch((error: unknown) =>
    hasCode(error, 'ENOENT') ? undefined : Promise.reject(error),
  );

/** Renames into place, so that a crash cannot leave half a file. */
async function write(path: string, content: string | Uint8Array): Promise<void> {
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, content, { flush: true });
  await rename(draft, path);
}

export function createFileStorage(dataDir: string): Storage {
  const [chats, sessions] = [join(dataDir, 'chats'), join(dataDir, 'sessions')];
  mkdirSync(chats, { recursive: true });
  const pathOf = (id: string): string => join(chats, `${id}.json`);
  const readEntry: Storage['read'] = async id => (await read(pathOf(id)))?.toString();
  return {
    read: readEntry,
    async readAll() {
      const ids = (await readdir(chats)).flatMap(name => /^.*(?=\.json$)/.exec(name) ?? []);
      const all = await Promise.all(ids.map(async id => ({ id, entry: await readEntry(id) })));
      return all.flatMap(({ id, entry }) => (entry === undefined ? [] : { id, entry }));
    },
    write: (id, entry) => write(pathOf(id), entry),
    async remove(id) {
      await rm(join(sessions, id), { recursive: true, force: true });
      await rm(pathOf(id), { force: true });
    },
    sessionStore: id => ({
      get: key => read(join(sessions, id, key)),
      set: (key, bytes) => write(join(sessions, id, key), bytes),
      delete: key => rm(join(sessions, id, key), { force: true }),
    }),
    async tryLock(id) {
      const lost = new AbortController();
      const options = { realpath: false, stale: LEASE_MS, onCompromised: lost.abort.bind(lost) };
      try {
        const release = await lock(pathOf(id), options);
        return {
          assertHeld: () => lost.signal.throwIfAborted(),
          release: async () => (lost.signal.aborted ? undefined : release()),
        };
      } catch (error) {
        if (hasCode(error, 'ELOCKED')) return undefined;
        throw error;
      }
    },
  };
}
