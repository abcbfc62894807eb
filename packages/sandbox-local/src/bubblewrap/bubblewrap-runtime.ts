import { inheritedEnvironment } from '../local/host-environment.ts';
import { localPath, localShells, prepareLocalRoot } from '../local/local-machine.ts';
import { commandEnvironment } from '../network/environment.ts';
import { isProxied, type NetworkSetting } from '../network/settings.ts';
import type { Runtime } from '../runtime.ts';
import { assertBubblewrapAvailable } from './availability.ts';
import { removePlaceholders } from './git/placeholders.ts';
import { INSIDE, type Access } from './mount-arguments.ts';
import { ensureNamespaces, withStartLock } from './namespaces.ts';
import { findNodeInstallation, type NodeInstallation } from './node-installation.ts';
import { createSandboxProxy } from './sandbox-proxy.ts';

export function createBubblewrapRuntime({
  root,
  env,
  network,
  project,
  readOnlyPaths,
}: Access & { root: string; env: Readonly<Record<string, string>> }): Runtime {
  let installation: NodeInstallation | undefined;
  const findNode = async (): Promise<NodeInstallation> =>
    (installation ??= await findNodeInstallation());

  return {
    providerId: 'bubblewrap',
    description: `A Linux sandbox with read-only system directories${describeNetwork(network)}`,
    hasProject: project !== undefined,
    localProject: project,
    hasOwnProcessTree: true,
    host: localShells,
    afterStop: removePlaceholders,
    async prepareRoot() {
      // The platform is checked first, so that nobody is told to try 'none' where that fails too.
      const prepared = await prepareLocalRoot({ root, project });
      await assertBubblewrapAvailable();
      return prepared;
    },
    async enter({ directory, purpose, abortSignal }) {
      const access = { network: purpose === 'bootstrap' || network, project, readOnlyPaths };
      const proxy = isProxied(access.network)
        ? createSandboxProxy({ directory, network: access.network, env, findNode })
        : undefined;
      const openChannel = await withStartLock({ directory, abortSignal }, async () => {
        const opened = await ensureNamespaces({ directory, access, findNode });
        await proxy?.ensureRunning();
        return opened;
      });
      const variables = {
        ...inheritedEnvironment(purpose),
        PATH: `${INSIDE}/bin:${localPath()}`,
        TMPDIR: '/tmp',
        ...env,
      };
      return {
        openChannel,
        directory: INSIDE,
        env: proxy ? commandEnvironment(variables, INSIDE) : variables,
        network: proxy?.controls,
      };
    },
  };
}

function describeNetwork(network: NetworkSetting): string {
  if (network === true) return '.';
  if (network === false) return ' and no network.';
  return '. It reaches the network only through the proxy in HTTPS_PROXY, which enforces a policy.';
}
