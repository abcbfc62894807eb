import { spawn } from 'node:child_process';
import { randomInt, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  findProcesses,
  killProcesses,
  offlineEnvironment,
  RUN_VARIABLE,
  startScriptedModel,
} from '@ai-sdk/test-kit';
import { test as base, expect } from '@playwright/test';
import { isPortFree } from '../launcher/next-server.ts';
import { replyTo } from '../launcher/demo-script.ts';
import { urlOf } from '../launcher/next-server.ts';

export const test = base.extend({
  /** A port, a data directory and a mark for processes, all of one test's own. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async site({}, use) {
    const [run, port, dataDir] = [
      randomUUID(),
      await freePort(),
      await mkdtemp(join(tmpdir(), 'web-')),
    ];
    const env = {
      PORT: String(port),
      WEB_DATA_DIR: dataDir,
      WEB_SLICE_MS: '1500',
      [RUN_VARIABLE]: run,
    };
    const launchers = [];
    await use({
      url: urlOf(port),
      run,
      dataDir,
      /** The work directory of the one sandbox that there is. */
      workDir: () =>
        globSync(join(dataDir, 'sandboxes/*/sandboxes/*/workspace/{shop,repository}'))[0],
      /** Runs the real command. It inherits no key, so the model is always a scripted one. */
      launch(more) {
        const launcher = startLauncher({ ...env, ...more });
        launchers.push(launcher);
        return launcher;
      },
    });
    try {
      for (const launcher of launchers) await launcher.end('SIGINT');
      await expect
        .poll(() => findProcesses(run).map(({ command }) => command.slice(0, 200)), {
          timeout: 10_000,
        })
        .toEqual([]);
    } finally {
      killProcesses(run);
      await rm(dataDir, { recursive: true, force: true });
    }
  },

  baseURL: ({ site }, use) => use(site.url),

  /** The app's own script, on a provider that the test can watch and overrule. */
  // oxlint-disable-next-line no-empty-pattern -- As above.
  async model({}, use) {
    const model = await startScriptedModel();
    model.otherwise(replyTo);
    await use(model);
    await model.stop();
  },

  /** Starts the app on that provider, with more variables. */
  launchApp: ({ site, model }, use) =>
    use(env =>
      site.launch({ ...model.env, WEB_MODEL: 'anthropic/claude-sonnet-4-5', ...env }).ready(),
    ),

  async app({ launchApp: launch, model }, use) {
    let launcher = await launch();
    await use({
      model,
      async restart(signal = 'SIGKILL') {
        await launcher.end(signal);
        launcher = await launch();
      },
    });
  },
});

function startLauncher(env) {
  const child = spawn(process.execPath, [join(import.meta.dirname, '../launcher/main.ts')], {
    env: { NODE_ENV: 'production', ...offlineEnvironment(), ...env },
  });
  const closed = once(child, 'close');
  const launcher = {
    url: urlOf(env.PORT),
    output: '',
    exitCode: async () => (await closed)[0],
    async ready() {
      await expect(async () =>
        expect((await fetch(`${launcher.url}/workflow`)).status, launcher.output).toBe(200),
      ).toPass({ timeout: 60_000, intervals: [100] });
      return launcher;
    },
    async end(signal) {
      child.kill(signal);
      await closed;
      await test.info().attach('launcher', { body: launcher.output });
    },
  };
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', chunk => (launcher.output += chunk));
  return launcher;
}

/** A port stays unbound while a server restarts, so it comes from below the range that `listen(0)` takes. */
export async function freePort() {
  for (let tries = 0; tries < 100; tries++) {
    const port = randomInt(15_000, 32_000);
    if (await isPortFree(port)) return port;
  }
  throw new Error('No port is free.');
}
