// Gives the work directory the saved files and commits, and rebuilds the snapshots that the session's
// turns refer to, so that `readChanges` and `rewind` work as they did.
import { appendFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { TrackerTools } from '../changes/change-tracker.ts';
import { compare } from '../changes/compare.ts';
import type { ObjectId, ObjectStore } from '../changes/objects.ts';
import { isWithin, toText, type BytePath } from '../changes/paths.ts';
import { planUndo } from '../changes/plan.ts';
import { asFile, createFinder, readSnapshot, type Snapshot } from '../changes/snapshot.ts';
import { withVersions } from './edit-snapshot.ts';
import type { Entry, EntryOf, FileVersion } from './entries.ts';
import {
  createIfMissing,
  misfitError,
  planRepository,
  type RepositoryPlan,
} from './restore-repository.ts';
import type { FilesExtent } from './save-dir.ts';
import { tipsOf } from './user-repository.ts';

interface SavedFiles {
  snapshots: EntryOf<'snapshot'>[];
  repositories: Map<BytePath, EntryOf<'repository'>>;
  /** The pack of a repository that was removed later has no path. */
  packs: { path: BytePath | undefined; file: string }[];
  contents: ObjectId[];
  /** The last that was saved of each path. */
  latest: Map<BytePath, FileVersion | undefined>;
}

export interface RestoredFiles {
  extent: FilesExtent;
  /** The new id of each saved snapshot. */
  snapshotIds: Map<ObjectId, ObjectId>;
}

/** It changes no file and no branch unless all of the session fits the work directory. */
export async function restoreFiles(
  tools: TrackerTools,
  entries: Iterable<Entry>,
): Promise<RestoredFiles> {
  const { objects, take, workDir } = tools;
  const saved = await unpack(objects, entries);
  const plans: RepositoryPlan[] = [];
  const created: string[] = [];
  try {
    for (const [path, repository] of saved.repositories) {
      const packs = saved.packs.flatMap(pack => (pack.path === path ? pack.file : []));
      await createIfMissing(workDir, repository, created);
      plans.push(await planRepository(workDir, repository, packs));
    }
    await writeFiles(tools, saved, new Set(plans.flatMap(({ committed }) => committed)));
  } catch (error) {
    for (const dir of created) rmSync(dir, { recursive: true, force: true });
    throw error;
  } finally {
    for (const { file } of saved.packs) rmSync(file);
  }
  for (const plan of plans) await plan.apply(new Set(saved.latest.keys()));

  const snapshot = await take([]);
  const repositories = [...saved.repositories].map(
    ([path, entry]) => [path, { json: JSON.stringify(entry), has: tipsOf(entry) }] as const,
  );
  return {
    extent: { snapshot, contents: saved.contents, repositories: Object.fromEntries(repositories) },
    snapshotIds: rebuildSnapshots(objects, readSnapshot(objects, snapshot), saved.snapshots),
  };
}

async function unpack(objects: ObjectStore, entries: Iterable<Entry>): Promise<SavedFiles> {
  const saved: SavedFiles = {
    snapshots: [],
    repositories: new Map(),
    packs: [],
    contents: [],
    latest: new Map(),
  };
  const draft = objects.scratch('restored');
  writeFileSync(draft, '');
  for (const entry of entries) {
    if (entry.type === 'bytes') appendFileSync(draft, entry.data, 'base64');
    if (entry.type === 'snapshot') {
      saved.snapshots.push(entry);
      for (const { path, after } of entry.changes) saved.latest.set(path, after);
    }
    if (entry.type === 'uncommitted')
      for (const { path, version } of entry.files) saved.latest.set(path, version);
    if (entry.type === 'repository') saved.repositories.set(entry.path, entry);
    if (entry.type === 'repository-removed') {
      saved.repositories.delete(entry.path);
      for (const pack of saved.packs) if (pack.path === entry.path) pack.path = undefined;
    }
    if (entry.type === 'content') saved.contents.push(await addContent(objects, entry, draft));
    if (entry.type === 'pack') {
      const file = objects.scratch(`pack-${saved.packs.length}`);
      renameSync(draft, file);
      saved.packs.push({ path: entry.path, file });
    }
    if (entry.type === 'content' || entry.type === 'pack') writeFileSync(draft, '');
  }
  return saved;
}

async function addContent(
  objects: ObjectStore,
  { within }: EntryOf<'content'>,
  file: string,
): Promise<ObjectId> {
  if (!within) return (await objects.writeFile(file)).id;
  const { content } = objects.read(within.id);
  const [head, tail] = [
    content.subarray(0, within.head),
    content.subarray(content.length - within.tail),
  ];
  return objects.write(Buffer.concat([head, readFileSync(file), tail]));
}

/** It overwrites only a file whose content is in the save or in a commit. */
async function writeFiles(
  { objects, take, guarded, makeSteps }: TrackerTools,
  saved: SavedFiles,
  committed: Set<BytePath>,
): Promise<void> {
  const now = readSnapshot(objects, await take([...saved.latest.keys()]));
  const find = createFinder(objects, now);
  const contents = new Set(saved.contents);
  const isSomeonesWork = (path: BytePath): boolean => {
    const id = asFile(find(path))?.id;
    return id !== undefined && !contents.has(id) && !committed.has(path);
  };
  // Setting up a sandbox may make a file differently each time. Unless the session changed it, it stays.
  const changed = new Set(saved.snapshots.flatMap(({ changes }) => changes.map(it => it.path)));
  const versions = [...saved.latest].filter(([path]) => changed.has(path) || !isSomeonesWork(path));

  const target = { ...now, root: withVersions(objects, now.root, versions) };
  // Making the saved files is undoing the change that leads from them to the present ones.
  const back = await compare(objects, target, now);
  const plan = planUndo(objects, now, [back], 'overwrite');
  const paths = plan.steps.map(({ path }) => path);
  const [taken] = [
    ...paths.filter(path => isWithin(path, guarded) || isSomeonesWork(path)),
    ...plan.kept.keys(),
    ...back.gaps.map(({ path }) => path),
  ];
  if (taken !== undefined) throw misfitError(`it would overwrite ${toText(taken)}`);
  await makeSteps(plan.steps);
}

/** Works back from the present, so that each snapshot has the files that were never saved too. */
function rebuildSnapshots(
  objects: ObjectStore,
  now: Snapshot,
  snapshots: EntryOf<'snapshot'>[],
): Map<ObjectId, ObjectId> {
  const ids = new Map<ObjectId, ObjectId>();
  let { root } = now;
  for (const { id, takenAt, repositories, changes } of snapshots.toReversed()) {
    const onlyCopies = changes.flatMap(({ path, isOnlyCopy }) => (isOnlyCopy ? path : []));
    const snapshot: Snapshot = { ...now, root, takenAt, repositories, onlyCopies };
    ids.set(id, objects.writeJson(snapshot));
    root = withVersions(
      objects,
      root,
      changes.map(({ path, before }) => [path, before]),
    );
  }
  return ids;
}
