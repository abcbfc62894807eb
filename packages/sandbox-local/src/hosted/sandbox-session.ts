import { posix } from 'node:path';
import { Readable } from 'node:stream';
import { addAbortListener } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { LocalSandboxError } from '../sandbox-error.ts';
import { createBasicSession, type BasicSandboxSession } from '../session/basic-session.ts';
import type { StartCommand, WriteFile } from '../session/files.ts';
import type { OpenChannel } from '../shell/channel.ts';
import { exportVariable } from '../shell/launch-script.ts';
import { runScript, spawnCommand } from '../shell/spawn-command.ts';
import { openServiceChannel } from './service-channel.ts';
import type { SandboxService } from './service.ts';

/** A whole sandbox session, for `agent.createSession({ sandboxSession })`, from a service's two calls. */
export function createSandboxSession({ exec, writeFile }: SandboxService): BasicSandboxSession {
  if (typeof exec !== 'function' || typeof writeFile !== 'function') {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: 'createSandboxSession needs the functions `exec` and `writeFile`.',
    });
  }
  let hasStdin: boolean | undefined;
  let startDirectory: string | undefined;
  const service: SandboxService = {
    writeFile,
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
    // For its checks: the variables themselves go through the service, off the command line.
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
    const upload = (): Promise<unknown> =>
      unlessAborted(() => writeFile({ path, content }), abortSignal);
    // Some services create the parent directories. Trying first saves the others a call on most writes.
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

  return createBasicSession({
    description: 'A hosted sandbox with a POSIX shell. No ports are exposed.',
    start,
    writeFile: write,
  });
}

/** The service's calls take no signal, so an abort only ends the wait for them. */
async function unlessAborted<T>(call: () => PromiseLike<T>, signal?: AbortSignal): Promise<T> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const listener = signal && addAbortListener(signal, () => reject(signal.reason));
    Promise.resolve(call())
      .finally(() => listener?.[Symbol.dispose]())
      .then(resolve, reject);
  });
}
