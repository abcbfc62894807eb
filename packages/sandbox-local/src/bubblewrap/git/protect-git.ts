// Git runs hooks, and programs that its config names, as whoever calls it. A sandbox that could change
// those would have the user run its code, outside, at their next `git status`.
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { isWithin } from '../../local/local-machine.ts';
import { LocalSandboxError } from '../../sandbox-error.ts';
import { findCheckouts, isRegisteredWorktree, realPath } from './checkouts.ts';
import { CONFIG_DIRECTORY, linkConfigs } from './config-links.ts';
import { createPlaceholder, keepWorktrees, recordPlaceholders } from './placeholders.ts';
import { findTrustedPaths, type TrustedPath } from './trusted-paths.ts';

/** Linux gives up on a path after this many symbolic links. */
const MAX_LINKS = 40;

export type GitProtection = {
  /** Directories that must stay where they are, or another could take their name. */
  pinned: string[];
  /** Symbolic links that must stay as they are, or they could lead somewhere else. */
  links: string[];
  /** Paths that get a mount of their own, each after the ones around it. */
  mounts: { path: string; isWritable: boolean }[];
};

/** A trusted path with its links followed. */
type Located = {
  /** The path's end, or the first name on it that does not exist. */
  target: string;
  /** Whether `target` is the path's end. */
  isComplete: boolean;
  /** What the path passes through. */
  directories: string[];
  links: string[];
};

/**
 * Works out what to protect in the `writable` host directories, and creates the placeholders for it.
 * All paths, given and returned, are free of symbolic links.
 */
export function protectGit({
  project,
  writable,
  sandboxDirectory,
}: {
  project: string;
  writable: string[];
  sandboxDirectory: string;
}): GitProtection {
  const isShown = (path: string): boolean => writable.some(root => isWithin(path, root));
  const { checkouts, unsearched } = findCheckouts(project);
  const named = findTrustedPaths(checkouts);

  // An earlier sandbox may have left a `.git` file that names any directory, to have it made writable.
  const genuine = checkouts
    .filter(
      ({ gitDir, commonDir }) =>
        existsSync(join(gitDir, 'HEAD')) && existsSync(join(commonDir, 'objects')),
    )
    .filter(checkout => checkout.gitDir === checkout.commonDir || isRegisteredWorktree(checkout));
  const gitDirs = genuine.flatMap(({ gitDir }) => realPath(gitDir) ?? []);
  const commonDirs = genuine.flatMap(({ commonDir }) => realPath(commonDir) ?? []);
  const configDirectories = [...new Set([...gitDirs, ...commonDirs])]
    .filter(isShown)
    .flatMap(moveConfigs);

  const trusted = named.map(path => ({ ...path, ...locate(path.path) }));
  const holders = trusted.filter(({ holdsGitDirs }) => holdsGitDirs).map(({ target }) => target);
  const ownGitDirs = gitDirs.filter(
    gitDir =>
      isShown(gitDir) && holders.some(holder => isShown(holder) && isWithin(gitDir, holder)),
  );
  // A directory that we cannot search may hide a repository, and its owner could open it again.
  const access = new Map([
    ...ownGitDirs.map(path => [path, true] as const),
    ...configDirectories.map(path => [path, false] as const),
    ...unsearched.map(path => [path, false] as const),
  ]);
  const canWrite = (path: string): boolean =>
    access.get(path) ?? (isShown(path) && (writable.includes(path) || canWrite(dirname(path))));

  try {
    for (const path of trusted.toSorted((a, b) => a.target.length - b.target.length)) {
      if (!canWrite(path.target)) continue;
      if (writable.includes(path.target)) refuseWholeDirectory(path);
      const mountPoint = ensureMountPoint(path);
      access.set(mountPoint, false);
      if (commonDirs.some(dir => mountPoint === join(dir, 'worktrees'))) keepWorktrees(mountPoint);
    }
  } finally {
    recordPlaceholders(sandboxDirectory, [...access.keys()], checkouts);
  }

  const parents = [
    ...trusted.flatMap(({ directories }) => directories),
    ...unsearched.flatMap(path => locate(path).directories),
  ];
  const listLoose = (paths: string[]): string[] =>
    [...new Set(paths)].filter(path => canWrite(dirname(path)));
  return {
    pinned: listLoose(parents),
    links: listLoose(trusted.flatMap(({ links }) => links)),
    mounts: [...access]
      .map(([path, isWritable]) => ({ path, isWritable }))
      .toSorted((a, b) => a.path.length - b.path.length),
  };
}

/** Gives the directory that now holds the config files of `gitDir`, if there is one. */
function moveConfigs(gitDir: string): string[] {
  // Git creates this file when it needs it. A link that led nowhere would trip up whatever copies the project.
  createPlaceholder(join(gitDir, 'config.worktree'), 'config');
  linkConfigs(gitDir);
  const directory = join(gitDir, CONFIG_DIRECTORY);
  return lstatSync(directory, { throwIfNoEntry: false })?.isDirectory() ? [directory] : [];
}

/** Follows `path` name by name, as the kernel would. */
function locate(path: string): Located {
  const [directories, links]: [string[], string[]] = [[], []];
  const names = path.split('/');
  let target = '/';
  for (let name; (name = names.shift()) !== undefined && links.length <= MAX_LINKS;) {
    target = join(target, name);
    const stats = existsSync(`${dirname(target)}/.`)
      ? lstatSync(target, { throwIfNoEntry: false })
      : undefined;
    if (stats?.isDirectory()) directories.push(target);
    else if (!stats?.isSymbolicLink()) break;
    else {
      const destination = readlinkSync(target);
      links.push(target);
      names.unshift(...destination.split('/'));
      target = isAbsolute(destination) ? '/' : dirname(target);
    }
  }
  return { target, directories, links, isComplete: names.length === 0 };
}

/** Gives the path to make read-only: the target, or its directory if no placeholder can be made. */
function ensureMountPoint({ target, isComplete, placeholder }: TrustedPath & Located): string {
  if (existsSync(target)) return target;
  return createPlaceholder(target, isComplete ? placeholder : 'directory')
    ? target
    : dirname(target);
}

function refuseWholeDirectory({ path, target }: TrustedPath & Located): never {
  throw new LocalSandboxError({
    code: 'invalid-argument',
    message: `Git takes hooks or config from ${path}, so all of ${target} would have to be read-only. Move them to a directory of their own, and set \`core.hooksPath\` or \`include.path\` to it.`,
  });
}
