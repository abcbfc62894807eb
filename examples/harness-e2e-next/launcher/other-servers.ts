// The servers that share a data directory. Each has a file, named for its port, with its launcher's pid.
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { hasCode } from '../shared/errors.ts';
import { isPortFree } from './next-server.ts';

async function notesDir(dataDir: string): Promise<string> {
  const directory = join(dataDir, 'servers');
  await mkdir(directory, { recursive: true });
  return directory;
}

/** Gives the function that takes the note back. */
export async function noteServer(dataDir: string, port: number): Promise<() => Promise<void>> {
  const path = join(await notesDir(dataDir), String(port));
  await writeFile(path, String(process.pid));
  return () => rm(path, { force: true });
}

async function hasLiveLauncher(path: string): Promise<boolean> {
  try {
    return process.kill(Number(await readFile(path, 'utf8')), 0);
  } catch (error) {
    if (['ENOENT', 'ESRCH', 'EPERM'].some(code => hasCode(error, code))) return false;
    throw error;
  }
}

/** Gives their ports. The pid of a killed launcher may be in use again, so its port is checked too. */
export async function findOtherServers(dataDir: string, ownPort: number): Promise<number[]> {
  const directory = await notesDir(dataDir);
  const ports: number[] = [];
  for (const name of await readdir(directory)) {
    const port = Number(name);
    if (!port || port === ownPort) continue;
    if ((await hasLiveLauncher(join(directory, name))) && !(await isPortFree(port)))
      ports.push(port);
  }
  return ports;
}
