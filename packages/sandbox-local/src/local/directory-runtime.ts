import { join } from 'node:path';
import type { Runtime } from '../runtime.ts';
import { runScript } from '../shell/spawn-command.ts';
import { inheritedEnvironment } from './host-environment.ts';
import { localShells, prepareLocalRoot } from './local-machine.ts';

const LINK_PROJECT = `
[ ! "$LINK" -ef "$PROJECT" ] || exit 0
rm -f "$LINK"
ln -sn "$PROJECT" "$LINK"`;

/** `isolation: 'none'`: ordinary processes of this user, with a directory and a HOME of their own. */
export function createDirectoryRuntime({
  root,
  project,
  env,
}: {
  root: string;
  project: string | undefined;
  env: Readonly<Record<string, string>>;
}): Runtime {
  return {
    providerId: 'local',
    description: 'A directory on the host machine, with no isolation.',
    hasProject: project !== undefined,
    host: localShells,
    prepareRoot: () => prepareLocalRoot({ root, project }),
    async enter({ directory, purpose, abortSignal }) {
      if (project !== undefined) {
        await runScript(localShells, {
          action: `link the project ${project} into the sandbox`,
          command: LINK_PROJECT,
          env: { PROJECT: project, LINK: join(directory, 'workspace/project') },
          abortSignal,
        });
      }
      return {
        openChannel: localShells,
        directory,
        env: { ...inheritedEnvironment(purpose), ...env },
      };
    },
  };
}
