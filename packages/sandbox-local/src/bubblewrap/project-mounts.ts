import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '../local/local-machine.ts';
import { LocalSandboxError } from '../sandbox-error.ts';

/**
 * bubblewrap's arguments that show `project`, whose place in the sandbox is `mountPoint` on the host
 * and `inside` within. Call it only while the sandbox is stopped.
 */
export function projectMounts(project: string, mountPoint: string, inside: string): string[] {
  const physical = realpathSync(project);
  const repository = repositoryMounts(physical);
  const present = lstatSync(mountPoint, { throwIfNoEntry: false });
  // A session's history names its directory, so a sandbox that has had a mount here keeps it.
  if (repository.length === 0 || present?.isDirectory()) {
    if (present?.isSymbolicLink()) refuseLink(mountPoint);
    return [...repository, '--bind', physical, inside];
  }
  // Git's links between a checkout and its repository may be relative, so both keep their paths.
  rmSync(mountPoint, { force: true });
  symlinkSync(physical, mountPoint);
  return [...repository, '--bind', physical, physical];
}

/** bubblewrap would follow a link that the sandbox left where a mount point belongs. */
function refuseLink(mountPoint: string): never {
  throw new LocalSandboxError({
    code: 'operation-failed',
    message: `Cannot mount the project, because ${mountPoint} is a symbolic link. Delete the link.`,
  });
}

/**
 * A worktree or a submodule has a `.git` file that names its data elsewhere. The sandbox can rewrite
 * that file, so it counts only if the data names the project in return.
 */
function repositoryMounts(project: string): string[] {
  const dotGit = join(project, '.git');
  const gitDir = follow(project, /^gitdir: (.+)/.exec(readPlainFile(dotGit))?.[1]);
  if (gitDir === undefined || isWithin(gitDir, project)) return [];

  const worktrees = dirname(gitDir);
  if (
    basename(worktrees) === 'worktrees' &&
    follow(gitDir, readPlainFile(join(gitDir, 'gitdir')).trim()) === dotGit
  ) {
    const common = dirname(worktrees);
    // The other worktrees are out of sight, so git would take them for deleted and prune their data.
    return ['--bind', common, common, '--ro-bind', worktrees, worktrees, '--bind', gitDir, gitDir];
  }
  const { stdout } = spawnSync(
    'git',
    ['config', '--file', join(gitDir, 'config'), 'core.worktree'],
    { cwd: '/', encoding: 'utf8', timeout: 10_000 },
  );
  return stdout && follow(gitDir, stdout.trim()) === project ? ['--bind', gitDir, gitDir] : [];
}

function readPlainFile(path: string): string {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, 'utf8') : '';
}

function follow(from: string, path: string | undefined): string | undefined {
  return path && existsSync(resolve(from, path)) ? realpathSync(resolve(from, path)) : undefined;
}
