// Saves the work directory as a chain of snapshots: those at which the agent's tools began and ended, and
// then the present. A file that git ignores is never saved, and a committed one only once it changes.
import { join } from 'node:path';
import { isDeepEqual } from 'remeda';
import type { TrackerTools } from '../changes/change-tracker.ts';
import { compare, type ComparedSpan, type Edit } from '../changes/compare.ts';
import { markLastCopies } from '../changes/last-copies.ts';
import { judgeFate, look } from '../changes/sources.ts';
import type { ObjectId, ObjectStore } from '../changes/objects.ts';
import { childOf, ROOT, toText, type BytePath } from '../changes/paths.ts';
import { asFile, createFinder, isFolder, isSame } from '../changes/snapshot.ts';
import { readListing, readSnapshot } from '../changes/snapshot.ts';
import type { Entry as FileEntry, Snapshot } from '../changes/snapshot.ts';
import type { SessionRecord } from '../store/session-record.ts';
import type { AddEntry, EntryOf, FileVersion } from './entries.ts';
import type { FilesExtent } from './save-dir.ts';
import { saveRepositories } from './save-repositories.ts';
import { UserRepository } from './user-repository.ts';

type Files = EntryOf<'uncommitted'>['files'];

/** Up to this size, an edited file is saved without the start and the end that it has kept. */
const MAX_COMPARED_BYTES = 8 * 1024 * 1024;

/** The snapshots that a record refers to. */
export function snapshotsIn(record: SessionRecord): ObjectId[] {
  if (record.type === 'span-ended') return [record.after];
  if (record.type === 'span-started') return record.span.before ? [record.span.before] : [];
  if (record.type !== 'turns-imported') return [];
  return record.turns
    .flatMap(({ spans }) => spans ?? [])
    .flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
}

export async function saveFiles(
  { objects, take, workDir }: TrackerTools,
  { snapshots, base, add }: { snapshots: ObjectId[]; base?: FilesExtent; add: AddEntry },
): Promise<FilesExtent | undefined> {
  // The snapshots of a turn that was rewound may have been deleted already.
  const chain = snapshots.filter(id => objects.has(id));
  const first = base?.snapshot ?? chain[0];
  if (first === undefined) return undefined;
  const now = await take([]);
  const contents = new Set(base?.contents);
  const start = readSnapshot(objects, first);

  const addFiles = async (files: Files): Promise<void> => {
    for (const { version } of files) await saveContent(objects, { id: version?.id, contents, add });
    if (files.length > 0) add({ type: 'uncommitted', files });
  };

  const steps: (ComparedSpan & { id: ObjectId })[] = [];
  for (const id of [...chain, now]) {
    const [before, after] = [steps.at(-1)?.after ?? start, readSnapshot(objects, id)];
    steps.push({ ...(await compare(objects, before, after)), id, before, after, isLate: false });
  }
  // A restore brings back no ignored file and nothing from outside, so there no source is as it was.
  const spans = steps.filter(({ after }) => after.commands);
  await markLastCopies(
    { objects, workDir },
    spans,
    async ({ file, entry }) => judgeFate(entry, (await look(file))?.entry) ?? 'changed',
  );

  for (const { id, edits, before: previous, after: snapshot } of steps) {
    const changes = edits.filter(isSaved).map(({ path, before, after, isOnlyCopy }) => ({
      path,
      before: toVersion(before),
      after: toVersion(after),
      isOnlyCopy: isOnlyCopy || undefined,
    }));
    for (const { before, after } of changes) {
      await saveContent(objects, { id: before?.id, contents, add });
      await saveContent(objects, { id: after?.id, earlier: before?.id, contents, add });
    }
    const { takenAt, repositories } = snapshot;
    if (changes.length > 0 || id !== now || chain.includes(now))
      add({ type: 'snapshot', id, takenAt, repositories, changes });

    // A file that was ignored until now is not among the changes, or a rewind would delete it.
    const changed = new Set(changes.map(({ path }) => path));
    const arrivals = [...listArrivals(objects, ROOT, previous.root, snapshot.root)];
    await addFiles(arrivals.filter(({ path }) => !changed.has(path)));
  }

  const present = readSnapshot(objects, now);
  const repositories = await saveRepositories(workDir, {
    present: present.repositories,
    atStart: base ? [] : start.repositories,
    saved: base?.repositories ?? {},
    add,
  });
  // Some files are in no commit although the chain never saw them change: those that were there before
  // it began, and those that a command such as `git reset HEAD~` has taken out of the history.
  if (!base || !isDeepEqual(repositories, base.repositories))
    await addFiles(await listUncommitted({ objects, workDir }, present));
  return { snapshot: now, contents: [...contents], repositories };
}

/** What git does not ignore in the listing `after`, and what was missing, ignored or different in `before`. */
function* listArrivals(
  objects: ObjectStore,
  folder: BytePath,
  before: ObjectId | undefined,
  after: ObjectId | undefined,
): Generator<Files[number]> {
  if (before === after) return;
  const olds = readListing(objects, before);
  for (const [name, entry] of readListing(objects, after)) {
    if (!isKept(entry)) continue;
    const [path, old] = [childOf(folder, name), olds.get(name)];
    if (!isKept(old) || !isSame(old, entry)) yield { path, version: toVersion(entry) };
    if (isFolder(entry))
      yield* listArrivals(objects, path, isFolder(old) ? old?.id : undefined, entry.id);
  }
}

async function listUncommitted(
  { objects, workDir }: Pick<TrackerTools, 'objects' | 'workDir'>,
  now: Snapshot,
): Promise<Files> {
  const { edits } = await compare(objects, { ...now, root: objects.writeJson([]) }, now);
  const files = new Map(
    edits
      .filter(edit => isSaved(edit) && asFile(edit.after))
      .map(({ path, after }) => [path, toVersion(after)]),
  );
  const find = createFinder(objects, now);
  for (const { path: folder } of now.repositories) {
    const repository = UserRepository.find(join(workDir, toText(folder)));
    if (!repository) continue;
    const { committed, changed } = await repository.readStatus();
    for (const path of committed) files.delete(repository.relativeTo(workDir, path));
    for (const path of [...changed].map(each => repository.relativeTo(workDir, each)))
      if (!path.startsWith('../') && !find(path)) files.set(path, undefined);
  }
  return [...files].map(([path, version]) => ({ path, version }));
}

function isSaved({ isPrivate, before, after }: Edit): boolean {
  return !isPrivate && isKept(before) && isKept(after);
}

/** Whether a store may hold what is at a path. That nothing is there is worth keeping too. */
function isKept(entry: FileEntry | undefined): boolean {
  return !entry?.gap && !entry?.isIgnored;
}

function toVersion(entry: FileEntry | undefined): FileVersion | undefined {
  if (!entry || entry.type === 'special') return undefined;
  const { type, mode, id } = entry;
  return type === 'folder' ? { type, mode } : { type, mode, id };
}

async function saveContent(
  objects: ObjectStore,
  options: { id: ObjectId | undefined; earlier?: ObjectId; contents: Set<string>; add: AddEntry },
): Promise<void> {
  const { id, earlier, contents, add } = options;
  if (id === undefined || contents.has(id)) return;
  contents.add(id);
  if (!earlier || [id, earlier].some(each => objects.sizeOf(each) > MAX_COMPARED_BYTES)) {
    for await (const chunk of objects.stream(id))
      add({ type: 'bytes', data: chunk.toString('base64') });
    return add({ type: 'content', id });
  }
  const [old, content] = [objects.read(earlier).content, objects.read(id).content];
  const shorter = Math.min(old.length, content.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === content[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === content.at(-1 - tail)) tail++;
  add({ type: 'bytes', data: content.toString('base64', head, content.length - tail) });
  add({ type: 'content', id, within: { id: earlier, head, tail } });
}
