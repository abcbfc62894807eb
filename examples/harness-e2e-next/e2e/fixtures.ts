import type { ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProcesses, killProcesses, RUN_VARIABLE, type ScriptedModel } from '@ai-sdk/test-kit';
import { test as base, expect } from '@playwright/test';
import { startBackend } from '../launcher/backend.ts';
import { spawnServer, urlOf } from '../launcher/next-server.ts';
import { readOptions } from '../launcher/options.ts';

/** A port, a data directory and a mark for processes, all of one test's own. */
export interface Site {
  url: string;
  run: string;
  /** The launcher's variables. They hold no key, so the model is always the scripted one. */
  env: Record<string, string>;
}

export interface App {
  model: ScriptedModel;
  /** Kills the server with no warning and starts another. The model and the sandboxes live on. */
  restart(): Promise<void>;
}

export const test = base.extend<{ sliceMs: number; site: Site; app: App }>({
  sliceMs: [1500, { option: true }],

  async site({ sliceMs }, use) {
    const run = randomUUID();
    const port = await freePort();
    const dataDir = await mkdtemp(join(tmpdir(), 'web-'));
    const env = {
      PORT: String(port),
      WEB_DATA_DIR: dataDir,
      WEB_SLICE_MS: String(sliceMs),
      [RUN_VARIABLE]: run,
    };
    await use({ url: urlOf(port), run, env });
    try {
      await expectNoProcesses(run);
    } finally {
      killProcesses(run);
      await rm(dataDir, { recursive: true, force: true });
    }
  },

  baseURL: ({ site }, use) => use(site.url),

  async app({ site }, use) {
    const options = readOptions(site.env);
    const backend = await startBackend(options);
    let server = spawnServer(backend.settings, options.port);
    try {
      if (!backend.scriptedModel) throw new Error('The tests must run on the scripted model.');
      await waitForServer(site.url);
      await use({
        model: backend.scriptedModel,
        async restart() {
          await end(server, 'SIGKILL');
          server = spawnServer(backend.settings, options.port);
          await waitForServer(site.url);
        },
      });
    } finally {
      await end(server, 'SIGKILL');
      await backend.stop();
    }
  },
});

export async function expectNoProcesses(run: string): Promise<void> {
  const commands = (): string[] => findProcesses(run).map(({ command }) => command.slice(0, 200));
  await expect.poll(commands, { timeout: 10_000 }).toEqual([]);
}

export async function waitForServer(url: string): Promise<void> {
  await expect(async () => expect((await fetch(`${url}/workflow`)).status).toBe(200)).toPass({
    timeout: 60_000,
  });
}

export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit');
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
