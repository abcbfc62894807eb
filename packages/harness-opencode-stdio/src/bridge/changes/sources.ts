// Snapshots hold nothing from ignored folders or from outside the work directory. So before a command
// runs we note the places that it names, and a rewind can see whether one of them has lost anything since.
import { lstatSync, readdirSync } from 'node:fs';
import { readdir, realpath, stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { settlesWithin } from '../../wire/clock.ts';
import { tolerate } from '../os/system-error.ts';
import { findPlaces } from './command-words.ts';
import { isPauseDue, pause } from './pace.ts';
import { childOf, locate, ROOT, type BytePath } from './paths.ts';
import { GONE, MAX_ENTRIES, UNREADABLE } from './scan.ts';
import { hasSameContent, identityOf, isFolder, toEntry } from './snapshot.ts';
import type { CommandNotes, Entry, Source } from './snapshot.ts';

/** A word may lead to a network file system that is down. */
const LOOK_TIMEOUT_MS = 5000;

/** These programs can give a file the date of its original, although they have not moved it here. */
const COPIES = /\b(cp|scp|rsync|(bsd)?tar|g?(un)?zip|bzip2|xz|zstd|7z|unrar|wget|curl)\s/;
/** A move that may reach outside the work directory. */
const MOVES = /\bmv(?=\s)[^;&|\n]{0,1000}?([\s"'](\/|~|\.\.)|\$)|--remove-/;

/** `lost` is what is gone, was replaced or has shrunk. A log that has only grown is `changed`. */
export type Fate = 'changed' | 'lost';

export interface Command {
  text: string;
  /** Where it starts, if not in the work directory. */
  dir?: string;
}

export async function noteCommand(
  { text, dir = '.' }: Command,
  workDir: string,
): Promise<CommandNotes> {
  const copies = COPIES.test(text);
  const entered = new Set(text.match(/(?<=\b(cd|find) ['"]?)[^\s'";&|]+/g));
  // The parser is loaded on first use, which keeps it out of the daemon's start.
  const readsNothing = (await import('./reads-nothing.ts')).readsNothing(text);
  const { read, removed } = findPlaces(text);
  const found = await Promise.all(
    [...(readsNothing ? [] : read), ...removed].map(async word => {
      const seen = await look(resolve(workDir, dir, word));
      const source = seen && removed.includes(word) ? { ...seen, isOnlyRemoved: true } : seen;
      // The root is what a comment's `//` or a division leads to.
      if (!source || source.file === '/') return [];
      // Devices, pipes and most of `/proc` hold nothing that could be lost.
      if (!isFolder(source.entry)) return source.entry.stat?.size ? source : [];
      // A folder's bare name is often just a word, as in `npm run build`.
      return copies || word.includes('/') || entered.has(word) ? source : [];
    }),
  );
  return { sources: found.flat(), copies, moves: MOVES.test(text), readsNothing };
}

/** Most words are no path, so any failure means that nothing is there. */
export async function look(path: string): Promise<Source | undefined> {
  const looking = realpath(path).then(async (file): Promise<Source> => {
    const entry = toEntry(await stat(file));
    return {
      file,
      entry: isFolder(entry) ? { ...entry, count: (await readdir(file)).length } : entry,
    };
  });
  if (!(await settlesWithin(looking, LOOK_TIMEOUT_MS))) return undefined;
  const [outcome] = await Promise.allSettled([looking]);
  return outcome.status === 'fulfilled' ? outcome.value : undefined;
}

/** What has become of a file or a folder, if anything. Of a folder, only the number of its names tells. */
export function judgeFate(was: Entry, now: Entry | undefined): Fate | undefined {
  const sizeOf = (entry: Entry | undefined): number =>
    (isFolder(entry) ? entry?.count : entry?.stat?.size) ?? 0;
  if (identityOf(now) !== identityOf(was) || sizeOf(now) < sizeOf(was)) return 'lost';
  return hasSameContent(now, was) ? undefined : 'changed';
}

/** When anything in a folder last changed. Of one that is too large to look through, that may be now. */
export async function findLastChange(dir: string): Promise<number> {
  const expected = [...GONE, ...UNREADABLE];
  const paths: BytePath[] = [ROOT];
  let latest = 0;
  for (const path of paths) {
    if (paths.length > MAX_ENTRIES) return Infinity;
    if (isPauseDue()) await pause();
    const file = locate(dir, path);
    const stats = tolerate(expected, () => lstatSync(file));
    latest = Math.max(latest, stats?.ctimeMs ?? 0);
    const names = stats?.isDirectory() && tolerate(expected, () => readdirSync(file, 'latin1'));
    for (const name of names || []) paths.push(childOf(path, name));
  }
  return latest;
}
