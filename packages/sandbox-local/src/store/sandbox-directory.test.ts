import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createLocalSandbox } from '../index.ts';
import { localShells } from '../local/local-machine.ts';
import {
  createSleeper,
  createTestSession,
  output,
  temporaryDirectory,
} from '../testing/helpers.ts';
import { destroySandbox } from './sandbox-directory.ts';

it('has stopped the processes by the time that the sandbox can no longer be found', async () => {
  const session = await createTestSession(
    createLocalSandbox({ isolation: 'none', root: await temporaryDirectory() }),
  );
  const sleeper = createSleeper();
  await output(session, sleeper.detachedCommand);
  const directory = session.defaultWorkingDirectory.replace(/\/workspace$/, '');
  const dyingHost = () =>
    existsSync(directory) ? localShells() : Promise.reject(new Error('The host has died.'));

  await expect(destroySandbox(dyingHost, directory)).rejects.toThrow('has died');
  expect(await sleeper.isRunning()).toBe(false);
});
