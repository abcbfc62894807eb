import { spawn, type ChildProcess } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Settings } from '../server/settings.ts';

const HOST = '127.0.0.1';
const NEXT = createRequire(import.meta.url).resolve('next/dist/bin/next');

export const urlOf = (port: number): string => `http://${HOST}:${port}`;

/** Serves the production build on loopback. */
export function spawnServer(settings: Settings, port: number): ChildProcess {
  return spawn(process.execPath, [NEXT, 'start', '--hostname', HOST, '--port', String(port)], {
    cwd: join(import.meta.dirname, '..'),
    stdio: ['ignore', 'inherit', 'inherit'],
    env: {
      ...process.env,
      NEXT_TELEMETRY_DISABLED: '1',
      WEB_SETTINGS: JSON.stringify(settings),
      // Left unset, the SDK keeps its runs in `.next`, which every build empties.
      WORKFLOW_TARGET_WORLD: process.env.WORKFLOW_TARGET_WORLD ?? 'local',
      WORKFLOW_LOCAL_DATA_DIR: join(settings.dataDir, 'workflow'),
      WORKFLOW_LOCAL_BASE_URL: urlOf(port),
      // Otherwise a step that a killed server was running is retried only after 14 minutes.
      WORKFLOW_INLINE_OWNERSHIP: '0',
    },
  });
}
