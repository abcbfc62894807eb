import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SessionStore } from '@ai-sdk/harness-opencode-stdio';

/** A store in a folder outside the sandbox, which all the host processes of a session share. */
export function createFolderStore(folder: string): SessionStore {
  const fileOf = (key: string): string => join(folder, encodeURIComponent(key));
  return {
    get: key => (existsSync(fileOf(key)) ? readFile(fileOf(key)) : Promise.resolve(undefined)),
    async set(key, bytes) {
      await mkdir(folder, { recursive: true });
      await writeFile(`${fileOf(key)}.new`, bytes);
      await rename(`${fileOf(key)}.new`, fileOf(key));
    },
    delete: key => rm(fileOf(key), { force: true }),
  };
}
