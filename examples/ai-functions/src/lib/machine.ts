import {
  findBubblewrapObstacle,
  isBubblewrapAvailable,
  type LocalSandboxSettings,
} from '@ai-sdk/sandbox-local';
import {
  INSTALLED_OPENCODE,
  offlineEnvironment,
  RUN_VARIABLE,
  testEnvironment,
} from '@ai-sdk/test-kit';

export type Isolation = NonNullable<LocalSandboxSettings['isolation']>;

export async function bestIsolation(): Promise<Isolation> {
  return (await isBubblewrapAvailable()) ? 'bubblewrap' : 'none';
}

export function describeIsolation(isolation: Isolation): string {
  return isolation === 'bubblewrap'
    ? 'bubblewrap (of your files, commands see only the project)'
    : 'none (commands can do whatever you can)';
}

export async function explainNoIsolation(): Promise<string> {
  if (process.platform !== 'linux')
    return 'Isolation needs bubblewrap, which runs only on Linux. Use a Linux VM or container to confine commands.';
  return (
    (await findBubblewrapObstacle()) ??
    'This session began where bubblewrap did not work. It works now, so a new session is confined.'
  );
}

/** What makes a sandbox run this workspace's OpenCode, so that nothing is downloaded. */
export function workspaceOpenCode(): {
  openCodePath: string;
  sandboxSettings: LocalSandboxSettings;
} {
  // The tests find leftover processes by this variable.
  const run = process.env[RUN_VARIABLE];
  return {
    openCodePath: INSTALLED_OPENCODE.path,
    sandboxSettings: {
      readOnlyPaths: INSTALLED_OPENCODE.readOnlyPaths,
      env: { ...offlineEnvironment(), ...(run && testEnvironment(run)) },
    },
  };
}
