import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import {
  INSTALLED_OPENCODE,
  offlineEnvironment,
  startScriptedModel,
  type ScriptedModel,
  testEnvironment,
} from '@ai-sdk/test-kit';
import { check, lock } from 'proper-lockfile';
import { loadChat, openStorage } from '../server/chat-store.ts';
import { endSandbox, notedSandboxes } from '../server/sandboxes.ts';
import { parseSettings, type Settings } from '../server/settings.ts';
import { hasCode, messageOf } from '../shared/errors.ts';
import { replyTo } from './demo-script.ts';
import type { Options } from './options.ts';
import { preparePostgres } from './postgres.ts';

const STALE_MS = 5000;

/** What outlives a server: the model and the sandboxes. */
export interface Backend {
  settings: Settings;
  scriptedModel: ScriptedModel | undefined;
  stop(options: { sandboxes: boolean }): Promise<void>;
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
      ...(run && testEnvironment(run)),
    },
    ...options.settings,
  });

  await mkdir(settings.dataDir, { recursive: true, mode: 0o700 });
  if (settings.postgresUrl) await preparePostgres(settings.postgresUrl);
  const release = settings.postgresUrl ? undefined : await claim(settings.dataDir);
  const scriptedModel = isRealModel
    ? undefined
    : await startModel(resolve(settings.dataDir, `model-port-${options.port}`));
  scriptedModel?.otherwise(replyTo);

  return {
    settings: { ...settings, scriptedAuth: scriptedModel?.env },
    scriptedModel,
    async stop({ sandboxes }) {
      try {
        if (sandboxes) await stopSandboxes(settings);
      } catch (cause) {
        const message = `Some sandboxes were not stopped, and end by themselves when idle: ${messageOf(cause)}`;
        throw new Error(message, { cause });
      } finally {
        await scriptedModel?.stop();
        await release?.();
      }
    },
  };
}

/** On the port that it had last time, where a turn that has outlived the app still looks for it. */
async function startModel(portFile: string): Promise<ScriptedModel> {
  const port = existsSync(portFile) ? Number(await readFile(portFile, 'utf8')) : 0;
  const model = await startScriptedModel({ port }).catch((error: unknown) =>
    hasCode(error, 'EADDRINUSE') ? startScriptedModel() : Promise.reject(error),
  );
  await writeFile(portFile, new URL(model.url).port);
  return model;
}

/** A turn that is cut off here is driven on at the next start. With Postgres, another server may follow it. */
async function stopSandboxes(settings: Settings): Promise<void> {
  const shared = settings.postgresUrl ? openStorage(settings) : undefined;
  const stop = async (id: string): Promise<void> => {
    const release = await shared?.tryLock(id);
    try {
      if (!shared || (release && (await loadChat(id, shared))?.turn !== 'running'))
        await endSandbox(settings, id, 'stop');
    } finally {
      await release?.();
    }
  };
  await Promise.all((await notedSandboxes(settings)).map(stop));
}

/** A second copy of the app would stop this one's sandboxes when it ends. */
async function claim(dataDir: string): Promise<() => Promise<void>> {
  const options = { lockfilePath: resolve(dataDir, 'lock'), stale: STALE_MS };
  if (await check(dataDir, options))
    console.log(`${dataDir} is locked. Waiting to see if the app that locked it still runs.`);
  try {
    return await lock(dataDir, {
      ...options,
      retries: { retries: STALE_MS / 200 + 10, factor: 1, minTimeout: 200 },
    });
  } catch (cause) {
    if (!hasCode(cause, 'ELOCKED')) throw cause;
    const message = `Another copy of the app is using ${dataDir}. End it, or set WEB_DATA_DIR and PORT.`;
    throw new Error(message, { cause });
  }
}
