// Carries a session's changes to another work directory, as patches.
import { BridgeError } from '../bridge-error.ts';
import type { Span } from '../store/span.ts';
import { compare, type ComparedSpan, type Difference } from './compare.ts';
import { GitError } from './git.ts';
import type { ObjectId, ObjectStore } from './objects.ts';
import {
  applyPatch,
  makePatch,
  MAX_PATCH_BYTES,
  writeGitTree,
  type FileVersions,
} from './patch.ts';
import { childOf, isWithin, ROOT, toText, type BytePath } from './paths.ts';
import { planUndo, type Plan } from './plan.ts';
import { findPrivate, isVisible, toFileVersions } from './review.ts';
import { isFolder, readListing, readSnapshot, type Entry, type Snapshot } from './snapshot.ts';

/**
 * Gives each turn's patches, which come in pairs: what others changed, and then what the agent did.
 * Applied in order to the files that the session began with, they give the files after its last span.
 */
export async function exportPatches(
  objects: ObjectStore,
  turns: ComparedSpan[][],
): Promise<string[][]> {
  const base = turns.flat()[0]?.before;
  if (!base) return turns.map(() => []);
  let previous = base;
  const pairsByTurn: [Difference, Difference][][] = [];
  for (const spans of turns) {
    const pairs: [Difference, Difference][] = [];
    for (const span of spans) {
      pairs.push([await compare(objects, previous, span.before), span]);
      previous = span.after;
    }
    pairsByTurn.push(pairs);
  }

  const differences = pairsByTurn.flat(2);
  const isPrivate = findPrivate(objects, base, differences);
  const unseen = new Set(differences.flatMap(({ gaps }) => gaps.map(({ path }) => path)));
  const isExported = ({ path }: FileVersions): boolean =>
    !isPrivate(path) && !isWithin(path, unseen);
  let bytesLeft = MAX_PATCH_BYTES;
  const patchesByTurn: string[][] = [];
  for (const pairs of pairsByTurn) {
    const groups: FileVersions[][] = [];
    for (const pair of pairs) {
      const [others = [], own = []] = pair.map(({ edits }) =>
        toFileVersions(edits).filter(isExported),
      );
      if (others.length > 0 || groups.length === 0) groups.push(others, own);
      else groups.push(combine(groups.pop() ?? [], own));
    }
    const patches: string[] = [];
    for (const files of groups) {
      const patch = await makePatch(objects, files, bytesLeft);
      bytesLeft -= patch.length;
      patches.push(patch);
    }
    patchesByTurn.push(patches);
  }
  return patchesByTurn;
}

function combine(first: FileVersions[], second: FileVersions[]): FileVersions[] {
  const net = new Map(first.map(file => [file.path, file]));
  for (const file of second)
    net.set(file.path, { ...file, before: (net.get(file.path) ?? file).before });
  return [...net.values()].filter(isVisible);
}

/** Gives the spans that each turn's patches stand for, and the steps that make their files. */
export async function planImport(
  objects: ObjectStore,
  patchesByTurn: string[][],
  disk: { take: (wanted: BytePath[]) => Promise<Snapshot>; guarded: ReadonlySet<BytePath> },
): Promise<{ spans: Span[][]; plan: Plan }> {
  const start = await writeGitTree(objects, [
    ...listPatchable(objects, ROOT, (await disk.take([])).root),
  ]);
  let tree = start;
  const spans: Span[][] = [];
  try {
    for (const patches of patchesByTurn) {
      const own: Span[] = [];
      for (const [at, patch] of patches.entries()) {
        const before = tree;
        tree = await applyPatch(objects, before, patch);
        if (at % 2 === 1) own.push({ before, after: tree });
      }
      spans.push(own);
    }
  } catch (error) {
    // Git also refuses a path that leaves the directory, enters `.git` or goes through a link.
    throw error instanceof GitError ? importError(error.stderr) : error;
  }

  // Making the archive's files is undoing the change that leads from them to the present ones.
  const back = await compare(objects, readSnapshot(objects, tree), readSnapshot(objects, start));
  const paths = back.edits.map(({ path }) => path);
  const plan = planUndo(objects, await disk.take(paths), [back], 'refuse');
  const taken = paths.find(path => isWithin(path, disk.guarded)) ?? [...plan.kept.keys()][0];
  if (taken !== undefined) throw importError(`${toText(taken)} is in the way.`);
  return { spans, plan };
}

function* listPatchable(
  objects: ObjectStore,
  folder: BytePath,
  id: ObjectId,
): Generator<[BytePath, Entry]> {
  for (const [name, entry] of readListing(objects, id)) {
    if (entry.id === undefined || entry.isIgnored) continue;
    if (isFolder(entry)) yield* listPatchable(objects, childOf(folder, name), entry.id);
    else yield [childOf(folder, name), entry];
  }
}

function importError(problem: string): BridgeError {
  return new BridgeError(
    'state',
    `Nothing was imported, because the archive's files do not fit the work directory: ${problem}\n` +
      'Start from the files that the session began with, or pass `files: false`.',
  );
}
