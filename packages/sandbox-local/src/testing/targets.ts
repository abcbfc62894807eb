import { afterAll, beforeEach, describe, vi } from 'vitest';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import {
  isSshServerAvailable,
  startSshServer,
  type SshServer,
} from '../../../test-kit/src/ssh-server.ts';
import {
  createExecSandbox,
  createLocalSandbox,
  isBubblewrapAvailable,
  type LocalSandboxProvider,
} from '../index.ts';
import { awkwardRoot } from './helpers.ts';
import type { OtherProcessRequest } from './other-process.ts';

type Subject = {
  provider: LocalSandboxProvider;
  settings: OtherProcessRequest['settings'] & { root: string };
};

vi.stubEnv('HOST_SECRET', 'hunter2');

let sshServer: SshServer | undefined;
afterAll(() => sshServer?.stop());

const targets: {
  name: string;
  available: boolean;
  settings: () => Promise<OtherProcessRequest['settings']>;
}[] = [
  { name: 'no isolation', available: true, settings: async () => ({ isolation: 'none' }) },
  { name: 'bubblewrap', available: await isBubblewrapAvailable(), settings: async () => ({}) },
  {
    // Like `docker exec`, it passes its arguments through and brings an environment of its own.
    name: 'a pass-through prefix',
    available: true,
    settings: async () => ({ command: ['env', '-i', `PATH=${process.env.PATH}`] }),
  },
  {
    name: 'OpenSSH',
    available: isSshServerAvailable(),
    settings: async () => ({ command: (sshServer ??= await startSshServer()).command }),
  },
];

/** Defines the same tests for every way of reaching a sandbox. */
export function onEveryTarget(defineTests: (createSubject: () => Promise<Subject>) => void): void {
  describe.each(targets)('$name', target => {
    beforeEach(context => requireProgram(context, target.name, target.available));

    defineTests(async () => {
      const settings = {
        ...(await target.settings()),
        root: await awkwardRoot(),
        env: { FROM_SETTINGS: 'yes' },
      };
      const provider =
        'command' in settings ? createExecSandbox(settings) : createLocalSandbox(settings);
      return { provider, settings };
    });
  });
}
