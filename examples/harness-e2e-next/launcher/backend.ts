import { mkdir } from 'node:fs/promises';
import { resolve } from 'node:path';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { INSTALLED_OPENCODE, offlineEnvironment, testEnvironment } from '@ai-sdk/test-kit';
import { findHead } from '../server/project.ts';
import { createSandbox, endSandbox, notedSandboxes } from '../server/sandboxes.ts';
import { parseSettings, type Settings } from '../server/settings.ts';
import { messageOf } from '../shared/errors.ts';
import { shareDemoModel } from './demo-model.ts';
import { urlOf } from './next-server.ts';
import type { Options } from './options.ts';
import { findOtherServers, noteServer } from './other-servers.ts';
import { preparePostgres } from './postgres.ts';

/** What outlives a server: the model and the sandboxes. */
export interface Backend {
  settings: Settings;
  stop(options: { sandboxes: boolean }): Promise<void>;
}

export async function startBackend(options: Options): Promise<Backend> {
  const { isRealModel, port, run } = options;
  // Only the script's own commands may run unisolated without the user's say.
  const isolation =
    options.isolation ?? (isRealModel || (await isBubblewrapAvailable()) ? 'bubblewrap' : 'none');
  const offline = offlineEnvironment();
  const settings = parseSettings({
    dataDir: options.dataDir && resolve(options.dataDir),
    // A sandbox cannot reach a privileged port. Turns are then found by the checks of `refreshAll`.
    notifyUrl: port < 1024 ? undefined : `${urlOf(port)}/api/notify`,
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

  const { dataDir, postgresUrl, repository } = settings;
  await mkdir(dataDir, { recursive: true, mode: 0o700 });
  if (repository) await findHead(repository);
  if (postgresUrl) await preparePostgres(postgresUrl);
  const hasOthers = (await findOtherServers(dataDir, port)).length > 0;
  if (hasOthers && !postgresUrl)
    throw new Error(
      `Another copy of the app is using ${dataDir}. End it, or set WEB_DATA_DIR and PORT.`,
    );
  const forgetServer = await noteServer(dataDir, port);
  const model = isRealModel ? undefined : await shareDemoModel(dataDir, { hasOthers });

  return {
    settings: { ...settings, scriptedAuth: model?.env },
    async stop({ sandboxes }) {
      try {
        // First, so that of two servers that end together at least one finds itself the last.
        await forgetServer();
        const [other] = await findOtherServers(dataDir, port);
        if (other)
          console.log(`The sandboxes and their turns run on, for the server at ${urlOf(other)}.`);
        else if (sandboxes) await stopSandboxes(settings);
        else
          console.log(
            'The server has crashed. Its turns run on, up to their caps, for the next start.',
          );
      } finally {
        await model?.stop();
      }
    },
  };
}

/** A turn that is cut off here is redriven at the next start. */
async function stopSandboxes(settings: Settings): Promise<void> {
  const ids = await notedSandboxes(settings);
  await Promise.all(ids.map(id => endSandbox(settings, id, 'stop'))).catch((cause: unknown) => {
    const message = `Some sandboxes were not stopped, and their turns run on up to their caps: ${messageOf(cause)}`;
    throw new Error(message, { cause });
  });
  // Each commit that a chat has cloned is cached, and would stay after the chat is deleted.
  if (settings.repository) await createSandbox(settings).pruneBootstraps();
}
