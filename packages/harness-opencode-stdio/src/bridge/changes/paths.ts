import { dirname, relative } from 'node:path';

/**
 * A path relative to the work directory, which is itself `.`. It has one character for each byte,
 * because a file's name need not be UTF-8.
 */
export type BytePath = string;

export const ROOT: BytePath = '.';

export const toBytes = (path: BytePath): Buffer => Buffer.from(path, 'latin1');
export const toText = (path: BytePath): string => toBytes(path).toString();
export const fromText = (path: string): BytePath => Buffer.from(path).toString('latin1');

export const childOf = (folder: BytePath, name: string): BytePath =>
  folder === ROOT ? name : `${folder}/${name}`;

/** The folders that lead to `path`, outermost first, without the work directory. */
export function foldersOf(path: BytePath): BytePath[] {
  const folders: BytePath[] = [];
  for (let folder = dirname(path); folder !== ROOT; folder = dirname(folder)) folders.push(folder);
  return folders.reverse();
}

/** Whether `path` is one of `roots`, or is inside one. */
export const isWithin = (path: BytePath, roots: ReadonlySet<BytePath>): boolean =>
  roots.size > 0 && (roots.has(path) || foldersOf(path).some(folder => roots.has(folder)));

/** Gives `undefined` for a file outside the work directory. Both paths must be free of links. */
export function inWorkDir(workDir: string, file: string): BytePath | undefined {
  const path = relative(workDir, file);
  return /^\.\.(\/|$)/.test(path) ? undefined : fromText(path || ROOT);
}

/** The absolute path that `node:fs` takes. A scan makes thousands, and a string is the cheaper kind. */
export function locate(workDir: string, path: BytePath): string | Buffer {
  return /[\x80-\xff]/.test(path)
    ? Buffer.concat([Buffer.from(`${workDir}/`), toBytes(path)])
    : `${workDir}/${path}`;
}
