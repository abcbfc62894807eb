import type { Experimental_SandboxSession } from '@ai-sdk/provider-utils';
import { createProcessChannels } from '../shell/channel.ts';
import { assertSuccess, runScript } from '../shell/spawn-command.ts';

// Looks where git would, in the same order. Git would go on to guess from the machine's name; we do not.
const READ_IDENTITY = `
command -v git >/dev/null || exit 0
printf '%s\\n' "\${GIT_AUTHOR_NAME:-$(git config user.name)}"
printf '%s\\n' "\${GIT_AUTHOR_EMAIL:-$(git config user.email || printf %s "$EMAIL")}"`;

// Git gives this config file the lowest priority of the user's, so any identity set in the sandbox wins.
const WRITE_IDENTITY = `
file=$HOME/.config/git/config
command -v git >/dev/null && [ ! -e "$file" ] || exit 0
mkdir -p "\${file%/*}" && git config -f "$file" user.name "$NAME" && git config -f "$file" user.email "$ADDRESS"`;

/** A sandbox has a HOME of its own, where git would not know who commits. */
export async function copyGitIdentity(
  session: Pick<Experimental_SandboxSession, 'run'>,
  { from, abortSignal }: { from: string | undefined; abortSignal?: AbortSignal },
): Promise<void> {
  const identity = await runScript(createProcessChannels({ argv: ['/bin/sh'] }), {
    action: "read the host's git identity",
    command: READ_IDENTITY,
    workingDirectory: from ?? '/',
    abortSignal,
  });
  const [NAME, ADDRESS] = identity.split('\n');
  if (!NAME || !ADDRESS) return;
  assertSuccess(
    'set the git identity',
    await session.run({ command: WRITE_IDENTITY, env: { NAME, ADDRESS }, abortSignal }),
  );
}
