import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import {
  INSTALLED_OPENCODE,
  offlineEnvironment,
  RUN_VARIABLE,
  startScriptedModel,
  type ScriptedModel,
} from '@ai-sdk/test-kit';
import { lock } from 'proper-lockfile';
import { stopAllSandboxes } from '../server/sandboxes.ts';
import { parseSettings, type Settings } from '../server/settings.ts';
import { hasCode } from '../shared/errors.ts';
import { replyTo } from './demo-script.ts';
import type { Options } from './options.ts';

/** What outlives a server: the model and the sandboxes. */
export interface Backend {
  settings: Settings;
  scriptedModel: ScriptedModel | undefined;
  stop(): Promise<void>;
}

export async function startBackend(options: Options): Promise<Backend> {
  const { isRealModel, run } = options;
  // Only the script's own commands may run unisolated without the user's say.
  const isolation =
    options.isolation ?? (isRealModel || (await isBubblewrapAvailable()) ? 'bubblewrap' : 'none');
  const offline = offlineEnvironment();
  const settings = parseSettings({
    dataDir: options.dataDir && resolve(options.dataDir),
    model: isRealModel ? options.model : 'anthropic/claude-sonnet-4-5',
    openCodePath: INSTALLED_OPENCODE.path,
    isolation,
    readOnlyPaths: isolation === 'bubblewrap' ? INSTALLED_OPENCODE.readOnlyPaths : [],
    sandboxEnv: {
      // A real model may want to install packages, so it gets only the path to ripgrep.
      ...(isRealModel ? { PATH: offline.PATH } : offline),
      ...(run && { [RUN_VARIABLE]: run }),
    },
    sliceMs: options.sliceMs,
  });

  const release = await claim(settings.dataDir);
  const scriptedModel = isRealModel ? undefined : await startScriptedModel();
  scriptedModel?.otherwise(replyTo);

  return {
    settings: { ...settings, scriptedAuth: scriptedModel?.env },
    scriptedModel,
    async stop() {
      await Promise.all([stopAllSandboxes(settings), scriptedModel?.stop()]).finally(release);
    },
  };
}

/** A second copy of the app would stop this one's sandboxes when it ends. */
async function claim(dataDir: string): Promise<() => Promise<void>> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  try {
    return await lock(dataDir, { lockfilePath: resolve(dataDir, 'lock') });
  } catch (cause) {
    if (!hasCode(cause, 'ELOCKED')) throw cause;
    const message = `Another copy of the app is using ${dataDir}. End it, or set WEB_DATA_DIR and PORT.`;
    throw new Error(message, { cause });
  }
}
