import { posix } from 'node:path';
import {
  HarnessCapabilityUnsupportedError,
  type HarnessV1NetworkSandboxSession,
} from '@ai-sdk/harness';
import type { NetworkControls, Runtime, SandboxPurpose } from '../runtime.ts';
import { shellQuote } from '@ai-sdk/harness/utils';
import { LocalSandboxError } from '../sandbox-error.ts';
import {
  spawnCommand,
  type CommandOptions,
  type ProcessWithStdin,
} from '../shell/spawn-command.ts';
import { destroySandbox, withSandboxLock } from '../store/sandbox-directory.ts';
import { processMark, processTag, stopProcesses } from '../store/stop-processes.ts';
import { createBasicSession, type BasicSandboxSession } from './basic-session.ts';

export type LocalSandboxSession = Omit<HarnessV1NetworkSandboxSession, 'spawn' | 'restricted'> &
  Partial<NetworkControls> & {
    readonly spawn: BasicSandboxSession['spawn'];
    readonly restricted: () => BasicSandboxSession;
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
    const guardsProject = runtime.hasProject && purpose === 'session';
    const child = spawnCommand(entrance.openChannel, {
      ...options,
      command: guardsProject ? refuseOutsideProject(options, workspace) : options.command,
      mark: runtime.hasOwnProcessTree ? undefined : processMark(directory),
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
    // A command that is still starting has no process yet, and would survive the stop.
    await Promise.allSettled(starting);
    await stopProcesses(runtime.host, directory);
    await runtime.afterStop?.(directory);
  }

  const restricted = createBasicSession({
    description: `${runtime.description} The working directory is ${workspace}. No ports are exposed.`,
    start,
  });

  return {
    ...restricted,
    ...entrance.network,
    id,
    defaultWorkingDirectory: workspace,
    ports: [],
    getPortEndpoint: refusePort,
    getPortUrl: refusePort,
    restricted: () => restricted,
    // The sandbox is stopped only once, so that a second call does not end one that was resumed since.
    stop: () =>
      (stopping ??= stop().catch((error: unknown) => {
        stopping = undefined;
        throw error;
      })),
    async destroy() {
      stopping ??= Promise.resolve();
      await Promise.allSettled(starting);
      await withSandboxLock(runtime.host, { directory }, () =>
        destroySandbox(runtime.host, directory),
      );
      await runtime.afterStop?.(directory);
    },
  };
}

/**
 * An agent that starts in an empty directory beside the project is a mistake in `workDir`. The
 * framework names that directory only in the command that creates it, so this makes that command
 * fail. A directory that is already there passes, since a stored session may live in it.
 */
function refuseOutsideProject({ command, env }: CommandOptions, workspace: string): string {
  const workDir = command === 'mkdir -p "$WORK_DIR"' ? env?.WORK_DIR : undefined;
  if (workDir === undefined || `${workDir}/`.startsWith(`${workspace}/project/`)) return command;
  const message =
    "The sandbox has a `project`, but the agent would start outside it. Set `sandboxConfig: { workDir: 'project' }` on the HarnessAgent.";
  return `[ -d "$WORK_DIR" ] || { echo ${shellQuote(message)} >&2; exit 1; }`;
}

async function refusePort(): Promise<never> {
  throw new HarnessCapabilityUnsupportedError({
    message:
      'This sandbox exposes no ports. Use a harness that talks over stdio, such as @ai-sdk/harness-opencode-stdio.',
  });
}
