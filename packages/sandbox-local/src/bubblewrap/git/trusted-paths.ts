import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Checkout } from './checkouts.ts';
import { followIncludes, fromDirectory, userConfigFiles } from './config-files.ts';
import type { PlaceholderKind } from './placeholders.ts';

export type TrustedPath = {
  /** It may pass through symbolic links. */
  path: string;
  /** What stands in for the path if it does not exist. */
  placeholder: PlaceholderKind;
  /** Whether it holds the git directories of other checkouts, which may need to be writable. */
  holdsGitDirs?: boolean;
};

/** Every path that decides which programs git runs in `checkouts`. */
export function findTrustedPaths(checkouts: Checkout[]): TrustedPath[] {
  const user = followIncludes(userConfigFiles());
  return [
    ...user.files.map(asConfig),
    ...checkouts.flatMap(checkout => pathsOfCheckout(checkout, user.hooksPaths)),
  ];
}

function pathsOfCheckout(
  { root, gitDir, commonDir }: Checkout,
  userHooksPaths: string[],
): TrustedPath[] {
  const dotGit = join(root, '.git');
  const pointer = gitDir === dotGit ? [] : [asConfig(dotGit)];
  // Git sees no repository here. A damaged one still has its config, and can be repaired.
  if (!existsSync(join(commonDir, 'config')) && !existsSync(join(gitDir, 'HEAD'))) return pointer;

  const gitDirs = [...new Set([gitDir, commonDir])];
  const { files, hooksPaths } = followIncludes([
    join(commonDir, 'config'),
    // Git ignores this file until an extension is on, but `git sparse-checkout` turns that on unasked.
    ...gitDirs.map(directory => join(directory, 'config.worktree')),
  ]);
  const hookDirectories = [
    join(commonDir, 'hooks'),
    ...[...userHooksPaths, ...hooksPaths].map(path => fromDirectory(root, path)),
  ];
  const gitDirHolders = [join(commonDir, 'worktrees'), ...gitDirs.map(dir => join(dir, 'modules'))];
  return [
    ...pointer,
    ...files.map(asConfig),
    ...gitDirs.map((dir): TrustedPath => ({
      path: join(dir, 'commondir'),
      placeholder: 'commondir',
    })),
    // The repository's link back to a worktree decides what the next start shows and protects.
    ...(gitDir === commonDir ? [] : [asConfig(join(gitDir, 'gitdir'))]),
    ...hookDirectories.flatMap(path => [asDirectory(path), ...linkedHooks(path).map(asConfig)]),
    ...gitDirHolders.map(path => ({ ...asDirectory(path), holdsGitDirs: true })),
  ];
}

/** A hook is often a link to a script that is kept with the project's files. */
function linkedHooks(directory: string): string[] {
  if (!existsSync(directory) || !statSync(directory).isDirectory()) return [];
  return readdirSync(directory, { withFileTypes: true })
    .filter(entry => entry.isSymbolicLink())
    .map(({ name }) => `${directory}/${name}`);
}

function asConfig(path: string): TrustedPath {
  return { path, placeholder: 'config' };
}

function asDirectory(path: string): TrustedPath {
  return { path, placeholder: 'directory' };
}
