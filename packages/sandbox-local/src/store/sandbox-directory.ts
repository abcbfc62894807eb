import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import type { OpenChannel } from '../shell/channel.ts';
import { runScript } from '../shell/spawn-command.ts';
import { digest } from './digest.ts';
import { stopProcesses } from './stop-processes.ts';
import { withLock } from './with-lock.ts';

/** The slug is for people. The digest keeps ids apart, also where the file system ignores case. */
export function sandboxDirectory(store: string, sessionId: string): string {
  const slug = sessionId.replaceAll(/\W+/g, '_').slice(0, 24);
  return posix.join(store, 'sandboxes', `${slug}-${digest(sessionId)}`);
}

export async function directoryExists(
  host: OpenChannel,
  directory: string,
  abortSignal?: AbortSignal,
): Promise<boolean> {
  const answer = await runScript(host, {
    action: `look for ${directory}`,
    command: 'if [ -d "$DIRECTORY" ]; then echo yes; fi',
    env: { DIRECTORY: directory },
    abortSignal,
  });
  return answer !== '';
}

// Built aside and renamed, so that no process ever sees half a sandbox.
const CREATE_SCRIPT = `
[ ! -d "$PARENT/$NAME" ] || exit 0
trap 'rm -rf "$STAGING"' EXIT
mkdir -p "$STAGING/$NAME"
cd "$STAGING/$NAME"
if [ -n "$TEMPLATE" ]; then
  cp -a "$TEMPLATE/home" "$TEMPLATE/workspace" .
  ln -s "$TEMPLATE/bootstrap" bootstrap
else
  mkdir home workspace
fi
cd "$PARENT"
if mv "$STAGING/$NAME" .; then echo created; else [ -d "./$NAME" ]; fi`;

/** Creates `directory` with `home` and `workspace`. Resolves to `false` if it was already there. */
export async function createSandboxDirectory(
  host: OpenChannel,
  { directory, template = '' }: { directory: string; template?: string },
): Promise<boolean> {
  const parent = posix.dirname(directory);
  const answer = await runScript(host, {
    action: `create a sandbox in ${directory}`,
    command: CREATE_SCRIPT,
    env: {
      PARENT: parent,
      NAME: posix.basename(directory),
      STAGING: posix.join(parent, `.staging-${randomUUID()}`),
      TEMPLATE: template,
    },
  });
  return answer !== '';
}

/** Runs `task` while no other process creates, resumes or destroys this sandbox. */
export function withSandboxLock<T>(
  host: OpenChannel,
  { directory, abortSignal }: { directory: string; abortSignal?: AbortSignal },
  task: () => Promise<T>,
): Promise<T> {
  return withLock(host, { path: `${directory}.lock`, abortSignal }, task);
}

// Some tools, Go among them, leave directories that their owner may not write to.
const EMPTY_TRASH = 'rm -rf "$TRASH" 2>/dev/null || { chmod -R u+rwX "$TRASH"; rm -rf "$TRASH"; }';

/** Neither `rm` nor `chmod -R` follows symlinks, so a project and the cache stay as they are. */
export async function destroySandbox(host: OpenChannel, directory: string): Promise<void> {
  const step = {
    action: `delete ${directory}`,
    env: { DIRECTORY: directory, TRASH: `${directory}.deleted` },
  };
  // A host that died after the move would leave processes that nobody could find again.
  await stopProcesses(host, directory);
  // Moved away before it is deleted, so that no command starts in it any more, and nobody finds half of it.
  await runScript(host, {
    ...step,
    command: `[ -e "$DIRECTORY" ] || exit 0; ${EMPTY_TRASH}; mv "$DIRECTORY" "$TRASH"`,
  });
  await stopProcesses(host, directory);
  await runScript(host, { ...step, command: EMPTY_TRASH });
}
