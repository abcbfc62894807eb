// Puts a repository back on the saved commits and branch. It moves no branch away from work that only
// that branch has, and changes no file that differs from what is committed.
import { appendFileSync, createReadStream, existsSync, lstatSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { BridgeError } from '../bridge-error.ts';
import { git, joinFields } from '../changes/git.ts';
import { foldersOf, ROOT, toText, type BytePath } from '../changes/paths.ts';
import type { EntryOf } from './entries.ts';
import { commitOf, tipsOf, UserRepository, type Refs } from './user-repository.ts';

export interface RepositoryPlan {
  /** The files that are just as they are committed, so that overwriting them loses nothing. */
  committed: BytePath[];
  /** `restored` are the paths that the saved files cover. */
  apply: (restored: ReadonlySet<BytePath>) => Promise<void>;
}

export function misfitError(problem: string): BridgeError {
  return new BridgeError(
    'state',
    `The stored session was not restored, because ${problem}. ` +
      'Rejoin it in a sandbox that has the files and commits that the session began with.',
  );
}

/** Makes an empty repository where the saved one was. `created` gets the folder that this has added. */
export async function createIfMissing(
  workDir: string,
  saved: EntryOf<'repository'>,
  created: string[],
): Promise<void> {
  // Git would follow a link, perhaps out of the work directory.
  for (const path of saved.path === ROOT ? [] : [...foldersOf(saved.path), saved.path]) {
    const stats = lstatSync(join(workDir, toText(path)), { throwIfNoEntry: false });
    if (stats && !stats.isDirectory()) throw misfitError(`it would overwrite ${toText(path)}`);
  }
  const dir = join(workDir, toText(saved.path));
  if (!saved.isTop || existsSync(join(dir, '.git'))) return;
  created.push(mkdirSync(dir, { recursive: true }) ?? join(dir, '.git'));
  const format = tipsOf(saved)[0]?.length === 64 ? ['--object-format=sha256'] : [];
  await git(['init', '--quiet', ...format], { cwd: dir });
}

/** It adds the saved commits to the repository, and leaves every other change to `apply`. */
export async function planRepository(
  workDir: string,
  saved: EntryOf<'repository'>,
  packs: string[],
): Promise<RepositoryPlan> {
  const dir = join(workDir, toText(saved.path));
  const repository = UserRepository.find(dir);
  if (!repository) throw misfitError(`${dir} is in no git repository`);
  const present = await repository.readRefs();
  if (!present) throw misfitError(`git cannot open the repository at ${repository.top}`);
  await addCommits(repository, saved, packs);

  const moves = await planBranches(repository, present, saved);
  const [from, to] = [commitOf(present), commitOf(saved)];
  const isHeadDetached = from === present.head;
  if (isHeadDetached && !(await losesNothing(repository, from, [...tipsOf(saved), '--branches'])))
    throw misfitError(`HEAD at ${dir} has commits of its own`);
  const { committed, changed } = await repository.readStatus();
  const inWorkDir = (path: BytePath): BytePath => repository.relativeTo(workDir, path);

  return {
    committed: committed.map(inWorkDir),
    async apply(restored) {
      // The save lacks the committed files that the agent never touched. Where this sandbox is on another
      // commit, or on none, git must write those.
      const listing = from ? ['diff-tree', from] : ['ls-tree'];
      const all = to ? await repository.paths(...listing, to, '-r', '--name-only') : [];
      const stale = all.filter(path => !changed.has(path) && !restored.has(inWorkDir(path)));
      if (stale.length > 0) {
        const args = ['restore', `--source=${to}`, '--pathspec-from-file=-', '--pathspec-file-nul'];
        await repository.run(args, joinFields(stale));
      }
      if (to && from !== to) await repository.run(['read-tree', '--reset', to]);
      await repository.lines(['update-ref', '-m', 'restore a stored session', '--stdin'], moves);
      const isDetached = saved.head === to;
      const setHead = isDetached ? ['update-ref', '--no-deref'] : ['symbolic-ref'];
      if (saved.head !== present.head) await repository.run([...setHead, 'HEAD', saved.head]);
    },
  };
}

/**
 * Gives the commands for `git update-ref`. A branch that must not move stays where it is, and if that
 * is the branch that the session was on, the restore is refused.
 */
async function planBranches(
  repository: UserRepository,
  present: Refs,
  saved: Refs,
): Promise<string[]> {
  const checkedOut = await repository.lines([
    'for-each-ref',
    '--format=%(if)%(worktreepath)%(then)%(refname)%(end)',
    'refs/heads',
  ]);
  const findObstacle = async (branch: string, commit: string): Promise<string | undefined> => {
    const old = present.branches[branch];
    if (old && !(await losesNothing(repository, old, [commit]))) return 'has commits of its own';
    const isInUse = branch !== present.head && checkedOut.includes(branch);
    return isInUse ? 'is checked out in another worktree' : undefined;
  };

  const moves: string[] = [];
  for (const [branch, commit] of Object.entries(saved.branches)) {
    if (present.branches[branch] === commit) continue;
    const obstacle = await findObstacle(branch, commit);
    if (!obstacle) moves.push(`update ${branch} ${commit}`);
    else if (branch === saved.head) throw misfitError(`${branch} at ${repository.top} ${obstacle}`);
  }
  return moves;
}

async function addCommits(
  repository: UserRepository,
  saved: EntryOf<'repository'>,
  packs: string[],
): Promise<void> {
  const lacks = (detail: string): BridgeError =>
    misfitError(`the repository at ${repository.top} lacks commits that it builds on${detail}`);
  for (const pack of packs) {
    const { child, ended } = repository.start(['index-pack', '--stdin', '--fix-thin']);
    child.stdout.resume();
    createReadStream(pack)
      .on('error', () => child.kill())
      .pipe(child.stdin);
    const error = await ended;
    if (error) throw lacks(` (${error.message})`);
  }
  // Git takes a commit whose parents are missing for damage, unless it is listed as shallow.
  for (const commit of await repository.keepExisting(saved.shallow)) {
    if ((await repository.ask('rev-list', '--max-count=2', commit)) === undefined)
      appendFileSync(await repository.shallowFile(), `${commit}\n`);
  }
  const check = ['rev-list', '--quiet', ...tipsOf(saved), '--not', '--all'];
  if ((await repository.ask(...check)) === undefined) throw lacks('');
}

/** Whether all work that leads to `old` is also in a remote, or in what `kept` names for `git rev-list`. */
async function losesNothing(
  repository: UserRepository,
  old: string,
  kept: string[],
): Promise<boolean> {
  const own = await repository.lines([
    'rev-list',
    '--format=%T',
    old,
    '--not',
    ...kept,
    '--remotes',
  ]);
  if (own.length === 0) return true;
  // A sandbox that is set up with `git init` makes the same files into a commit with another id.
  // The commits that both have are left out, since a revert has the same files as one of those.
  const trees = new Set(await repository.lines(['rev-list', '--format=%T', ...kept, '--not', old]));
  return own.every(line => line.startsWith('commit ') || trees.has(line));
}
