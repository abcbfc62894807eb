// Guesses whether a file came from something that is lost. The original's content was never recorded, so
// there is little to go by. Guessing matters, because logs and databases change all the time, and a
// rewind that then kept every file would be of no use.
import { basename } from 'node:path';
import type { Edit } from './compare.ts';
import type { Loss } from './losses.ts';
import type { ObjectStore } from './objects.ts';
import { asFile, isFolder, type Entry } from './snapshot.ts';

const ARCHIVE = /\.(tar|t?[gx]z|tbz2?|bz2|zst|lz4|zip|7z|rar|cpio|bundle)$/i;
/** Larger files are not compared, and count as filled in. */
const MAX_COMPARED_BYTES = 4 * 2 ** 20;

const hasItsSize = ({ after }: Edit, { entry }: Loss): boolean =>
  !isFolder(entry) && after?.stat?.size === entry.stat?.size;

/** For a file that was created at `startedAt` or later. */
export function mayBeNewCopy(edit: Edit, original: Loss, startedAt: number): boolean {
  const { path, after } = edit;
  const isOld = (after?.stat?.mtimeMs ?? startedAt) < startedAt;
  if (original.fitsAnyFile || isOld || hasItsSize(edit, original) || ARCHIVE.test(path))
    return true;
  const [name, originalName] = [basename(path), basename(original.path)];
  return name.startsWith(originalName) && !/[a-z]/i.test(name.charAt(originalName.length));
}

/** For a file that has taken the place of another. `isFilled` tells that from an edit of the old one. */
export function mayBeCopyOver(edit: Edit, original: Loss, isFilled: () => boolean): boolean {
  const { isRead = false, fate, isOutput = false } = original;
  // Being read and being lost each speak for a copy, and being build output speaks against one that matters.
  const signs = Number(isRead) + Number(fate === 'lost') - Number(isOutput);
  return hasItsSize(edit, original) || signs === 2 || (signs === 1 && isFilled());
}

/** Whether the file was only added to, or has mostly new words. A formatter or an installer does neither. */
export function isFilledIn(objects: ObjectStore, { before, after }: Edit): boolean {
  const [oldText, newText] = [before, after].map(entry => readText(objects, entry));
  if (oldText === undefined || newText === undefined || newText.startsWith(oldText)) return true;
  const [olds, news] = [toWords(oldText), toWords(newText)];
  return [...news].filter(word => olds.has(word)).length * 2 <= news.size;
}

function readText(objects: ObjectStore, entry: Entry | undefined): string | undefined {
  const id = asFile(entry)?.id;
  if (id === undefined || objects.sizeOf(id) > MAX_COMPARED_BYTES) return undefined;
  return objects.read(id).content.toString('latin1');
}

function toWords(text: string): Set<string> {
  const words = new Set<string>();
  for (const [word] of text.matchAll(/[\w\x80-\xff]+/g)) words.add(word);
  return words;
}
