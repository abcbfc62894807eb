import { createProvider, type LocalSandboxProvider } from '../provider.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { createProcessChannels } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';

export type ExecSandboxSettings = {
  /**
   * A program and arguments that run whatever follows them with stdin attached and no terminal,
   * such as `['ssh', 'host']` or `['docker', 'exec', '-i', 'box']`.
   */
  command: readonly string[];
  /**
   * Where sandboxes and bootstraps are kept on the other side. A relative path starts where its
   * shell does. Default: `ai-sdk-sandbox` in that user's cache directory.
   */
  root?: string;
  /** Variables for every command, on top of those that the other side's shell has. */
  env?: Readonly<Record<string, string>>;
};

const RESOLVE_ROOT = `
root=\${ROOT:-\${XDG_CACHE_HOME:-\${HOME:?is not set, so pass a root}/.cache}/ai-sdk-sandbox}
case $root in /*) ;; *) root=$PWD/$root ;; esac
printf %s "$root"`;

/** Sandboxes wherever `command` leads. Nothing is run until a session is created. */
export function createExecSandbox({
  command,
  root = '',
  env = {},
}: ExecSandboxSettings): LocalSandboxProvider {
  const [program, ...args] = command;
  if (typeof command === 'string' || !program) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message:
        "`command` must be an array of a program and its arguments, such as ['ssh', 'host'].",
    });
  }
  // A single plain word reads the same whether the prefix passes it on or hands it to a shell.
  const host = createProcessChannels({ argv: [program, ...args, 'sh'] });

  return createProvider({
    providerId: 'exec',
    description: 'A directory on a machine or in a container that is reached through a shell.',
    hasProject: false,
    host,
    prepareRoot: abortSignal =>
      runScript(host, {
        action: 'find the root directory',
        command: RESOLVE_ROOT,
        env: { ROOT: root },
        abortSignal,
      }),
    enter: async ({ directory }) => ({ openChannel: host, directory, env }),
  });
}
