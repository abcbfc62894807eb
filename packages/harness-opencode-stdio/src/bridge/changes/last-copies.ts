// Finds the files that seem to be the agent's work, but may be all that is left of someone else's.
import { basename } from 'node:path';
import type { ComparedSpan, Edit } from './compare.ts';
import type { BytePath } from './paths.ts';
import { asFile, isFolder, type Entry } from './snapshot.ts';

const ARCHIVE = /\.(tar|t?[gx]z|tbz2?|bz2|zst|lz4|zip|7z|rar|cpio|bundle)$/i;

/** Corrects `isOnlyCopy`, which one span alone cannot settle. */
export function markLastCopies(spans: ComparedSpan[]): void {
  const isAgents = (entry: Entry | undefined): boolean => spans.some(it => wasMadeIn(entry, it));
  const lost: { path: BytePath; entry: Entry }[] = [];
  // A copy is made no later than its original is lost, so each span needs the losses from there on.
  for (const { edits, gaps, before, after } of spans.toReversed()) {
    // What a file tool writes comes from the model, so it is no copy.
    const written = new Set(after.named);
    for (const { path, lost: entry } of gaps)
      if (entry && !isAgents(entry)) lost.push({ path, entry });
    for (const edit of edits) {
      // One command may prepare a file in a temporary folder for the next to move in.
      edit.isOnlyCopy &&= !isAgents(edit.after);
      edit.isOnlyCopy ||=
        !written.has(edit.path) && lost.some(original => mayBeCopy(edit, original, before.takenAt));
    }
  }
}

/** Whether `entry` was both created and last written during the span. */
function wasMadeIn(entry: Entry | undefined, { before, after, isLate }: ComparedSpan): boolean {
  const { birthtimeMs = 0, mtimeMs = 0 } = entry?.stat ?? {};
  const [start = Infinity, end = 0] = [before.takenAt, after.takenAt];
  return !isLate && birthtimeMs >= start && Math.max(birthtimeMs, mtimeMs) <= end;
}

/**
 * The original's content was never recorded. Of a folder we know nothing, so any new file may have come from it.
 * A file has a name and a size to go by, which matters because a large log counts as lost whenever it grows.
 */
function mayBeCopy(
  { path, before, after, movedFrom }: Edit,
  original: { path: BytePath; entry: Entry },
  startedAt = 0,
): boolean {
  const stat = asFile(after)?.stat;
  if (before || movedFrom !== undefined || !stat) return false;
  if (isFolder(original.entry) || ARCHIVE.test(path) || stat.mtimeMs < startedAt) return true;
  const [name, originalName] = [basename(path), basename(original.path)];
  const isNamedAlike =
    name.startsWith(originalName) && !/[a-z]/i.test(name.charAt(originalName.length));
  return isNamedAlike || stat.size === original.entry.stat?.size;
}
