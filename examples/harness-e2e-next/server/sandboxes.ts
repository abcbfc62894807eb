import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  createLocalSandbox,
  LocalSandboxError,
  type LocalSandboxProvider,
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

/** Ends a sandbox's processes. Its files stay, so its session can be resumed. */
export async function stopSandbox(settings: Settings, sessionId: string): Promise<void> {
  try {
    await (await createSandbox(settings).resumeSession({ sessionId })).stop();
  } catch (error) {
    // The note comes first, so it may name a sandbox that failed to start.
    if (!(LocalSandboxError.isInstance(error) && error.code === 'not-found')) throw error;
  }
  await rm(join(await notesDir(settings), sessionId), { force: true });
}

export async function stopAllSandboxes(settings: Settings): Promise<void> {
  const sessionIds = await readdir(await notesDir(settings));
  await Promise.all(sessionIds.map(sessionId => stopSandbox(settings, sessionId)));
}

async function notesDir({ dataDir }: Settings): Promise<string> {
  const directory = join(dataDir, 'running');
  await mkdir(directory, { recursive: true });
  return directory;
}
