// These types are those of provider-utils 5.0.92, which the pinned framework does not have yet.
import { assertSuccess, collectResult } from '../shell/spawn-command.ts';
import { EXIT_IF_MISSING, MISSING_FILE, type StartCommand } from './files.ts';

type PathOptions = { path: string; abortSignal?: AbortSignal };
type FileStat = { type: 'file' | 'directory' | 'other'; size: number };
type DirectoryEntry = { name: string; type: FileStat['type'] | 'symlink' };

export type PathMethods = {
  /** Follows symbolic links. Resolves to `null` if the path does not exist. */
  readonly stat: (options: PathOptions) => Promise<FileStat | null>;
  /** Resolves to `null` if the directory does not exist. Entries that are links are not followed. */
  readonly listDirectory: (options: PathOptions) => Promise<DirectoryEntry[] | null>;
  /** Deletes a link itself, and refuses a directory. Resolves to `false` if there was no file. */
  readonly deleteFile: (options: PathOptions) => Promise<boolean>;
};

// The options of `stat` differ between systems, but POSIX fixes the columns of `ls`.
const STAT = `${EXIT_IF_MISSING}
unset BLOCK_SIZE LS_BLOCK_SIZE
exec ls -dnL -- "$FILE"`;

// A slash ends each entry, because no name can hold one.
const LIST = `${EXIT_IF_MISSING}
[ -d "$FILE" ] || { echo 'Not a directory' >&2; exit 1; }
[ -r "$FILE" ] && [ -x "$FILE" ] || { echo 'Permission denied' >&2; exit 1; }
for entry in "$FILE"/* "$FILE"/.[!.]* "$FILE"/..?*; do
  if [ -L "$entry" ]; then type=l
  elif [ -d "$entry" ]; then type=d
  elif [ -f "$entry" ]; then type=-
  elif [ -e "$entry" ]; then type=o
  else continue
  fi
  printf %s%s/ $type "\${entry#"$FILE"/}"
done`;

const DELETE = `[ -L "$FILE" ] || { ${EXIT_IF_MISSING}; }
exec rm -- "$FILE"`;

/** Like the other file methods, these run a command in the sandbox. */
export function createPathMethods(start: StartCommand): PathMethods {
  async function run(
    verb: string,
    command: string,
    { path, abortSignal }: PathOptions,
  ): Promise<string | null> {
    const result = await collectResult(await start({ command, env: { FILE: path }, abortSignal }));
    if (result.exitCode === MISSING_FILE) return null;
    assertSuccess(`${verb} ${JSON.stringify(path)}`, result);
    return result.stdout;
  }

  return {
    async stat(options) {
      const line = await run('inspect', STAT, options);
      if (line === null) return null;
      const type = typeOf(line);
      // A device has its numbers in the column for the size.
      return { type, size: type === 'other' ? 0 : Number(line.split(/\s+/)[4]) };
    },
    async listDirectory(options) {
      const listing = await run('list', LIST, options);
      if (listing === null) return null;
      return listing
        .split('/')
        .slice(0, -1)
        .map(entry => ({
          name: entry.slice(1),
          type: entry.startsWith('l') ? 'symlink' : typeOf(entry),
        }));
    },
    deleteFile: async options => (await run('delete', DELETE, options)) !== null,
  };
}

/** Reads the letter with which `ls -l` begins a line. */
function typeOf(line: string): FileStat['type'] {
  if (line.startsWith('-')) return 'file';
  return line.startsWith('d') ? 'directory' : 'other';
}
