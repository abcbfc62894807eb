import { posix } from 'node:path';
import type { OpenChannel } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';

const LINK_PROJECT = `
[ ! "$LINK" -ef "$PROJECT" ] || exit 0
rm -f "$LINK"
ln -sn "$PROJECT" "$LINK"`;

/** Makes `project` in the sandbox's working directory a link to the user's directory. */
export async function linkProject(
  host: OpenChannel,
  {
    project,
    directory,
    abortSignal,
  }: { project: string; directory: string; abortSignal?: AbortSignal },
): Promise<void> {
  await runScript(host, {
    action: `link the project ${project} into the sandbox`,
    command: LINK_PROJECT,
    env: { PROJECT: project, LINK: posix.join(directory, 'workspace/project') },
    abortSignal,
  });
}
