import { spawn } from 'node:child_process';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { localPath, localShells } from '../local/local-machine.ts';
import { SHARED_DIRECTORY, SHELL_SOCKET } from '../network/layout.ts';
import { isProxied } from '../network/settings.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { assertHasPipes, type OpenChannel } from '../shell/channel.ts';
import { processTag, stopProcesses } from '../store/stop-processes.ts';
import { withLock } from '../store/with-lock.ts';
import { startWithPlaceholders } from './git/placeholders.ts';
import { INSIDE, mountArguments, type Access } from './mount-arguments.ts';
import type { NodeInstallation } from './node-installation.ts';
import { ANSWER_TIMEOUT_MS, connectToShell, SHELL_SERVER } from './shell-server.ts';
import { systemArguments } from './system-arguments.ts';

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

  await launchServer(directory, [
    ...systemArguments({ sharesNetwork: access.network === true }),
    ...mountArguments(directory, access, installation),
    installation.node,
    '-e',
    SHELL_SERVER,
    `${INSIDE}/handover/socket`,
    `${INSIDE}/${SHARED_DIRECTORY}`,
  ]);
  // The socket leaves the sandbox's sight before any command runs, so that none can swap it for a link.
  await rename(join(handover, 'socket'), socketPath);
  await rm(handover, { recursive: true });
}

/** Resolves once the server listens, leaving it to outlive this process. */
async function launchServer(directory: string, args: string[]): Promise<void> {
  const server = spawn('bwrap', args, {
    cwd: '/',
    env: { PATH: localPath(), ...processTag(directory) },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  await assertHasPipes(server);
  let stderr = '';
  server.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()));
  let deadline: NodeJS.Timeout | undefined;
  await new Promise((resolve, reject) => {
    const fail = (cause: unknown): void =>
      reject(
        new LocalSandboxError({
          code: 'operation-failed',
          message: `bubblewrap could not start the sandbox: ${stderr.trim() || String(cause)}. Check \`project\` and \`readOnlyPaths\`.`,
          cause,
        }),
      );
    server.stdout.once('data', resolve);
    server.on('error', fail);
    server.on('close', fail);
    // A mount of a network file system that is down can wait for ever.
    deadline = setTimeout(() => {
      server.kill('SIGKILL');
      fail(`it was not ready within ${ANSWER_TIMEOUT_MS / 1000} s`);
    }, ANSWER_TIMEOUT_MS);
  }).finally(() => clearTimeout(deadline));
  server.stdout.destroy();
  server.stderr.destroy();
  server.unref();
}
