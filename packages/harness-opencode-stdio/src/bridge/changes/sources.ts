// Snapshots hold nothing from ignored folders or from outside the work directory. So before a command
// runs we note the places that it names, and a rewind can see whether one of them has lost anything since.
import { lstatSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { tolerate } from '../os/system-error.ts';
import { isPauseDue, pause } from './pace.ts';
import { childOf, locate, ROOT, type BytePath } from './paths.ts';
import { MAX_ENTRIES } from './scan.ts';
import { toEntry, type CommandNotes, type Entry } from './snapshot.ts';

/** A command that holds a whole file has thousands of words, and its paths come early. */
const MAX_WORDS = 500;
const NO_PLACE = [
  'ENOENT',
  'ENOTDIR',
  'EACCES',
  'EPERM',
  'ELOOP',
  'ENAMETOOLONG',
  'ERR_INVALID_ARG_VALUE',
];

/** These programs can give a file the date of its original, and they leave the original alone. */
const COPIES = /\b(cp|scp|rsync|(bsd)?tar|g?unzip|7z|unrar|wget|curl)\s/;
const MOVES = /\bmv\s|--remove-/;

export interface Command {
  text: string;
  /** Where it starts, if not in the work directory. */
  dir?: string;
}

export function noteCommand({ text, dir = '.' }: Command, workDir: string): CommandNotes {
  const sources = findWords(text).flatMap(word => {
    const file = tolerate(NO_PLACE, () => realpathSync.native(resolve(workDir, dir, word)));
    const entry = file === undefined ? undefined : inspect(file);
    // Devices, pipes and most of `/proc` hold nothing that could be lost.
    const hasContent = entry?.type === 'folder' || (entry?.type === 'file' && entry.stat?.size);
    return file && entry && hasContent ? { file, entry } : [];
  });
  return { sources, copies: COPIES.test(text), moves: MOVES.test(text) };
}

/** No shell parser would do here, since paths also stand inside the text that is given to `python -c`. */
function findWords(command: string): string[] {
  // What a command only writes to, such as a log, is not where its files come from.
  const text = command.replaceAll(/>\s*[^\s;|&<>()]+/g, ' ');
  const bare = text.match(/(?:\\ |[^\s'"`;|&<>(),=])+/g) ?? [];
  const quoted = [/(?<=")[^"\n]+(?=")/g, /(?<=')[^'\n]+(?=')/g].flatMap(it => text.match(it) ?? []);
  const paths = [...quoted.slice(0, MAX_WORDS), ...bare.slice(0, MAX_WORDS)].map(word => {
    const parts = word
      .replaceAll('\\ ', ' ')
      .replace(/^(~|\$HOME|\$\{HOME\})(?=\/)/, () => homedir())
      .split('/');
    // A pattern stands for the folder in which it looks.
    const pattern = parts.findIndex(part => /[*?[{]/.test(part));
    return (pattern === -1 ? parts : parts.slice(0, pattern)).join('/');
  });
  return [...new Set(paths)];
}

export function inspect(file: string): Entry | undefined {
  const stats = tolerate(NO_PLACE, () => statSync(file));
  return stats && toEntry(stats);
}

/** When anything in a folder last changed. Of one that is too large to look through, that may be now. */
export async function findLastChange(dir: string): Promise<number> {
  const paths: BytePath[] = [ROOT];
  let latest = 0;
  for (const path of paths) {
    if (paths.length > MAX_ENTRIES) return Infinity;
    if (isPauseDue()) await pause();
    const file = locate(dir, path);
    const stats = tolerate(NO_PLACE, () => lstatSync(file));
    latest = Math.max(latest, stats?.ctimeMs ?? 0);
    const names = stats?.isDirectory() && tolerate(NO_PLACE, () => readdirSync(file, 'latin1'));
    for (const name of names || []) paths.push(childOf(path, name));
  }
  return latest;
}
