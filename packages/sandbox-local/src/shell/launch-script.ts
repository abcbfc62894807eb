import { randomBytes } from 'node:crypto';
import { shellQuote } from '@ai-sdk/harness/utils';
import { LocalSandboxError } from '../sandbox-error.ts';

export type Launch = {
  command: string;
  workingDirectory?: string;
  env?: Readonly<Record<string, string>>;
  /** Shown as `<mark>:<group>` in the process list, for as long as the command's group has a member. */
  mark?: string;
};

/** The first byte of a marker. UTF-8 never has it, so no text is held back as a marker's possible start. */
const MARKER_LEAD = 0xf5;

/**
 * The script that turns a waiting `sh` into one command.
 *
 * The script travels on stdin, so no prefix can misquote it and the variables are on no command line.
 * It is one `{ }` group, so the shell has read all of it before the command's own input is sent.
 * On both outputs, `<marker><pid>\n` precedes the command's bytes and `<marker>exit <code>\n`
 * follows them. So the host can tell those bytes from a login banner, and an exit from a dropped
 * connection.
 */
export function createLaunchScript({ command, workingDirectory, env = {}, mark }: Launch): {
  script: string;
  marker: Buffer;
} {
  const nonce = `:${randomBytes(12).toString('hex')}:`;
  const report = (value: string): string =>
    `printf '\\${MARKER_LEAD.toString(8)}${nonce}%s\\n' ${value}`;
  // The command runs only once the host has its pid and sends a line. Otherwise nobody could kill it.
  const leader = `${mark === undefined ? '' : watchGroup(mark)}${report('$$')} >&2; ${report('$$')}; read -r _ && exec /bin/sh -c "$1"`;

  const script = `{
exec 3>&2 2>/dev/null
# The command gets a process group of its own. macOS has no setsid, but its sh has job control.
set -- $(command -v setsid)
[ $# -gt 0 ] || set -m
(
exec 2>&3 3>&-
${Object.entries(env).map(exportVariable).join('\n')}
${workingDirectory === undefined ? '' : `cd -- ${quote(workingDirectory, 'The working directory')} || exit`}
exec "$@" /bin/sh -c ${shellQuote(leader)} sh ${quote(command, 'A command or path')}
)
set -- $?
trap '' PIPE
${report('"exit $1"')} >&3
${report('"exit $1"')}
}
`;
  return { script, marker: Buffer.concat([Buffer.of(MARKER_LEAD), Buffer.from(nonce)]) };
}

/**
 * Starts a process that shows `mark` for as long as the command's process group has a member. The
 * watcher gets a group of its own, or it would keep the command's group alive.
 */
function watchGroup(mark: string): string {
  const watcher = `env -i PATH="$PATH" /bin/sh -c 'while kill -0 "-\${0##*:}"; do sleep 1; done' ${mark}:$$`;
  return `(cd /; set -- $(command -v setsid); [ $# -gt 0 ] || set -m; "$@" ${watcher} &) </dev/null >/dev/null 2>&1; `;
}

export function exportVariable([name, value]: [string, string]): string {
  if (!/^[A-Za-z_]\w*$/.test(name)) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `${JSON.stringify(name)} cannot name an environment variable. Use letters, digits and underscores, and do not start with a digit.`,
    });
  }
  return `export ${name}=${quote(value, `The value of ${name}`)}`;
}

function quote(text: string, subject: string): string {
  if (text.includes('\0')) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `${subject} contains a NUL character, which a shell cannot carry. Pass binary data in a file or on stdin.`,
    });
  }
  return shellQuote(text);
}
