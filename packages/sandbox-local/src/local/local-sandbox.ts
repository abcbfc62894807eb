import { resolve } from 'node:path';
import { createBubblewrapRuntime } from '../bubblewrap/bubblewrap-runtime.ts';
import { parseNetworkSetting, type NetworkSetting } from '../network/settings.ts';
import { createProvider, type LocalSandboxProvider } from '../provider.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { refuseUnknownSettings } from '../unknown-settings.ts';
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
  /**
   * What commands can reach in bubblewrap once the bootstrap is done. `'public'` (default) is the
   * internet, without this machine and private networks. `{ allow }` is only the listed hosts, such
   * as `'*.example.com'` or `'localhost:5432'`. `true` is the host's own network, and `false` is none.
   */
  network?: NetworkSetting;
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
  network,
  readOnlyPaths = [],
  env = {},
  ...unknown
}: LocalSandboxSettings = {}): LocalSandboxProvider {
  refuseUnknownSettings('createLocalSandbox', unknown);
  const common = {
    root: resolve(root),
    project: project === undefined ? undefined : resolve(project),
    env,
  };
  if (isolation === 'bubblewrap') {
    return createProvider(
      createBubblewrapRuntime({
        ...common,
        network: parseNetworkSetting(network ?? 'public'),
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
  if (network !== undefined && network !== true) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `\`network: ${JSON.stringify(network)}\` cannot be enforced with \`isolation: 'none'\`. Use \`isolation: 'bubblewrap'\`, or leave \`network\` out.`,
    });
  }
  return createProvider(createDirectoryRuntime(common));
}
