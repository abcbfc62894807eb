// A sandbox runs as the user who started it, with that user's groups. So in `/etc` it could read the
// keys and passwords that are kept from everyone else, and all of them if that user is root.
import { accessSync, constants, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isWithin } from '../local/local-machine.ts';

/** What is private in `directory` and not among the real paths in `kept`, with the arguments that empty it. */
export function hidePrivateFiles(
  directory: string,
  kept: readonly string[],
): { paths: string[]; args: string[] } {
  function visit(path: string, isInPrivate: boolean): { path: string; isDirectory: boolean }[] {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats === undefined || stats.isSymbolicLink()) return [];
    const isDirectory = stats.isDirectory();
    // Others' permission bits have the same values as the modes of `access`.
    const needed = isDirectory ? constants.X_OK : constants.R_OK;
    const isPrivate = !kept.includes(path) && (isInPrivate || (stats.mode & needed) === 0);

    if (isPrivate && !kept.some(inner => isWithin(inner, path)))
      return canAccess(path, needed) ? [{ path, isDirectory }] : [];
    if (!isDirectory || !canAccess(path, constants.R_OK | constants.X_OK)) return [];
    return readdirSync(path).flatMap(name => visit(join(path, name), isPrivate));
  }
  const found = visit(directory, false);
  return {
    paths: found.map(({ path }) => path),
    // Unlike `--ro-bind`, these can be opened, so a tool finds an empty config and not an error.
    args: found.flatMap(({ path, isDirectory }) =>
      isDirectory ? ['--tmpfs', path, '--remount-ro', path] : ['--dev-bind', '/dev/null', path],
    ),
  };
}

function canAccess(path: string, mode: number): boolean {
  try {
    accessSync(path, mode);
    return true;
  } catch {
    return false;
  }
}
