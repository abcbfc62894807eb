import type {
  Experimental_SandboxProcess,
  Experimental_SandboxSession,
} from '@ai-sdk/provider-utils';
import {
  collectResult,
  type CommandOptions,
  type ProcessWithStdin,
} from '../shell/spawn-command.ts';
import { createFileMethods, type StartCommand, type WriteFile } from './files.ts';

/** A session whose `spawn` has the `stdin` option of later provider-utils versions. */
export type BasicSandboxSession = Omit<Experimental_SandboxSession, 'spawn'> & {
  readonly spawn: {
    (options: CommandOptions & { stdin: true }): Promise<ProcessWithStdin>;
    (options: CommandOptions & { stdin?: boolean }): Promise<Experimental_SandboxProcess>;
  };
};

/** Commands and files, from a way to start a command. */
export function createBasicSession({
  description,
  start,
  writeFile,
}: {
  description: string;
  start: StartCommand;
  writeFile?: WriteFile;
}): BasicSandboxSession {
  function spawn(options: CommandOptions & { stdin: true }): Promise<ProcessWithStdin>;
  function spawn(options: CommandOptions): Promise<Experimental_SandboxProcess>;
  async function spawn(
    options: CommandOptions & { stdin?: boolean },
  ): Promise<Experimental_SandboxProcess> {
    const { stdin, ...child } = await start(options);
    return options.stdin === true ? Object.assign(child, { stdin }) : child;
  }

  return {
    description,
    ...createFileMethods(start, writeFile),
    spawn,
    run: async options => collectResult(await start({ ...options, stdin: false })),
  };
}
