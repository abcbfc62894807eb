import { join } from 'node:path';
import type { Kept } from '../../protocol/changes.ts';
import { tryGit } from './git.ts';
import { toText } from './paths.ts';
import { argsFor, findTop } from './repository.ts';
import type { Heads } from './snapshot.ts';
import type { ComparedSpan } from './compare.ts';

/** For each span and repository. A pull can bring thousands. */
const MAX_COMMITS = 100;

/** The commits and the changes of branch that the spans made. A rewind leaves them all in place. */
export async function listRepositoryChanges(
  workDir: string,
  spans: ComparedSpan[],
): Promise<Kept[]> {
  const commits = new Map<string, Kept>();
  const branches = new Map<string, Extract<Kept, { type: 'branch' }>>();
  for (const { before, after } of spans) {
    for (const heads of after.repositories) {
      const path = toText(heads.path);
      const old = before.repositories.find(other => other.path === heads.path);
      if (old?.tips.length && old.branch !== heads.branch) {
        const { from } = branches.get(path) ?? { from: old.branch };
        branches.set(path, { type: 'branch', path, from, to: heads.branch });
      }
      const made = await listCommits(join(workDir, path), heads, old, before.takenAt ?? Date.now());
      for (const commit of made) commits.set(commit.id, { type: 'commit', path, ...commit });
    }
  }
  return [...commits.values(), ...[...branches.values()].filter(({ from, to }) => from !== to)];
}

async function listCommits(
  dir: string,
  { tips }: Heads,
  old: Heads | undefined,
  startedAt: number,
): Promise<{ id: string; subject: string }[]> {
  const oldTips = new Set(old?.tips);
  const newTips = tips.filter(tip => !oldTips.has(tip));
  if (newTips.length === 0) return [];
  const top = findTop(dir);
  const args = ['rev-list', '--reverse', `--max-count=${MAX_COMMITS}`, '--format=%s'];
  // A repository that was cloned or moved here brings a history that the agent did not write.
  if (!old) args.push(`--max-age=${Math.floor(startedAt / 1000)}`);
  const input = [...newTips, ...[...oldTips].map(tip => `^${tip}`)].join('\n');
  const output =
    top &&
    (await tryGit([...argsFor(top), ...args, '--ignore-missing', '--stdin'], { cwd: top, input }));
  // The repository has been moved or damaged since, so only the ids are known.
  if (!output) return newTips.map(id => ({ id, subject: '' }));
  return [
    ...output.toString().matchAll(/^commit ([\da-f]{40,})\n(?:(?!commit [\da-f]{40})(.*)\n)?/gm),
  ].map(([, id = '', subject = '']) => ({ id, subject }));
}
