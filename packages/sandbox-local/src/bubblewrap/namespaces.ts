import { spawn } from 'node:child_process';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { localPath, localShells } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { assertHasPipes, type OpenChannel } from '../shell/channel.ts';
import { processTag, stopProcesses } from '../store/stop-processes.ts';
import { withLock } from '../store/with-lock.ts';
import { INSIDE, mountArguments, type Access } from './mount-arguments.ts';
import type { NodeInstallation } from './node-installation.ts';
import { connectToShell, SHELL_SERVER } from './shell-server.ts';
import { systemArguments } from './system-arguments.ts';

type NamespaceOptions = {
  directory: string;
  access: Access;
  findNode: () => Promise<NodeInstallation>;
  abortSignal?: AbortSignal;
};

/** Joins the namespaces of the sandbox stored in `directory`, creating them if there are none. */
export async function ensureNamespaces(options: NamespaceOptions): Promise<OpenChannel> {
  const { directory, access, abortSignal } = options;
  const socketPath = join(directory, 'shell.sock');
  const accessPath = join(directory, 'access.json');
  const openChannel: OpenChannel = () => connectToShell(socketPath);

  await withLock(localShells, { path: join(directory, 'start.lock'), abortSignal }, async () => {
    if (!(await isServing(openChannel))) {
      await writeFile(accessPath, JSON.stringify(access));
      await startNamespaces(options, socketPath);
      return;
    }
    const running = await readFile(accessPath, 'utf8');
    if (running === JSON.stringify(access)) return;
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `The sandbox is running with ${running}, not with ${JSON.stringify(access)}. Use the same settings, or stop it first.`,
    });
  });
  return openChannel;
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
  { directory, access, findNode }: NamespaceOptions,
  socketPath: string,
): Promise<void> {
  const handover = join(directory, 'handover');
  const [installation] = await Promise.all([
    findNode(),
    // Whatever outlived an earlier server would be a second set of namespaces.
    stopProcesses(localShells, directory),
  ]);
  await mkdir(handover, { recursive: true });
  await rm(join(handover, 'socket'), { force: true });

  await launchServer(directory, [
    ...systemArguments(access),
    ...mountArguments(directory, access, installation),
    installation.node,
    '-e',
    SHELL_SERVER,
    `${INSIDE}/handover/socket`,
  ]);
  // Moved out of sight before any command runs, so that none can put a link in its place.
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
  });
  server.stdout.destroy();
  server.stderr.destroy();
  server.unref();
}
