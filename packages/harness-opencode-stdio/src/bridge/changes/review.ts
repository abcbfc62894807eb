// The agent's work over some spans, as one list of files and one patch.
import type { Changes } from '../../protocol/changes.ts';
import type { ComparedSpan, Difference, Edit } from './compare.ts';
import type { ObjectStore } from './objects.ts';
import { makePatch, MAX_PATCH_BYTES, PatchLimitError, type FileVersions } from './patch.ts';
import { isWithin, toText, type BytePath } from './paths.ts';
import { kindOf } from './plan.ts';
import { asFile, createFinder, isExecutable, type Entry, type Snapshot } from './snapshot.ts';
import { subtractEdit } from './subtract-edit.ts';

export async function review(
  objects: ObjectStore,
  spans: ComparedSpan[],
): Promise<Omit<Changes, 'untracked'>> {
  const net = new Map<BytePath, FileVersions>();
  for (const edit of spans.flatMap(({ edits }) => toFileVersions(edits))) {
    const earlier = net.get(edit.path);
    const before = earlier ? await findBase(objects, earlier, edit.before) : edit.before;
    net.set(edit.path, { ...edit, before });
  }
  const files = [...net.values()].filter(isVisible).sort((a, b) => (a.path < b.path ? -1 : 1));
  const isPrivate = spans[0] ? findPrivate(objects, spans[0].before, spans) : () => false;
  const listed = {
    files: files.map(({ path, before, after }) => ({
      path: toText(path),
      change: kindOf(before, after),
    })),
    ignored: files.filter(({ path }) => isPrivate(path)).map(({ path }) => toText(path)),
  };
  try {
    const shown = files.filter(({ path }) => !isPrivate(path));
    return { ...listed, patch: await makePatch(objects, shown, MAX_PATCH_BYTES) };
  } catch (error) {
    if (!(error instanceof PatchLimitError)) throw error;
    return { ...listed, patch: '', patchRefusal: error.message };
  }
}

/** The part of `edits` that a patch can show. */
export const toFileVersions = (edits: Edit[]): FileVersions[] =>
  edits
    .filter(({ before, after }) =>
      [before, after].every(entry => entry?.type !== 'file' || !entry.gap),
    )
    .map(({ path, before, after }) => ({ path, before: asFile(before), after: asFile(after) }))
    .filter(isVisible);

/** Gives a test of whether a path was ignored at `base` or at any time since, or holds what was. */
export function findPrivate(
  objects: ObjectStore,
  base: Snapshot,
  differences: Difference[],
): (path: BytePath) => boolean {
  const findAtBase = createFinder(objects, base);
  const moved = new Set(differences.flatMap(({ renames }) => renames.map(({ to }) => to)));
  const ignored = new Set<BytePath>();
  const isPrivate = (path: BytePath): boolean =>
    ignored.has(path) || isWithin(path, moved) || findAtBase(path)?.isIgnored === true;
  for (const edit of differences.flatMap(({ edits }) => edits)) {
    if (edit.isPrivate || (edit.movedFrom && isPrivate(edit.movedFrom))) ignored.add(edit.path);
  }
  return isPrivate;
}

/** Git knows of no mode but the executable bit, and of no owner. */
export const isVisible = ({ before, after }: Omit<FileVersions, 'path'>): boolean =>
  before && after
    ? before.id !== after.id ||
      before.type !== after.type ||
      isExecutable(before) !== isExecutable(after)
    : before !== after;

/** What a file would be without the agent's `earlier` work, now that the agent has found it as `found`. */
async function findBase(
  objects: ObjectStore,
  { before: original, after: edited }: FileVersions,
  found: Entry | undefined,
): Promise<Entry | undefined> {
  if (!isVisible({ before: edited, after: found })) return original;
  if (edited?.type !== 'file' || found?.type !== 'file' || !edited.id || !found.id) return found;
  if (original && original.type !== 'file') return original;
  const id = await subtractEdit(objects, {
    original: original?.id ?? objects.write(Buffer.alloc(0)),
    edited: edited.id,
    latest: found.id,
  });
  // A file that the agent created stays its creation until most of it is someone else's.
  if (!original && (!id || objects.sizeOf(id) * 2 <= objects.sizeOf(found.id))) return undefined;
  const { mode } = original && isExecutable(edited) === isExecutable(found) ? original : found;
  return id ? { type: 'file', mode, id } : found;
}
