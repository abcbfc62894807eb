import { afterAll, beforeEach, describe, vi } from 'vitest';
import { requireProgram } from '../../test-kit/src/require-program.ts';
import {
  isSshServerAvailable,
  startSshServer,
  type SshServer,
} from '../../test-kit/src/ssh-server.ts';
import { createExecSandbox, createLocalSandbox, isBubblewrapAvailable } from './index.ts';
import { commandCases, directoryCases, stdinCases } from './testing/command-cases.ts';
import { fileCases } from './testing/file-cases.ts';
import { awkwardRoot, createTestSession } from './testing/helpers.ts';
import { lifecycleCases, type Subject } from './testing/lifecycle-cases.ts';
import type { OtherProcessRequest } from './testing/other-process.ts';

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

describe.each(targets)('$name', target => {
  beforeEach(context => requireProgram(context, target.name, target.available));

  async function createSubject(): Promise<Subject> {
    const settings = {
      ...(await target.settings()),
      root: await awkwardRoot(),
      env: { FROM_SETTINGS: 'yes' },
    };
    const provider =
      'command' in settings ? createExecSandbox(settings) : createLocalSandbox(settings);
    return { provider, settings };
  }
  const createSession = async () => createTestSession((await createSubject()).provider);

  commandCases(createSession);
  stdinCases(createSession);
  directoryCases(createSession);
  fileCases(createSession);
  lifecycleCases(createSubject);
});
