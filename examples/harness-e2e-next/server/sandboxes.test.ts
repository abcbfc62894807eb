import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { expect, it, onTestFinished } from 'vitest';
import { createSandbox, endSandbox, findSandbox, notedSandboxes } from './sandboxes.ts';
import { parseSettings } from './settings.ts';

const hasBubblewrap = Boolean(process.env.CI) || (await isBubblewrapAvailable());

it.runIf(hasBubblewrap)(
  'starts a sandbox again that was stopped under a reader',
  { timeout: 60_000 },
  async () => {
    const settings = parseSettings({ dataDir: await mkdtemp(join(tmpdir(), 'web-')) });
    onTestFinished(async () => {
      await endSandbox(settings, 'run', 'destroy');
      await rm(settings.dataDir, { recursive: true });
    });
    await createSandbox(settings).createSession({ sessionId: 'run' });
    const reader = await findSandbox(settings, 'run');
    await endSandbox(settings, 'run', 'stop');

    const command = await reader.spawn({ command: 'exit 7' });

    expect(await command.wait()).toMatchObject({ exitCode: 7 });
    expect(await notedSandboxes(settings)).toEqual(['run']);
  },
);
