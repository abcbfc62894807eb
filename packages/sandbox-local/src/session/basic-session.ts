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
import { createPathMethods, type PathMethods } from './paths.ts';

/** A session with what later provider-utils versions add: `stdin`, `stat`, `listDirectory` and `deleteFile`. */
export type BasicSandboxSession = Omit<Experimental_SandboxSession, 'spawn'> &
  PathMethods & {
    readonly spawn: {
      (options: CommandOptions & { stdin: true }): Promise<ProcessWithStdin>;
      (options: CommandOptions & { stdin?: boolean }): Promise<Experimental_SandboxProcess>;
    };
  };

/** Builds all of a session's command and file methods on `start`. */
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
    ...createPathMethods(start),
    spawn,
    run: async options => collectResult(await start({ ...options, stdin: false })),
  };
}
