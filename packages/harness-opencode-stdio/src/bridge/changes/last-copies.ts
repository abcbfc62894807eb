// Finds the files that seem to be the agent's work, but may be all that is left of someone else's.
import { realpathSync } from 'node:fs';
import { basename } from 'node:path';
import { once, partition } from 'remeda';
import type { Disk } from './apply-step.ts';
import type { ComparedSpan, Edit } from './compare.ts';
import { inWorkDir, isWithin, type BytePath } from './paths.ts';
import { asFile, createFinder, hasSameContent, identityOf, isFolder } from './snapshot.ts';
import { listObjects, type Entry, type Source } from './snapshot.ts';
import { findLastChange, hasLostContent } from './sources.ts';

const ARCHIVE = /\.(tar|t?[gx]z|tbz2?|bz2|zst|lz4|zip|7z|rar|cpio|bundle)$/i;

/** Something that was never recorded, and that has since been removed or changed. */
interface Loss {
  path: string;
  entry: Entry;
  /** Any file that a command created may have come from it, and not only one that looks like it. */
  fitsAnyFile: boolean;
}

type LossTest = (
  source: Source,
  options: { since: number; isIgnored: boolean },
) => Promise<boolean>;

/** Asks the disk whether a place that a command named has lost anything. */
function createLossTest(): LossTest {
  const lastChanges = new Map<string, Promise<number>>();
  return async (source, { since, isIgnored }) => {
    if (await hasLostContent(source)) return true;
    // A folder outside is not looked through, since one such as `/tmp` changes all the time.
    if (!isIgnored || !isFolder(source.entry)) return false;
    const lastChange = lastChanges.get(source.file) ?? findLastChange(source.file);
    lastChanges.set(source.file, lastChange);
    return (await lastChange) >= since;
  };
}

/** Corrects `isOnlyCopy`, which one span alone cannot settle. */
export async function markLastCopies(
  disk: Disk,
  spans: ComparedSpan[],
  isLost: LossTest = createLossTest(),
): Promise<void> {
  const isAgents = (entry: Entry | undefined): boolean => spans.some(it => wasMadeIn(entry, it));
  const isAgentsTime = (time = 0): boolean => spans.some(span => isDuring(time, span));
  const listRecorded = once(() =>
    listObjects(
      disk.objects,
      spans.slice(0, 1).map(({ before }) => before),
    ),
  );
  const lost: Loss[] = [];

  // A move from another file system makes a new file, and only its date tells that it is old.
  const isDated = ({ after }: Edit, { before, after: end }: ComparedSpan): boolean => {
    const { stat, id = '' } = after ?? {};
    if (!stat || stat.nlink > 1 || stat.mtimeMs >= (before.takenAt ?? 0)) return false;
    if (end.commands?.copies && !end.commands.moves) return false;
    return !isAgentsTime(stat.mtimeMs) && !listRecorded().has(id);
  };

  // A copy is made no later than its original is lost, so each span needs the losses from there on.
  for (const span of spans.toReversed()) {
    for (const { path, lost: entry } of span.gaps)
      if (entry && !isAgents(entry)) lost.push({ path, entry, fitsAnyFile: isFolder(entry) });
    // One command may prepare a file in a temporary folder for the next to move in. Nobody else edits there.
    const [drafts, named] = partition(
      listUnrecordedSources(disk, span),
      ({ entry, isIgnored }) =>
        isAgents(entry) ||
        (!isIgnored && isAgentsTime(entry.stat?.birthtimeMs) && isAgentsTime(entry.stat?.mtimeMs)),
    );
    const ownFiles = new Set(drafts.map(({ entry }) => identityOf(entry)));
    for (const edit of span.edits)
      edit.isOnlyCopy &&= !isAgents(edit.after) && !ownFiles.has(identityOf(edit.after));

    const arrivals = span.edits.filter(
      ({ before, after, movedFrom }) =>
        asFile(after) && movedFrom === undefined && !hasSameContent(before, after),
    );
    if (arrivals.length === 0) continue;
    const sources: Loss[] = span.gaps.flatMap(({ path, shrunk: entry }) =>
      entry && !isAgents(entry) ? { path, entry, fitsAnyFile: true } : [],
    );
    const movedHere = new Set(span.edits.map(edit => identityOf(edit.after)));
    for (const { file, entry, isIgnored } of named) {
      if (movedHere.has(identityOf(entry))) continue;
      if (await isLost({ file, entry }, { since: span.before.takenAt ?? 0, isIgnored }))
        sources.push({ path: file, entry, fitsAnyFile: true });
    }
    // What a file tool writes comes from the model, so it is no copy.
    const written = new Set(span.after.named);
    const known = new Set(span.after.onlyCopies);
    for (const edit of arrivals) {
      const isCopyOf = (loss: Loss): boolean => mayBeCopy(edit, loss, span.before.takenAt);
      edit.isOnlyCopy ||=
        known.has(edit.path) ||
        isDated(edit, span) ||
        sources.some(isCopyOf) ||
        (!written.has(edit.path) && lost.some(isCopyOf));
    }
  }
}

function isDuring(time: number, { before, after, isLate }: ComparedSpan): boolean {
  return !isLate && time >= (before.takenAt ?? Infinity) && time <= (after.takenAt ?? 0);
}

/** Whether `entry` was created during the span and, if it is a file, last written then too. */
function wasMadeIn(entry: Entry | undefined, span: ComparedSpan): boolean {
  const { birthtimeMs = 0, mtimeMs = 0 } = entry?.stat ?? {};
  return isDuring(birthtimeMs, span) && (isFolder(entry) || mtimeMs <= (span.after.takenAt ?? 0));
}

/** What the span's commands named, apart from what a rewind can put back. */
function listUnrecordedSources(
  { objects, workDir }: Disk,
  { before, after, renames }: ComparedSpan,
): (Source & { isIgnored: boolean })[] {
  const find = createFinder(objects, before);
  const renamed = new Set<BytePath>(renames.map(({ from }) => from));
  return (after.commands?.sources ?? []).flatMap(source => {
    const path = inWorkDir(realpathSync(workDir), source.file);
    if (path === undefined) return { ...source, isIgnored: false };
    const { id, gap } = find(path) ?? {};
    // Git changes its own folder all the time, and loses nothing by it.
    const isSafe = id !== undefined || gap === 'repository' || isWithin(path, renamed);
    return isSafe ? [] : { ...source, isIgnored: true };
  });
}

/**
 * The original's content was never recorded, so there is only a file's name, size and date to go by. They
 * matter because a log counts as lost whenever it grows, and commands overwrite files all the time.
 */
function mayBeCopy({ path, before, after }: Edit, original: Loss, startedAt = 0): boolean {
  const stat = after?.stat;
  if (!stat) return false;
  const hasItsSize = !isFolder(original.entry) && stat.size === original.entry.stat?.size;
  if (before || hasItsSize) return hasItsSize;
  if (original.fitsAnyFile || ARCHIVE.test(path) || stat.mtimeMs < startedAt) return true;
  const [name, originalName] = [basename(path), basename(original.path)];
  return name.startsWith(originalName) && !/[a-z]/i.test(name.charAt(originalName.length));
}
