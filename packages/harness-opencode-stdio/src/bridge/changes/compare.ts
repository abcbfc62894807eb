// Turns two snapshots into what was done between them.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { GapReason } from '../../protocol/changes.ts';
import { IgnoreRules } from './ignore-rules.ts';
import type { ObjectId, ObjectStore } from './objects.ts';
import { childOf, foldersOf, isWithin, locate, ROOT, type BytePath } from './paths.ts';
import { asFile, createFinder, hasSameContent, identityOf, isFolder, isSame } from './snapshot.ts';
import { readListing, type Entry, type Snapshot } from './snapshot.ts';

export interface Edit {
  path: BytePath;
  before?: Entry;
  after?: Entry;
  /** Its content must stay out of patches, because it is ignored or came from a file that was. */
  isPrivate?: boolean;
  /** A command changed this ignored file. If it has changed again since, as a log does, it is left alone. */
  isIncidental?: boolean;
  /** A command created this ignored file. */
  isOutput?: boolean;
  /** Where the file that is now at `path` was before. */
  movedFrom?: BytePath;
  /** The file at `path` came from a place that was not recorded, and may be all that is left of it. */
  isOnlyCopy?: boolean;
}

/** Something whose content was not recorded, such as an ignored folder, has moved. */
export interface Rename {
  from: BytePath;
  to: BytePath;
  entry: Entry;
}

export interface Difference {
  /** Each folder comes before what is in it. */
  edits: Edit[];
  renames: Rename[];
  /** What has changed in a way that cannot be shown or undone. */
  gaps: {
    path: BytePath;
    reason: GapReason;
    /** What was there, if it was removed, emptied or overwritten. */
    lost?: Entry;
    /** The folder that was there, if it now has fewer names in it. */
    shrunk?: Entry;
  }[];
}

export interface ComparedSpan extends Difference {
  before: Snapshot;
  after: Snapshot;
  isLate: boolean;
}

export async function compare(
  objects: ObjectStore,
  before: Snapshot,
  after: Snapshot,
): Promise<Difference> {
  const raw = [...walk(objects, ROOT, before.root, after.root)];
  const renames = findRenames(raw);
  const difference: Difference = { edits: [], renames, gaps: [] };
  const sources = new Set(renames.map(({ from }) => from));
  const targets = new Set(renames.map(({ to }) => to));
  const origins = new Map(raw.map(edit => [identityOf(edit.before), edit]));
  origins.delete(undefined);
  const named = new Set(after.named.flatMap(path => [...foldersOf(path), path]));
  const hasNewRules = findNewRules(raw);
  const unignored = await findUnignored(objects, before, raw, hasNewRules);
  const oldFolders = new Set<BytePath>();

  for (const found of raw) {
    const edit: Edit = {
      path: found.path,
      before: sources.has(found.path) ? undefined : found.before,
      after: isWithin(found.path, targets) ? undefined : found.after,
    };
    const { path } = edit;
    const gap = findGap(edit);
    const shrunk = hasShrunk(edit) ? edit.before : undefined;
    if (gap) difference.gaps.push({ path, reason: gap, lost: findLost(edit), shrunk });
    if (!dropUnrecorded(edit) || isSame(edit.before, edit.after) || unignored.has(path)) continue;

    const origin = origins.get(identityOf(edit.after));
    const isNewIgnored = !edit.before && asFile(edit.after)?.isIgnored === true && !origin;
    edit.isOutput = isNewIgnored && !named.has(path) && !hasNewRules(path);
    if (origin && origin.path !== path) edit.movedFrom = origin.path;
    if (!origin && isMovedIn(edit, before, oldFolders.has(dirname(path)))) {
      if (isFolder(edit.after)) oldFolders.add(path);
      else edit.isOnlyCopy = true;
    }
    edit.isPrivate = [edit.before, edit.after, origin?.before].some(
      entry => asFile(entry)?.isIgnored,
    );
    edit.isIncidental = edit.isOutput || (edit.before?.isIgnored === true && !named.has(path));
    difference.edits.push(edit);
  }
  return difference;
}

/** Every path whose entry differs at all. A folder that either side did not list is not entered. */
function* walk(
  objects: ObjectStore,
  folder: BytePath,
  beforeId: ObjectId | undefined,
  afterId: ObjectId | undefined,
): Generator<Edit> {
  if (beforeId === afterId) return;
  const [olds, news] = [readListing(objects, beforeId), readListing(objects, afterId)];
  for (const name of new Set([...olds.keys(), ...news.keys()])) {
    const [path, before, after] = [childOf(folder, name), olds.get(name), news.get(name)];
    const isReplaced = identityOf(before) !== identityOf(after);
    const isTouched = before?.gap && before.stat?.mtimeMs !== after?.stat?.mtimeMs;
    if (isReplaced || isTouched || !isSame(before, after)) yield { path, before, after };
    const isUnlisted = (before?.gap && !isReplaced) || after?.gap;
    if (isFolder(before) && isFolder(after) && isUnlisted) continue;
    const [from, to] = [before, after].map(entry => (isFolder(entry) ? entry?.id : undefined));
    yield* walk(objects, path, from, to);
  }
}

function findRenames(raw: Edit[]): Rename[] {
  const moved = raw.filter(({ before, after }) => identityOf(before) !== identityOf(after));
  const arrivals = new Map(moved.map(({ path, after }) => [identityOf(after), path]));
  return moved.flatMap(({ path, before }) => {
    const to = before?.gap && arrivals.get(identityOf(before));
    // Without birth times, a new file that reuses an inode's number looks like the old one.
    const isSure = to && (before.stat?.birthtimeMs !== 0 || basename(to) === basename(path));
    return isSure ? { from: path, to, entry: before } : [];
  });
}

function findGap({ before, after }: Edit): GapReason | undefined {
  const reason = before?.gap ?? after?.gap;
  if (!before || !after || identityOf(before) !== identityOf(after)) return reason;
  // Git touches its folder even to read, and commits are reported on their own.
  if (reason === 'repository') return undefined;
  const isTouched = isFolder(before) && before.stat?.mtimeMs !== after.stat?.mtimeMs;
  return isTouched || !hasSameContent(before, after) ? reason : undefined;
}

const hasShrunk = ({ before, after }: Omit<Edit, 'path'>): boolean =>
  (after?.count ?? Infinity) < (before?.count ?? 0);

function findLost({ before, after }: Edit): Entry | undefined {
  const isSameFolder = isFolder(before) && identityOf(before) === identityOf(after);
  const isEmptied = hasShrunk({ before, after }) && after?.count === 0;
  const isLost = before?.type !== 'special' && (!isSameFolder || isEmptied);
  return before?.gap && isLost ? before : undefined;
}

/** Cuts an edit down to the part that was recorded. Gives `false` if that leaves nothing to undo. */
function dropUnrecorded(edit: Edit): boolean {
  const { before, after } = edit;
  const isOnlyNewMode = identityOf(before) === identityOf(after) && hasSameContent(before, after);
  if (isOnlyNewMode) return true;
  if (before?.gap) {
    // What took the place of an unrecorded file may be all that is left of it.
    if (!isFolder(before) && !isFolder(after)) return false;
    edit.before = undefined;
  }
  return !after?.gap || edit.before !== undefined;
}

/** Gives a test of whether a `.gitignore` that applies to a path is among the edits. */
function findNewRules(raw: Edit[]): (path: BytePath) => boolean {
  const folders = new Set(
    raw
      .filter(({ path }) => basename(path) === '.gitignore')
      .filter(({ before, after }) => !hasSameContent(before, after))
      .map(({ path }) => dirname(path)),
  );
  return path => folders.has(ROOT) || isWithin(path, folders);
}

/**
 * A git tree holds nothing of ignored files, so one that a changed rule has uncovered looks new.
 * This finds those by asking the rules that `before` holds.
 */
async function findUnignored(
  objects: ObjectStore,
  before: Snapshot,
  raw: Edit[],
  hasNewRules: (path: BytePath) => boolean,
): Promise<Set<BytePath>> {
  if (before.takenAt !== undefined) return new Set();
  const created = raw.filter(edit => !edit.before && asFile(edit.after));
  const stillIgnored = created.filter(({ after }) => after?.isIgnored).map(({ path }) => path);
  const suspects = created.map(({ path }) => path).filter(hasNewRules);
  if (suspects.length === 0) return new Set(stillIgnored);

  const dir = objects.scratch('rules');
  const find = createFinder(objects, before);
  const rules = new IgnoreRules([`--work-tree=${dir}`], { cwd: dir, env: objects.gitEnv() });
  try {
    for (const folder of new Set([ROOT, ...suspects.flatMap(foldersOf)])) {
      mkdirSync(locate(dir, folder), { recursive: true });
      const path = childOf(folder, '.gitignore');
      const id = asFile(find(path))?.id;
      if (id) writeFileSync(locate(dir, path), objects.read(id).content);
    }
    const matches = await rules.match(suspects);
    return new Set([...stillIgnored, ...suspects.filter((_path, at) => matches[at])]);
  } finally {
    rules.close();
    rmSync(dir, { recursive: true, force: true });
  }
}

/** A rename keeps a file's birth time and sets its change time, or that of the folder that it is in. */
function isMovedIn({ after }: Edit, { takenAt }: Snapshot, isInOldFolder: boolean): boolean {
  if (!after?.stat || takenAt === undefined) return false;
  const { birthtimeMs, mtimeMs, ctimeMs, nlink } = after.stat;
  const hasOtherName = !isFolder(after) && nlink > 1;
  const isOld = (birthtimeMs || mtimeMs) < takenAt;
  return isOld && !hasOtherName && (isInOldFolder || ctimeMs >= takenAt);
}
