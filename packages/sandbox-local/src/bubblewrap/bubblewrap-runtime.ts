import { inheritedEnvironment } from '../local/host-environment.ts';
import { localPath, localShells, prepareLocalRoot } from '../local/local-machine.ts';
import type { Runtime } from '../runtime.ts';
import { assertBubblewrapAvailable } from './availability.ts';
import { INSIDE, type Access } from './mount-arguments.ts';
import { ensureNamespaces } from './namespaces.ts';
import { findNodeInstallation, type NodeInstallation } from './node-installation.ts';

export function createBubblewrapRuntime({
  root,
  env,
  network,
  project,
  readOnlyPaths,
}: Access & { root: string; env: Readonly<Record<string, string>> }): Runtime {
  let installation: NodeInstallation | undefined;

  return {
    providerId: 'bubblewrap',
    description: `A Linux sandbox with read-only system directories${network ? '' : ' and no network'}.`,
    hasProject: project !== undefined,
    localProject: project,
    hasOwnProcessTree: true,
    host: localShells,
    async prepareRoot() {
      // First, so that a platform where 'none' would not work either is not told to try it.
      const prepared = await prepareLocalRoot({ root, project });
      await assertBubblewrapAvailable();
      return prepared;
    },
    async enter({ directory, purpose, abortSignal }) {
      const openChannel = await ensureNamespaces({
        directory,
        access: { network: network || purpose === 'bootstrap', project, readOnlyPaths },
        findNode: async () => (installation ??= await findNodeInstallation()),
        abortSignal,
      });
      return {
        openChannel,
        directory: INSIDE,
        env: {
          ...inheritedEnvironment(purpose),
          PATH: `${INSIDE}/bin:${localPath()}`,
          TMPDIR: '/tmp',
          ...env,
        },
      };
    },
  };
}
