import { resolve } from 'node:path';
import { createBubblewrapRuntime } from '../bubblewrap/bubblewrap-runtime.ts';
import { createProvider, type LocalSandboxProvider } from '../provider.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { createDirectoryRuntime } from './directory-runtime.ts';
import { defaultRoot } from './local-machine.ts';

export type LocalSandboxSettings = {
  /**
   * `'bubblewrap'` (default, Linux) hides the rest of the machine; where it cannot work, creating a
   * session fails. `'none'` runs ordinary processes of this user.
   */
  isolation?: 'bubblewrap' | 'none';
  /** Where sandboxes and bootstraps are kept. Default: `ai-sdk-sandbox` in the user's cache directory. */
  root?: string;
  /** An existing directory that appears as `project` in the working directory. It is never deleted. */
  project?: string;
  /** `false` leaves commands no network once the bootstrap is done. Needs bubblewrap. Default: `true`. */
  network?: boolean;
  /** Host files and directories that bubblewrap shows at the same path. `'none'` hides nothing anyway. */
  readOnlyPaths?: readonly string[];
  /** Variables for every command. */
  env?: Readonly<Record<string, string>>;
};

/** Sandboxes on this machine. Nothing is touched until a session is created. */
export function createLocalSandbox({
  isolation = 'bubblewrap',
  root = defaultRoot(),
  project,
  network = true,
  readOnlyPaths = [],
  env = {},
}: LocalSandboxSettings = {}): LocalSandboxProvider {
  const common = {
    root: resolve(root),
    project: project === undefined ? undefined : resolve(project),
    env,
  };
  if (isolation === 'bubblewrap') {
    return createProvider(
      createBubblewrapRuntime({
        ...common,
        network,
        readOnlyPaths: readOnlyPaths.map(path => resolve(path)),
      }),
    );
  }
  if (isolation !== 'none') {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `Unknown \`isolation\` ${JSON.stringify(isolation)}. Use 'bubblewrap' or 'none'.`,
    });
  }
  if (!network) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message:
        "`network: false` cannot be enforced with `isolation: 'none'`. Use `isolation: 'bubblewrap'`, or allow the network.",
    });
  }
  return createProvider(createDirectoryRuntime(common));
}
