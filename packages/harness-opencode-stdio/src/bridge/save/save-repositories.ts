// Saves each repository's local branches, and the commits that a new clone of it would lack.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toText } from '../changes/paths.ts';
import type { Heads } from '../changes/snapshot.ts';
import type { AddEntry, EntryOf } from './entries.ts';
import type { FilesExtent } from './save-dir.ts';
import { tipsOf, UserRepository } from './user-repository.ts';

type Saved = FilesExtent['repositories'];

export async function saveRepositories(
  workDir: string,
  options: { present: Heads[]; atStart: Heads[]; saved: Saved; add: AddEntry },
): Promise<Saved> {
  const { present, atStart, saved, add } = options;
  const extent = new Map(Object.entries(saved));
  for (const path of extent.keys()) {
    const isPresent = present.some(heads => heads.path === path);
    if (isPresent || existsSync(join(workDir, toText(path), '.git'))) continue;
    add({ type: 'repository-removed', path });
    extent.delete(path);
  }
  for (const { path } of present) {
    const dir = join(workDir, toText(path));
    const repository = UserRepository.find(dir);
    const refs = await repository?.readRefs();
    if (!repository || !refs) continue;
    const shallow = await repository.readShallow();
    const entry: EntryOf<'repository'> = {
      type: 'repository',
      path,
      isTop: repository.top === dir,
      ...refs,
      shallow,
    };
    const json = JSON.stringify(entry);
    if (extent.get(path)?.json === json) continue;

    const startTips = atStart.find(heads => heads.path === path)?.tips ?? [];
    const earlier = extent.get(path)?.has ?? (await findPublished(repository, startTips));
    const has = await repository.keepExisting(earlier);
    const tips = tipsOf(refs).filter(tip => !has.includes(tip));
    if (tips.length > 0) {
      await savePack(repository, [...tips, ...has.map(commit => `^${commit}`)], add);
      add({ type: 'pack', path });
    }
    add(entry);
    extent.set(path, { json, has: [...has, ...tips] });
  }
  return Object.fromEntries(extent);
}

/**
 * The newest commits of the session's start that a remote has. What the agent pushes later is saved
 * all the same, since the next sandbox may clone only one branch.
 */
async function findPublished(repository: UserRepository, startTips: string[]): Promise<string[]> {
  const tips = await repository.keepExisting(startTips);
  if (tips.length === 0) return [];
  const local = await repository.lines(
    ['rev-list', '--boundary', '--stdin', '--not', '--remotes'],
    tips,
  );
  const boundary = local.filter(line => line.startsWith('-')).map(line => line.slice(1));
  return [...boundary, ...tips.filter(tip => !local.includes(tip))];
}

async function savePack(repository: UserRepository, revs: string[], add: AddEntry): Promise<void> {
  const { child, ended } = repository.start([
    'pack-objects',
    '--revs',
    '--thin',
    // A partial clone lacks the old contents of its files.
    '--missing=allow-any',
    '--stdout',
    '--quiet',
  ]);
  child.stdin.end(`${revs.join('\n')}\n`);
  for await (const chunk of child.stdout as AsyncIterable<Buffer>)
    add({ type: 'bytes', data: chunk.toString('base64') });
  const error = await ended;
  if (error) throw error;
}
