import type { Runtime } from '../runtime.ts';
import { linkProject } from '../store/link-project.ts';
import { inheritedEnvironment } from './host-environment.ts';
import { localShells, prepareLocalRoot } from './local-machine.ts';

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
    localProject: project,
    host: localShells,
    prepareRoot: () => prepareLocalRoot({ root, project }),
    async enter({ directory, purpose, abortSignal }) {
      if (project !== undefined)
        await linkProject(localShells, { project, directory, abortSignal });
      return {
        openChannel: localShells,
        directory,
        env: { ...inheritedEnvironment(purpose), ...env },
      };
    },
  };
}
