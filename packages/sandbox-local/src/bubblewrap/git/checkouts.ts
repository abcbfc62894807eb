// Finds git's repositories from their files alone. Running git in a repository could run its config.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { LocalSandboxError, hasCode } from '../../sandbox-error.ts';

/** Each repository takes about ten mounts, and bubblewrap accepts 3,000. */
const MAX_CHECKOUTS = 200;

export type Checkout = {
  /** The directory that holds `.git`. */
  root: string;
  /** Where `.git` leads, as it is written there. It may pass through symbolic links, or not exist. */
  gitDir: string;
  /** What the worktrees of one repository share. For any other checkout, it is `gitDir`. */
  commonDir: string;
};

export function readCheckout(root: string): Checkout {
  const dotGit = join(root, '.git');
  const link = /^gitdir: (.+)/.exec(readPlainFile(dotGit))?.[1];
  const gitDir = link === undefined ? dotGit : resolve(root, link);
  const commonDir = resolve(gitDir, readPlainFile(join(gitDir, 'commondir')).trim());
  return { root, gitDir, commonDir };
}

/** Whether the checkout is a linked worktree whose repository names it in return. */
export function isRegisteredWorktree({ root, gitDir }: Checkout): boolean {
  const backLink = readPlainFile(join(gitDir, 'gitdir')).trim();
  return backLink !== '' && realPath(resolve(gitDir, backLink)) === join(root, '.git');
}

/** The checkouts in and around `project`, and the directories in it that could not be searched. */
export function findCheckouts(project: string): { checkouts: Checkout[]; unsearched: string[] } {
  const roots: string[] = [];
  const unsearched: string[] = [];
  for (let inner = project; inner !== '/'; inner = dirname(inner)) {
    if (existsSync(join(dirname(inner), '.git'))) roots.push(dirname(inner));
  }
  const pending = [project];
  for (let directory; (directory = pending.pop()) !== undefined;) {
    try {
      // The `.` makes this fail for a directory that can be listed but not entered.
      for (const entry of readdirSync(`${directory}/.`, { withFileTypes: true })) {
        if (entry.name === '.git') roots.push(directory);
        else if (entry.isDirectory() && entry.name !== 'node_modules')
          pending.push(join(directory, entry.name));
      }
    } catch (error) {
      if (hasCode(error, 'EACCES')) unsearched.push(directory);
      else if (!hasCode(error, 'ENOENT', 'ENOTDIR')) throw error;
    }
  }
  if (roots.length > MAX_CHECKOUTS) {
    throw new LocalSandboxError({
      code: 'invalid-argument',
      message: `\`project\` holds ${roots.length} git repositories, and a sandbox can protect ${MAX_CHECKOUTS}. Choose a directory further down than ${project}.`,
    });
  }
  return { checkouts: roots.map(readCheckout), unsearched };
}

export function realPath(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

/** Reading a named pipe would wait for ever, so anything but a regular file counts as absent. */
export function isPlainFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

export function readPlainFile(path: string): string {
  return isPlainFile(path) ? readFileSync(path, 'utf8') : '';
}
