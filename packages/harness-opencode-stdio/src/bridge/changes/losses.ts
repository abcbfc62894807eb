// Finds what was never recorded and has since been removed or changed, so that no rewind can bring it back.
import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import type { Disk } from './apply-step.ts';
import type { ComparedSpan } from './compare.ts';
import { foldersOf, inWorkDir, isWithin, type BytePath } from './paths.ts';
import { createFinder, identityOf, isFolder, type Entry, type Source } from './snapshot.ts';
import { findLastChange, judgeFate, look, type Fate } from './sources.ts';

/** Tools empty and refill these all the time, with what they can make again. */
const OUTPUT_FOLDER =
  /^(node_modules|dist|build|target|coverage|__pycache__|.+\.egg-info|\.?venv|\.(next|nuxt|svelte-kit|turbo|gradle|tox|[\w-]*cache))$/;

export interface Loss {
  path: string;
  entry: Entry;
  fate: Fate;
  /** The span's commands named it, and not only to remove it. */
  isRead?: boolean;
  /** It is in one of the folders that builds and installs write. */
  isOutput?: boolean;
  /** Any file that a command created may have come from it, and not only one that looks like it. */
  fitsAnyFile: boolean;
}

export type UnrecordedSource = Source & { isIgnored: boolean; isOutput: boolean };

/** What has become of a place that a command named at the time `since`. */
export type FateFinder = (source: UnrecordedSource, since: number) => Promise<Fate | undefined>;

/** Asks the disk. */
export function createFateFinder(): FateFinder {
  const lastChanges = new Map<string, Promise<number>>();
  return async ({ file, entry, isIgnored }, since) => {
    const fate = judgeFate(entry, (await look(file))?.entry);
    // A folder outside is not looked through, since one such as `/tmp` changes all the time.
    if (fate || !isIgnored || !isFolder(entry)) return fate;
    const lastChange = lastChanges.get(file) ?? findLastChange(file);
    lastChanges.set(file, lastChange);
    return (await lastChange) >= since ? 'changed' : undefined;
  };
}

/** What the span's commands named, apart from what a rewind can put back. */
export function listUnrecordedSources(
  { objects, workDir }: Disk,
  { before, after, renames }: ComparedSpan,
): UnrecordedSource[] {
  const sources = after.commands?.sources ?? [];
  if (sources.length === 0) return [];
  const [find, root] = [createFinder(objects, before), realpathSync(workDir)];
  const renamed = new Set<BytePath>(renames.map(({ from }) => from));
  return sources.flatMap(source => {
    const path = inWorkDir(root, source.file);
    if (path === undefined) return { ...source, isIgnored: false, isOutput: false };
    const { id, gap } = find(path) ?? {};
    // Git changes its own folder all the time, and loses nothing by it.
    const isSafe = id !== undefined || gap === 'repository' || isWithin(path, renamed);
    if (isSafe) return [];
    const ignored = foldersOf(path).find(folder => find(folder)?.gap) ?? path;
    return { ...source, isIgnored: true, isOutput: OUTPUT_FOLDER.test(basename(ignored)) };
  });
}

/**
 * The losses that show in the span's snapshots, and those among the `named` places. `own` are the ones
 * that its files may have come from. The files of any earlier span may have come from `lasting` too.
 */
export async function findLosses(
  { objects }: Disk,
  span: ComparedSpan,
  { named, findFate }: { named: UnrecordedSource[]; findFate: FateFinder },
): Promise<{ own: Loss[]; lasting: Loss[] }> {
  const [own, lasting]: [Loss[], Loss[]] = [[], []];
  const findAfter = createFinder(objects, span.after);
  for (const { path, lost, shrunk } of span.gaps) {
    const isOutput = isFolder(lost ?? shrunk) && OUTPUT_FOLDER.test(basename(path));
    if (shrunk) own.push({ path, entry: shrunk, fate: 'lost', isOutput, fitsAnyFile: !isOutput });
    if (!lost || lost.count === 0) continue;
    const fate = judgeFate(lost, findAfter(path)) ?? 'changed';
    lasting.push({ path, entry: lost, fate, isOutput, fitsAnyFile: isFolder(lost) && !isOutput });
  }
  const movedHere = new Set(span.edits.map(edit => identityOf(edit.after)));
  for (const source of named) {
    const { file: path, entry, isOutput, isOnlyRemoved = false } = source;
    if (movedHere.has(identityOf(entry)) || entry.count === 0 || (isOutput && isOnlyRemoved))
      continue;
    // Looking can mean a walk through a whole folder, which a span that made no file has no need of.
    if (span.edits.length === 0 && !isOnlyRemoved) continue;
    const fate = await findFate(source, span.before.takenAt ?? 0);
    if (!fate) continue;
    own.push({ path, entry, fate, isRead: !isOnlyRemoved, isOutput, fitsAnyFile: true });
    if (isOnlyRemoved && (await isWhollyRemoved(source)))
      lasting.push({ path, entry, fate, fitsAnyFile: isFolder(entry) });
  }
  return { own, lasting };
}

/** `rm /tmp/*.log` names a folder too, but most likely takes only the agent's own files from it. */
async function isWhollyRemoved({ file, entry }: Source): Promise<boolean> {
  const now = (await look(file))?.entry;
  return identityOf(now) !== identityOf(entry) || !now?.count;
}
