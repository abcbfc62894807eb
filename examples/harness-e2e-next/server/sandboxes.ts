import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  createLocalSandbox,
  type LocalSandboxProvider,
  type LocalSandboxSession,
} from '@ai-sdk/sandbox-local';
import type { Experimental_SandboxSession } from 'ai';
import { hasCode } from '../shared/errors.ts';
import type { Settings } from './settings.ts';

type Sandbox = Experimental_SandboxSession & Pick<LocalSandboxSession, 'stop' | 'destroy'>;

export function createSandbox(settings: Settings): LocalSandboxProvider {
  const { dataDir, isolation, readOnlyPaths, sandboxEnv: env } = settings;
  return createLocalSandbox({ root: join(dataDir, 'sandboxes'), isolation, readOnlyPaths, env });
}

/** A sandbox outlives the server, so each one is noted on disk for whoever has to stop it. */
export async function noteSandbox(settings: Settings, sessionId: string): Promise<void> {
  await writeFile(join(await notesDir(settings), sessionId), '');
}

export async function findSandbox(
  settings: Settings,
  sessionId: string,
): Promise<Sandbox | undefined> {
  try {
    const sandbox = await createSandbox(settings).resumeSession({ sessionId });
    await noteSandbox(settings, sessionId);
    // A run's sandbox is stopped when it ends, and a request that is reading it then must start it again.
    const spawn: Sandbox['spawn'] = async options => {
      try {
        return await sandbox.spawn(options);
      } catch (error) {
        const resumed = hasCode(error, 'stopped') && (await findSandbox(settings, sessionId));
        if (!resumed) throw error;
        return resumed.spawn(options);
      }
    };
    return { ...sandbox, spawn };
  } catch (error) {
    if (hasCode(error, 'not-found')) return undefined;
    throw error;
  }
}

/** `stop` keeps the files, so that the session can be resumed. */
export async function endSandbox(
  settings: Settings,
  sessionId: string,
  how: 'stop' | 'destroy',
): Promise<void> {
  const sandbox = await findSandbox(settings, sessionId);
  // The note goes first, so that a reader who starts the sandbox again leaves a new one.
  await rm(join(await notesDir(settings), sessionId), { force: true });
  await sandbox?.[how]();
}

export async function notedSandboxes(settings: Settings): Promise<string[]> {
  return readdir(await notesDir(settings));
}

async function notesDir({ dataDir }: Settings): Promise<string> {
  const directory = join(dataDir, 'running');
  await mkdir(directory, { recursive: true });
  return directory;
}
