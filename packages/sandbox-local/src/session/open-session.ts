import { posix } from 'node:path';
import {
  HarnessCapabilityUnsupportedError,
  type HarnessV1NetworkSandboxSession,
} from '@ai-sdk/harness';
import type {
  Experimental_SandboxProcess,
  Experimental_SandboxSession,
} from '@ai-sdk/provider-utils';
import type { Runtime, SandboxPurpose } from '../runtime.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import {
  collectResult,
  spawnCommand,
  type CommandOptions,
  type ProcessWithStdin,
} from '../shell/spawn-command.ts';
import { destroySandbox } from '../store/sandbox-directory.ts';
import { processTag, stopProcesses } from '../store/stop-processes.ts';
import { createFileMethods } from './files.ts';

/** `spawn`, with the `stdin` option of later provider-utils versions. */
type SpawnWithStdin = {
  (options: CommandOptions & { stdin: true }): Promise<ProcessWithStdin>;
  (options: CommandOptions & { stdin?: boolean }): Promise<Experimental_SandboxProcess>;
};

export type LocalSandboxSession = Omit<HarnessV1NetworkSandboxSession, 'spawn' | 'restricted'> & {
  readonly spawn: SpawnWithStdin;
  readonly restricted: () => Omit<Experimental_SandboxSession, 'spawn'> & {
    readonly spawn: SpawnWithStdin;
  };
};

/** Starts the sandbox that is stored in `directory`, or joins it if it runs. */
export async function openSession({
  runtime,
  id,
  directory,
  purpose,
  abortSignal,
}: {
  runtime: Runtime;
  id: string;
  directory: string;
  purpose: SandboxPurpose;
  abortSignal?: AbortSignal;
}): Promise<LocalSandboxSession> {
  const entrance = await runtime.enter({ directory, purpose, abortSignal });
  const workspace = posix.join(entrance.directory, 'workspace');
  const starting = new Set<Promise<ProcessWithStdin>>();
  let stopping: Promise<void> | undefined;

  async function start(options: CommandOptions & { stdin?: boolean }): Promise<ProcessWithStdin> {
    if (stopping !== undefined) {
      throw new LocalSandboxError({
        code: 'stopped',
        message: `Sandbox ${JSON.stringify(id)} was stopped. Call resumeSession() to start it again.`,
      });
    }
    const child = spawnCommand(entrance.openChannel, {
      ...options,
      workingDirectory: posix.resolve(workspace, options.workingDirectory ?? '.'),
      env: {
        HOME: posix.join(entrance.directory, 'home'),
        ...entrance.env,
        ...options.env,
        ...processTag(directory),
      },
    });
    starting.add(child);
    return child.finally(() => starting.delete(child));
  }

  async function stop(): Promise<void> {
    // A command that is still on its way would be missed.
    await Promise.allSettled(starting);
    await stopProcesses(runtime.host, directory);
  }

  function spawn(options: CommandOptions & { stdin: true }): Promise<ProcessWithStdin>;
  function spawn(options: CommandOptions): Promise<Experimental_SandboxProcess>;
  async function spawn(
    options: CommandOptions & { stdin?: boolean },
  ): Promise<Experimental_SandboxProcess> {
    const { stdin, ...child } = await start(options);
    return options.stdin === true ? Object.assign(child, { stdin }) : child;
  }

  const restricted: ReturnType<LocalSandboxSession['restricted']> = {
    description: `${runtime.description} The working directory is ${workspace}. No ports are exposed.`,
    ...createFileMethods(start),
    spawn,
    run: async options => collectResult(await start({ ...options, stdin: false })),
  };

  return {
    ...restricted,
    id,
    defaultWorkingDirectory: workspace,
    ports: [],
    getPortEndpoint: refusePort,
    getPortUrl: refusePort,
    restricted: () => restricted,
    // Only once, so that a second call does not end a sandbox that was resumed in between.
    stop: () =>
      (stopping ??= stop().catch((error: unknown) => {
        stopping = undefined;
        throw error;
      })),
    async destroy() {
      stopping ??= Promise.resolve();
      await Promise.allSettled(starting);
      await destroySandbox(runtime.host, directory);
    },
  };
}

async function refusePort(): Promise<never> {
  throw new HarnessCapabilityUnsupportedError({
    message:
      'This sandbox exposes no ports. Use a harness that talks over stdio, such as @ai-sdk/harness-opencode-stdio.',
  });
}
