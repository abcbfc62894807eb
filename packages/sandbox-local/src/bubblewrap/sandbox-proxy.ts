import { join } from 'node:path';
import { inheritedEnvironment } from '../local/host-environment.ts';
import { proxyEnvironment, readVariable } from '../network/environment.ts';
import { SHELL_SOCKET, type ControlRequest } from '../network/layout.ts';
import { connectToProxy, sendToProxy, startProxy } from '../network/proxy-process.ts';
import {
  parsePolicy,
  parseTransformations,
  policyOfSetting,
  type ProxiedNetwork,
} from '../network/settings.ts';
import type { NetworkControls } from '../runtime.ts';
import { rethrow } from '../sandbox-error.ts';
import { withStartLock } from './namespaces.ts';
import type { NodeInstallation } from './node-installation.ts';
import { connectToShell } from './shell-server.ts';

type SandboxProxy = {
  /** Call it under the start lock. A proxy that has died comes back with its policy, and no rules. */
  ensureRunning(): Promise<void>;
  controls: NetworkControls;
};

/** The proxy of the sandbox stored in `directory`, whichever process started it. */
export function createSandboxProxy({
  directory,
  network,
  env,
  findNode,
}: {
  directory: string;
  network: ProxiedNetwork;
  env: Readonly<Record<string, string>>;
  findNode: () => Promise<NodeInstallation>;
}): SandboxProxy {
  async function ensureRunning(): Promise<void> {
    const running = await connectToProxy(directory);
    if (running) return void running.destroy();
    const registry =
      readVariable(env, 'npm_config_registry') ??
      readVariable(inheritedEnvironment('session'), 'npm_config_registry');
    await startProxy({
      directory,
      node: (await findNode()).node,
      env: proxyEnvironment(process.env, env),
      options: { policy: policyOfSetting(network, registry), setting: JSON.stringify(network) },
    });
  }

  async function send(request: ControlRequest): Promise<void> {
    const running = await connectToProxy(directory);
    if (running) return sendToProxy(running, request);
    // This rejects if the whole sandbox has stopped, which no change of its network should undo.
    (await connectToShell(join(directory, SHELL_SOCKET))).close();
    await withStartLock({ directory }, ensureRunning);
    return sendToProxy(await connectToProxy(directory), request);
  }

  return {
    ensureRunning,
    controls: {
      acceptsOriginTransformations: true,
      setNetworkPolicy: async policy =>
        send({ type: 'set-policy', policy: parsePolicy(policy) }).catch(rethrow),
      addRequestTransformations: async added =>
        send({ type: 'add-rules', rules: parseTransformations(added) }).catch(rethrow),
      setRequestTransformations: async all =>
        send({ type: 'set-rules', rules: parseTransformations(all) }).catch(rethrow),
    },
  };
}
