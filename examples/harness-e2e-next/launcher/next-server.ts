import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { join } from 'node:path';
import type { Settings } from '../server/settings.ts';
import { hasCode } from '../shared/errors.ts';

const HOST = '127.0.0.1';
const NEXT = createRequire(import.meta.url).resolve('next/dist/bin/next');

/** A launcher that is killed closes the server's stdin, and must not leave the server on the port. */
const END_WITH_LAUNCHER = `data:text/javascript,import { isMainThread } from 'node:worker_threads'; if (isMainThread) process.stdin.on('end', () => process.exit(1)).resume()`;

export const urlOf = (port: number): string => `http://${HOST}:${port}`;

export async function isPortFree(port: number): Promise<boolean> {
  const probe = createServer();
  try {
    await once(probe.listen(port, HOST), 'listening');
  } catch (error) {
    if (hasCode(error, 'EADDRINUSE')) return false;
    throw error;
  }
  await once(probe.close(), 'close');
  return true;
}

/** Serves the production build on loopback. */
export function spawnServer(settings: Settings, port: number): ChildProcess {
  return spawn(
    process.execPath,
    ['--import', END_WITH_LAUNCHER, NEXT, 'start', '--hostname', HOST, '--port', String(port)],
    {
      cwd: join(import.meta.dirname, '..'),
      stdio: ['pipe', 'inherit', 'inherit'],
      env: {
        ...process.env,
        NEXT_TELEMETRY_DISABLED: '1',
        WEB_SETTINGS: JSON.stringify(settings),
        PORT: String(port),
        // Left unset, the SDK keeps its runs in `.next`, which every build empties.
        WORKFLOW_TARGET_WORLD:
          process.env.WORKFLOW_TARGET_WORLD ??
          (settings.postgresUrl ? '@workflow/world-postgres' : 'local'),
        WORKFLOW_LOCAL_DATA_DIR: join(settings.dataDir, 'workflow-4'),
        WORKFLOW_LOCAL_BASE_URL: urlOf(port),
      },
    },
  );
}
