import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  createLocalSandbox,
  LocalSandboxError,
  type LocalSandboxProvider,
  type LocalSandboxSession,
} from '@ai-sdk/sandbox-local';
import type { Settings } from './settings.ts';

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
): Promise<LocalSandboxSession | undefined> {
  try {
    const sandbox = await createSandbox(settings).resumeSession({ sessionId });
    await noteSandbox(settings, sessionId);
    return sandbox;
  } catch (error) {
    if (LocalSandboxError.isInstance(error) && error.code === 'not-found') return undefined;
    throw error;
  }
}

/** `stop` keeps the files, so that the session can be resumed. */
export async function endSandbox(
  settings: Settings,
  sessionId: string,
  how: 'stop' | 'destroy',
): Promise<void> {
  await (await findSandbox(settings, sessionId))?.[how]();
  await rm(join(await notesDir(settings), sessionId), { force: true });
}

export async function notedSandboxes(settings: Settings): Promise<string[]> {
  return readdir(await notesDir(settings));
}

async function notesDir({ dataDir }: Settings): Promise<string> {
  const directory = join(dataDir, 'running');
  await mkdir(directory, { recursive: true });
  return directory;
}
