import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import type { Server } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import {
  createLocalSandbox,
  type LocalSandboxSession,
  type LocalSandboxSettings,
} from '../../index.ts';
import { temporaryDirectory } from '../../testing/helpers.ts';
import type { NamespaceRequest } from './namespace-host.ts';

const UNSHARE = ['--map-root-user', '--net', '--mount', 'sh', '-ec'];
const SET_UP = 'PATH=$PATH:/usr/sbin:/sbin; ip link set lo up; ip route add local default dev lo';

export function canFakeInternet(): boolean {
  return spawnSync('unshare', [...UNSHARE, SET_UP]).status === 0;
}

/**
 * A sandbox whose proxy is in a network namespace with no way out. There, every IPv4 address leads
 * to `servers`, and only the names in `hosts` resolve. So a broken policy sends no packet either.
 */
export async function createSandboxInFakeInternet({
  hosts,
  servers,
  settings,
  hostEnv,
}: {
  hosts: Record<string, string>;
  servers: Record<number, Server>;
  settings?: LocalSandboxSettings;
  hostEnv?: Record<string, string>;
}): Promise<LocalSandboxSession> {
  const root = await temporaryDirectory();
  const hostsFile = join(root, 'hosts');
  const lines = Object.entries({ localhost: '127.0.0.1', ...hosts });
  await writeFile(hostsFile, lines.map(([name, address]) => `${address} ${name}\n`).join(''));

  const request: NamespaceRequest = {
    ports: Object.keys(servers).map(Number),
    settings: { root, ...settings },
    sessionId: 'test',
  };
  const script = `${SET_UP}; mount --bind "$0" /etc/hosts; exec "$@"`;
  const program = join(import.meta.dirname, 'namespace-host.ts');
  const node = [process.execPath, '--experimental-strip-types', '--no-warnings', program];
  const host = spawn('unshare', [...UNSHARE, script, hostsFile, ...node, JSON.stringify(request)], {
    env: { PATH: process.env.PATH, ...hostEnv },
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  host.on('message', (port: number, handle) => {
    const server = servers[port]?.listen(handle, 1024);
    onTestFinished(() => void server?.close());
  });
  const [code] = (await once(host, 'exit')) as unknown[];
  if (code !== 0) throw new Error('The sandbox could not be created in a network namespace.');

  const session = await createLocalSandbox(request.settings).resumeSession(request);
  onTestFinished(async () => session.destroy());
  return session;
}
