import { lstatSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isWithin } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';
import { isRegisteredWorktree, readCheckout, realPath } from './git/checkouts.ts';
import { readPaths } from './git/config-files.ts';
import { protectGit, type GitProtection } from './git/protect-git.ts';

export type Mounts = {
  /** bubblewrap's arguments. */
  args: string[];
  /** The symbolic links that need a mount too. Like those in `guarded`, these are paths inside. */
  links: string[];
  /** The mounts that protect a file of the host's, and that go if the host replaces that file. */
  guarded: string[];
  protectsGit: boolean;
};

/** A host directory that the sandbox can write to, and the path that it has there. */
type View = { source: string; inside: string };

/**
 * The mounts that show `project`, whose place in the sandbox is `mountPoint` on the host
 * and `inside` within. Call it only while the sandbox is stopped, within `startWithPlaceholders`.
 */
export function projectMounts(project: string, mountPoint: string, inside: string): Mounts {
  const physical = realpathSync(project);
  const repository = findOutsideRepository(physical);
  const views = [{ source: physical, inside }];
  const present = lstatSync(mountPoint, { throwIfNoEntry: false });
  // A session's history names its directory, so a sandbox that has had a mount here keeps it.
  if (repository === undefined || present?.isDirectory()) {
    if (present?.isSymbolicLink()) refuseLink(mountPoint);
  } else {
    // Git's links between a checkout and its repository may be relative, so both keep their paths.
    rmSync(mountPoint, { force: true });
    symlinkSync(physical, mountPoint);
    views[0] = { source: physical, inside: physical };
  }
  if (repository !== undefined) views.unshift({ source: repository, inside: repository });

  const protection = protectGit({
    project: physical,
    writable: views.map(({ source }) => source),
    sandboxDirectory: join(mountPoint, '../..'),
  });
  const toInside = (path: string): string[] => views.flatMap(view => seenAt(view, path) ?? []);
  const links = protection.links.flatMap(toInside);
  const readOnly = protection.mounts.flatMap(({ path, isWritable }) =>
    isWritable ? [] : toInside(path),
  );
  return {
    args: views.flatMap(view => showProtected(view, protection)),
    links,
    guarded: [...links, ...readOnly],
    protectsGit: links.length + readOnly.length > 0,
  };
}

function seenAt({ source, inside }: View, path: string): string | undefined {
  return isWithin(path, source) ? join(inside, relative(source, path)) : undefined;
}

function showProtected(view: View, { pinned, mounts }: GitProtection): string[] {
  const { source } = view;
  const bind = (option: string, path: string): string[] => {
    const inside = seenAt(view, path);
    return inside === undefined ? [] : [option, path, inside];
  };
  return [
    bind('--bind', source),
    // Linux refuses to rename a directory that is a mount point, even under another mount. Covering
    // these mounts keeps that effect, and lets files still be renamed into and out of them.
    ...pinned.map(path => bind('--bind', path)),
    bind('--bind', source),
    ...mounts.map(({ path, isWritable }) => bind(isWritable ? '--bind' : '--ro-bind', path)),
  ].flat();
}

/** bubblewrap would follow a link that the sandbox left where a mount point belongs. */
function refuseLink(mountPoint: string): never {
  throw new LocalSandboxError({
    code: 'operation-failed',
    message: `Cannot mount the project, because ${mountPoint} is a symbolic link. Delete the link.`,
  });
}

/**
 * A worktree or a submodule has a `.git` file that names its data elsewhere. An earlier sandbox may
 * have created that file, so it counts only if the data names the project in return.
 */
function findOutsideRepository(project: string): string | undefined {
  const checkout = readCheckout(project);
  const gitDir = realPath(checkout.gitDir);
  if (gitDir === undefined || isWithin(gitDir, project)) return undefined;
  if (basename(dirname(gitDir)) === 'worktrees' && isRegisteredWorktree({ ...checkout, gitDir }))
    return dirname(dirname(gitDir));
  const worktree = readPaths(join(gitDir, 'config'), String.raw`^core\.worktree$`).at(-1)?.[1];
  return worktree && realPath(resolve(gitDir, worktree)) === project ? gitDir : undefined;
}
