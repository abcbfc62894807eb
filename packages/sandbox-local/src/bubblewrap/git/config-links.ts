// Git changes a config file by renaming a new one over it, and Linux then drops every mount on the old
// one. So a mount on `.git/config` would last only until the user's next `git push -u`. While a sandbox
// runs, the file therefore lives in a directory of its own, and a symbolic link has its place. Git
// follows the link, and does its renaming in that directory, whose mount stays.
import {
  chmodSync,
  closeSync,
  constants,
  linkSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { hasCode } from '../../sandbox-error.ts';
import { realPath } from './checkouts.ts';
import { forgetMode, noteMode, repairMode } from './config-mode.ts';

export const CONFIG_DIRECTORY = 'protected-config';
/** The files in a git directory that git's own commands rewrite. */
const CONFIG_NAMES = ['config', 'config.worktree'];
/** Git holds a lock for a moment only. One that is older than this was left by a git that died. */
const LOCK_LIFE_MS = 5000;

/** A lock is left, the file system has no links, we may not write, or something has taken a name. */
const OBSTACLES = [
  'EEXIST',
  'ENOTSUP',
  'EPERM',
  'EACCES',
  'EROFS',
  'ENOENT',
  'ENOTDIR',
  'ENOTEMPTY',
  'ELOOP',
  'ERR_FS_EISDIR',
];

/**
 * Moves the config files of `gitDir`, which must be a real path, behind links. A file that cannot be
 * moved stays where it is, and the caller's mount covers it there.
 */
export function linkConfigs(gitDir: string): void {
  const { uid, mode } = statSync(gitDir);
  // The repository's owner could not write in a directory of ours.
  if (uid !== process.geteuid?.()) return;
  attempt(() => {
    inDirectory(gitDir, outer => mkdirSync(join(outer, CONFIG_DIRECTORY)));
    // Only those who may change the repository get in, since `git init` can loosen the file's own mode.
    const allowed = mode & constants.S_IWGRP ? mode & ~constants.S_IRWXO : constants.S_IRWXU;
    inDirectory(join(gitDir, CONFIG_DIRECTORY), inner => chmodSync(inner, allowed));
  });
  for (const name of CONFIG_NAMES) {
    withBothPlaces(gitDir, name, (file, moved) => {
      if (!lstatSync(file).isFile()) return repairMode(moved);
      // The new link is made under the name of git's lock, so no git can write until it is in place.
      const lock = `${file}.lock`;
      waitForGit(lock);
      symlinkSync(join(CONFIG_DIRECTORY, name), lock);
      try {
        retire(file, moved);
        linkSync(file, moved);
        noteMode(moved);
        renameSync(lock, file);
      } catch (error) {
        rmSync(lock);
        throw error;
      }
    });
  }
}

/** Undoes `linkConfigs`. It gives `false` if that has to be tried again, as when git is writing. */
export function unlinkConfigs(gitDir: string): boolean {
  const directory = join(gitDir, CONFIG_DIRECTORY);
  for (const name of CONFIG_NAMES) {
    withBothPlaces(gitDir, name, (file, moved) => {
      const lock = `${moved}.lock`;
      waitForGit(lock);
      writeFileSync(lock, '', { flag: 'wx' });
      try {
        repairMode(moved);
        repairMode(moved, file);
        forgetMode(moved);
        // An editor may have saved a newer file in place of the link.
        const isOutdated = ![undefined, join(directory, name)].includes(realPath(file));
        if (isOutdated) retire(file, moved);
        else renameSync(moved, file);
      } finally {
        rmSync(lock);
      }
    });
  }
  attempt(() => inDirectory(gitDir, outer => rmdirSync(join(outer, CONFIG_DIRECTORY))));
  return realPath(directory) !== directory;
}

/** Deletes an outdated config. `sed -i.bak` makes its backup by renaming the link, so that gets the content. */
function retire(file: string, moved: string): void {
  const target = realPath(moved);
  if (target === undefined) return;
  for (const entry of readdirSync(dirname(file), { withFileTypes: true })) {
    const backup = join(dirname(file), entry.name);
    // The lock that `linkConfigs` holds is such a link too.
    if (!entry.isSymbolicLink() || backup === `${file}.lock` || realPath(backup) !== target)
      continue;
    rmSync(backup);
    linkSync(moved, backup);
  }
  rmSync(moved);
}

function waitForGit(lock: string): void {
  const deadline = Date.now() + LOCK_LIFE_MS;
  const ageOf = (): number =>
    Date.now() - (lstatSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  while (ageOf() < LOCK_LIFE_MS && Date.now() < deadline)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
}

function withBothPlaces(
  gitDir: string,
  name: string,
  task: (file: string, moved: string) => void,
): void {
  attempt(() =>
    inDirectory(gitDir, outer =>
      inDirectory(join(gitDir, CONFIG_DIRECTORY), inner =>
        task(join(outer, name), join(inner, name)),
      ),
    ),
  );
}

/**
 * Another sandbox on the project may swap a directory for a link at any moment, to have us move files in
 * the user's home. So `task` gets a path through a descriptor, and only if that is the real `path`.
 */
function inDirectory(path: string, task: (held: string) => void): void {
  const descriptor = openSync(path, constants.O_RDONLY | constants.O_DIRECTORY);
  const held = `/proc/self/fd/${descriptor}`;
  try {
    if (readlinkSync(held) === path) task(held);
  } finally {
    closeSync(descriptor);
  }
}

function attempt(task: () => void): void {
  try {
    task();
  } catch (error) {
    if (!hasCode(error, ...OBSTACLES)) throw error;
  }
}
