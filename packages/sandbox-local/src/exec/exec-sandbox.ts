import { assertOutside } from '../local/local-machine.ts';
import { createProvider, type LocalSandboxProvider } from '../provider.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { createProcessChannels, type OpenChannel } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';
import { linkProject } from '../store/link-project.ts';
import { refuseUnknownSettings } from '../unknown-settings.ts';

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
  /**
   * An existing directory on the other side that appears as `project` in the working directory. A
   * relative path starts where its shell does. It is never deleted.
   */
  project?: string;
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
  project,
  env = {},
  ...unknown
}: ExecSandboxSettings): LocalSandboxProvider {
  refuseUnknownSettings('createExecSandbox', unknown);
  const [program, ...args] = command;
  if (typeof command === 'string' || !program) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message:
        "`command` must be an array of a program and its arguments, such as ['ssh', 'host'].",
    });
  }
  // `docker exec` passes its arguments on as they are, and `ssh` hands them to a shell. Adding only the
  // word `sh` needs no quoting for either.
  const host = createProcessChannels({ argv: [program, ...args, 'sh'] });

  let physicalProject: string | undefined;

  return createProvider({
    providerId: 'exec',
    description: 'A directory on a machine or in a container that is reached through a shell.',
    hasProject: project !== undefined,
    host,
    async prepareRoot(abortSignal) {
      const resolved = await runScript(host, {
        action: 'find the root directory',
        command: RESOLVE_ROOT,
        env: { ROOT: root },
        abortSignal,
      });
      if (project === undefined) return resolved;
      physicalProject = await resolveProject(host, project, abortSignal);
      assertOutside(resolved, physicalProject);
      return resolved;
    },
    async enter({ directory, abortSignal }) {
      if (physicalProject !== undefined)
        await linkProject(host, { project: physicalProject, directory, abortSignal });
      return { openChannel: host, directory, env };
    },
  });
}

async function resolveProject(
  host: OpenChannel,
  project: string,
  abortSignal?: AbortSignal,
): Promise<string> {
  const physical = await runScript(host, {
    action: 'find the project',
    command: 'if [ -d "$PROJECT" ]; then CDPATH= cd -- "$PROJECT"; printf %s "$(pwd -P)"; fi',
    env: { PROJECT: project },
    abortSignal,
  });
  if (physical !== '') return physical;
  throw new LocalSandboxError({
    code: 'invalid-argument',
    message: `\`project\` must be an existing directory on the other side, and ${JSON.stringify(project)} is not. Correct the path; \`~\` is not expanded.`,
  });
}
