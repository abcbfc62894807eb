// A turn keeps calling the address that it began with. So all servers of a data directory share one
// port for the scripted model, and when the one that serves it ends, another takes over.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startScriptedModel, type ScriptedModel } from '@ai-sdk/test-kit';
import { hasCode } from '../shared/errors.ts';
import { replyTo } from './demo-script.ts';
import { urlOf } from './next-server.ts';

const TAKE_OVER_EVERY_MS = 1000;

async function tryToServe(port: number): Promise<ScriptedModel | undefined> {
  try {
    const model = await startScriptedModel({ port });
    model.otherwise(replyTo);
    return model;
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE')) return undefined;
    throw error;
  }
}

export async function shareDemoModel(
  dataDir: string,
  { hasOthers }: { hasOthers: boolean },
): Promise<Pick<ScriptedModel, 'env' | 'stop'>> {
  const portFile = join(dataDir, 'model-port');
  const lastPort = existsSync(portFile) ? Number(await readFile(portFile, 'utf8')) : 0;
  // With no other server, whatever has taken the port is a stranger.
  let model = (await tryToServe(lastPort)) ?? (hasOthers ? undefined : await tryToServe(0));
  const port = model ? Number(new URL(model.url).port) : lastPort;
  await writeFile(portFile, String(port));

  let isStopped = false;
  async function takeOver(): Promise<void> {
    while (!model && !isStopped) {
      await sleep(TAKE_OVER_EVERY_MS);
      model = await tryToServe(port);
    }
  }
  const takingOver = takeOver();
  return {
    env: { ANTHROPIC_BASE_URL: urlOf(port), ANTHROPIC_API_KEY: 'scripted-model-key' },
    async stop() {
      isStopped = true;
      await takingOver;
      await model?.stop();
    },
  };
}
