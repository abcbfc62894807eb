// A mount needs something to cover. So to keep a sandbox from creating a file that git would obey, a
// harmless placeholder has to stand in its place on the host. Deleting a placeholder would also lift
// the mount in every other sandbox on that project, so it stays until the last of them has stopped.
import {
  appendFileSync,
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { isWithin, localShells } from '../../local/local-machine.ts';
import { hasCode } from '../../sandbox-error.ts';
import { withLock } from '../../store/with-lock.ts';
import { isPlainFile, readPlainFile, realPath, type Checkout } from './checkouts.ts';
import { CONFIG_DIRECTORY, unlinkConfigs } from './config-links.ts';

export type PlaceholderKind = 'config' | 'commondir' | 'directory';

const NOTE = '# A placeholder of a running sandbox, which removes it when it stops.\n';
const CONTENTS = {
  config: NOTE,
  // Git refuses an empty `commondir`. This one names the directory that git uses without it.
  commondir: './\n',
};
/** Tells our empty directories from the user's, with no file inside for git to trip over. */
const STICKY = 0o1000;
const LOCKED_ENTRY = 'sandbox-placeholder/locked';

/** One line of the list that a store keeps, so that any later process can clean up. */
type Entry = { path: string; exclusion?: { file: string; text: string } };

const listOf = (sandboxDirectory: string): string => join(sandboxDirectory, '../../placeholders');

function withListLock(sandboxDirectory: string, task: () => Promise<void>): Promise<void> {
  return withLock(localShells, { path: `${listOf(sandboxDirectory)}.lock` }, task);
}

/** Keeps other sandboxes from removing the placeholders that `start` is about to mount. */
export async function startWithPlaceholders(
  sandboxDirectory: string,
  start: () => Promise<void>,
): Promise<void> {
  try {
    await withListLock(sandboxDirectory, start);
  } catch (error) {
    await removePlaceholders(sandboxDirectory);
    throw error;
  }
}

/** Gives `false` if this user may not create `path`. */
export function createPlaceholder(path: string, kind: PlaceholderKind): boolean {
  try {
    if (kind === 'directory') mkdirSync(path, { mode: STICKY | 0o777 });
    else writeFileSync(path, CONTENTS[kind], { flag: 'wx' });
  } catch (error) {
    if (hasCode(error, 'EACCES', 'EPERM', 'EROFS')) return false;
    if (!hasCode(error, 'EEXIST')) throw error;
  }
  return true;
}

/** Git deletes `worktrees` once it is empty. It keeps an entry that is locked, and lists none without a path. */
export function keepWorktrees(worktrees: string): void {
  const locked = join(worktrees, LOCKED_ENTRY);
  createPlaceholder(dirname(locked), 'directory');
  if (isPlaceholder(dirname(locked))) createPlaceholder(locked, 'config');
}

/** Lists the placeholders among `paths` for removal, whichever sandbox created them. */
export function recordPlaceholders(
  sandboxDirectory: string,
  paths: string[],
  checkouts: Checkout[],
): void {
  for (const path of paths.filter(hasAdditions)) {
    const entry: Entry = { path, exclusion: exclusionOf(path, checkouts) };
    appendFileSync(listOf(sandboxDirectory), `${JSON.stringify(entry)}\n`);
    if (entry.exclusion === undefined) continue;
    const { file, text } = entry.exclusion;
    if (!readPlainFile(file).includes(text)) appendFileSync(file, text);
  }
}

/** Removes every placeholder in the store's list that no running sandbox has mounted. */
export async function removePlaceholders(sandboxDirectory: string): Promise<void> {
  const list = listOf(sandboxDirectory);
  if (!existsSync(list)) return;
  await withListLock(sandboxDirectory, async () => {
    const running = bubblewrapCommandLines();
    let hasKept = false;
    for (const line of new Set(readPlainFile(list).split('\n').filter(Boolean))) {
      const entry = JSON.parse(line) as Entry;
      if (running.includes(`\0--ro-bind\0${entry.path}\0`)) hasKept = true;
      else if (holdsConfigs(entry.path)) {
        const gitDir = dirname(entry.path);
        if (!unlinkConfigs(gitDir)) hasKept = true;
        else remove({ path: join(gitDir, 'config.worktree') });
      } else remove(entry);
    }
    if (!hasKept) rmSync(list, { force: true });
  });
}

const holdsConfigs = (path: string): boolean => basename(path) === CONFIG_DIRECTORY;

const hasAdditions = (path: string): boolean =>
  isPlaceholder(path) || isPlaceholder(join(path, LOCKED_ENTRY)) || holdsConfigs(path);

function isPlaceholder(path: string): boolean {
  if (realPath(path) !== path) return false;
  const stats = lstatSync(path);
  if (stats.isDirectory()) return (stats.mode & STICKY) !== 0;
  return stats.size <= NOTE.length && Object.values(CONTENTS).includes(readPlainFile(path));
}

/** A placeholder among a checkout's own files must not show as untracked, or be committed. */
function exclusionOf(path: string, checkouts: Checkout[]): Entry['exclusion'] {
  const [checkout] = checkouts
    .filter(({ root }) => isWithin(path, root))
    .toSorted((a, b) => b.root.length - a.root.length);
  if (checkout === undefined || !isPlainFile(path) || path.includes('/.git/')) return undefined;
  const file = join(checkout.commonDir, 'info/exclude');
  if (realPath(file) !== file || !isPlainFile(file)) return undefined;
  const pattern = relative(checkout.root, path)
    .replaceAll(/[\\*?[ ]/g, '\\$&')
    .replaceAll('\n', '?');
  return { file, text: `\n${NOTE}/${pattern}\n` };
}

/** What the user has filled in since is theirs, and stays. */
function remove({ path, exclusion }: Entry): void {
  if (exclusion !== undefined && realPath(exclusion.file) === exclusion.file) {
    const patterns = readPlainFile(exclusion.file);
    if (patterns.includes(exclusion.text))
      writeFileSync(exclusion.file, patterns.replace(exclusion.text, ''));
  }
  if (realPath(path) !== path) return;
  if (isPlainFile(path)) {
    const text = readPlainFile(path);
    if (isPlaceholder(path)) rmSync(path);
    else if (text.startsWith(NOTE)) writeFileSync(path, text.slice(NOTE.length));
    return;
  }
  if (!hasAdditions(path)) return;
  const locked = join(path, LOCKED_ENTRY);
  if (isPlaceholder(locked)) rmSync(dirname(locked), { recursive: true });
  if (readdirSync(path).length === 0) rmdirSync(path);
  else chmodSync(path, lstatSync(path).mode & ~STICKY);
}

/** bubblewrap keeps its arguments while it runs, so this finds the sandboxes of every store. */
function bubblewrapCommandLines(): string {
  return readdirSync('/proc')
    .filter(name => /^\d+$/.test(name))
    .map(pid => {
      try {
        return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
      } catch (error) {
        if (hasCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) return '';
        throw error;
      }
    })
    .filter(line => line.startsWith('bwrap\0'))
    .join('');
}
