import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { localShells } from '../local/local-machine.ts';
import { SHARED_DIRECTORY, SHELL_SOCKET } from '../network/layout.ts';
import { isProxied } from '../network/settings.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import type { OpenChannel } from '../shell/channel.ts';
import { stopProcesses } from '../store/stop-processes.ts';
import { withLock } from '../store/with-lock.ts';
import { startWithPlaceholders } from './git/placeholders.ts';
import { launch } from './launch.ts';
import { GUARDED_LIST, INSIDE, planMounts, type Access } from './mount-arguments.ts';
import type { NodeInstallation } from './node-installation.ts';
import { connectToShell, SHELL_SERVER } from './shell-server.ts';

type NamespaceOptions = {
  directory: string;
  access: Access;
  findNode: () => Promise<NodeInstallation>;
};

/** Raised when a running sandbox lacks something that this release relies on or promises. */
const ACCESS_VERSION = 2;

/** Runs `task` while no other process starts the namespaces or the proxy of this sandbox. */
export function withStartLock<T>(
  { directory, abortSignal }: { directory: string; abortSignal?: AbortSignal },
  task: () => Promise<T>,
): Promise<T> {
  return withLock(localShells, { path: join(directory, 'start.lock'), abortSignal }, task);
}

/**
 * Joins the namespaces of the sandbox stored in `directory`, or creates them. Those of an earlier
 * release are replaced, since they confine less than the settings say. Call it under the start lock.
 */
export async function ensureNamespaces(options: NamespaceOptions): Promise<OpenChannel> {
  const { directory, access } = options;
  const socketPath = join(directory, SHELL_SOCKET);
  const accessPath = join(directory, 'access.json');
  const openChannel: OpenChannel = () => connectToShell(socketPath);

  if (await isServing(openChannel)) {
    const { version = 1, ...running } = JSON.parse(await readFile(accessPath, 'utf8')) as Access & {
      version?: number;
    };
    if (version >= ACCESS_VERSION) {
      assertSameAccess(running, access);
      return openChannel;
    }
  }
  const [installation] = await Promise.all([
    options.findNode(),
    // Whatever outlived an earlier server would be a second set of namespaces.
    stopProcesses(localShells, directory),
  ]);
  await writeFile(accessPath, JSON.stringify({ version: ACCESS_VERSION, ...access }));
  const start = (): Promise<void> => startNamespaces(options, installation, socketPath);
  await (access.project === undefined ? start() : startWithPlaceholders(directory, start));
  return openChannel;
}

function assertSameAccess(running: Access, wanted: Access): void {
  if (JSON.stringify(running) === JSON.stringify(wanted)) return;
  throw new LocalSandboxError({
    code: 'invalid-argument',
    message: `The sandbox is running with ${JSON.stringify(running)}, not with ${JSON.stringify(wanted)}. Use the same settings, or stop it first.`,
  });
}

async function isServing(openChannel: OpenChannel): Promise<boolean> {
  try {
    (await openChannel()).close();
    return true;
  } catch (error) {
    if (LocalSandboxError.isInstance(error) && error.code === 'stopped') return false;
    throw error;
  }
}

async function startNamespaces(
  { directory, access }: NamespaceOptions,
  installation: NodeInstallation,
  socketPath: string,
): Promise<void> {
  const handover = join(directory, 'handover');
  await mkdir(handover, { recursive: true });
  if (isProxied(access.network))
    await mkdir(join(directory, SHARED_DIRECTORY), { recursive: true });
  await rm(join(handover, 'socket'), { force: true });

  try {
    await launch(directory, planMounts(directory, access, installation), [
      installation.node,
      '-e',
      SHELL_SERVER,
      `${INSIDE}/handover/socket`,
      `${INSIDE}/${SHARED_DIRECTORY}`,
      GUARDED_LIST,
    ]);
  } catch (error) {
    await stopProcesses(localShells, directory);
    throw error;
  }
  // The socket leaves the sandbox's sight before any command runs, so that none can swap it for a link.
  await rename(join(handover, 'socket'), socketPath);
  await rm(handover, { recursive: true });
}
