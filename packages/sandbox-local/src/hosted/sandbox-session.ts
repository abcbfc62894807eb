import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { aborted } from 'node:util';
import { LocalSandboxError } from '../sandbox-error.ts';
import { createBasicSession, type BasicSandboxSession } from '../session/basic-session.ts';
import type { StartCommand, WriteFile } from '../session/files.ts';
import type { OpenChannel } from '../shell/channel.ts';
import { exportVariable } from '../shell/launch-script.ts';
import { runScript, spawnCommand } from '../shell/spawn-command.ts';
import { openServiceChannel } from './service-channel.ts';
import type { SandboxService } from './service.ts';

export type HostedSandboxSession = BasicSandboxSession &
  Pick<SandboxService, 'addRequestTransformations'>;

/** Makes a whole sandbox session, for `agent.createSession({ sandboxSession })`, from a service's calls. */
export function createSandboxSession({
  exec,
  writeFile,
  addRequestTransformations,
  sendsEnvOnStdin,
}: SandboxService): HostedSandboxSession {
  const functions = {
    exec,
    writeFile,
    ...(addRequestTransformations !== undefined && { addRequestTransformations }),
  };
  for (const [name, value] of Object.entries(functions)) {
    if (typeof value === 'function') continue;
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `createSandboxSession needs \`${name}\` to be a function.`,
    });
  }
  let hasStdin: boolean | undefined;
  let startDirectory: string | undefined;
  const service: Pick<SandboxService, 'exec' | 'sendsEnvOnStdin'> = {
    sendsEnvOnStdin,
    async exec(options) {
      const child = await exec(options);
      hasStdin = child.write !== undefined;
      return child;
    },
  };
  const shells: OpenChannel = async () => openServiceChannel(service, { env: {} });

  async function findStartDirectory(abortSignal?: AbortSignal): Promise<string> {
    return (startDirectory ??= await runScript(shells, {
      action: 'find the working directory',
      command: 'printf %s "$PWD"',
      abortSignal,
    }));
  }

  async function resolve(path: string, abortSignal?: AbortSignal): Promise<string> {
    return posix.isAbsolute(path)
      ? path
      : posix.resolve(await findStartDirectory(abortSignal), path);
  }

  const start: StartCommand = async ({ env = {}, ...options }) => {
    // This only checks the names and values. The variables go to the service, not into the script.
    Object.entries(env).forEach(exportVariable);
    if (options.stdin && hasStdin === undefined) await findStartDirectory(options.abortSignal);
    if (options.stdin && hasStdin === false) {
      throw new LocalSandboxError({
        code: 'invalid-argument',
        message: 'This sandbox has no stdin, since its `exec` gives no `write`.',
      });
    }
    const workingDirectory =
      options.workingDirectory === undefined
        ? undefined
        : await resolve(options.workingDirectory, options.abortSignal);
    return spawnCommand(async () => openServiceChannel(service, { workingDirectory, env }), {
      ...options,
      workingDirectory,
    });
  };

  const write: WriteFile = async ({ path: given, content: source, abortSignal }) => {
    const path = await resolve(given, abortSignal);
    const content = await buffer(Readable.fromWeb(source, { signal: abortSignal }));
    async function upload(): Promise<void> {
      abortSignal?.throwIfAborted();
      // The service's call takes no signal, so an abort only ends our wait for it.
      await Promise.race([
        writeFile({ path, content }),
        ...(abortSignal ? [aborted(abortSignal, content)] : []),
      ]);
      abortSignal?.throwIfAborted();
    }
    // Most writes go to a directory that exists, so we create the parents only after a failure.
    const [first] = await Promise.allSettled([upload()]);
    if (first.status === 'fulfilled') return;
    const action = `write ${JSON.stringify(given)}`;
    await runScript(shells, {
      action,
      command: 'mkdir -p -- "$PARENT"',
      env: { PARENT: posix.dirname(path) },
      abortSignal,
    });
    await upload().catch((cause: unknown) => {
      abortSignal?.throwIfAborted();
      throw new LocalSandboxError({
        code: 'operation-failed',
        message: `Could not ${action}: ${String(cause)}`,
        cause,
      });
    });
  };

  const session = createBasicSession({
    description: 'A hosted sandbox with a POSIX shell. No ports are exposed.',
    start,
    writeFile: write,
  });
  return addRequestTransformations ? { ...session, addRequestTransformations } : session;
}
