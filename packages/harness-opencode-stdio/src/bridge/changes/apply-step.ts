// Makes one step of a move on the disk. No temporary file is used, since nothing of ours may go into
// the work directory.
import * as fs from 'node:fs';
import { dirname } from 'node:path';
import { hasCode, tolerate } from '../os/system-error.ts';
import type { Step } from './draft-tree.ts';
import { hashFile, idOf, ShrunkFileError, type ObjectId, type ObjectStore } from './objects.ts';
import { foldersOf, locate, type BytePath } from './paths.ts';
import { hasSameContent, hasSameOwner, identityOf, isExecutable, isFolder } from './snapshot.ts';
import { hasSameMode, hasWholeMode, toEntry, type Entry } from './snapshot.ts';

const { O_WRONLY, O_CREAT, O_EXCL, O_TRUNC, O_NOFOLLOW } = fs.constants;

export interface Disk {
  workDir: string;
  objects: ObjectStore;
}

/** `conflict`: the path is not as the step expects, and was left alone. `owner`: done, but for the owner. */
export type StepOutcome = 'done' | 'conflict' | 'owner';

/** With `overwrites`, a file's content need not be what the step expects. */
export async function applyStep(disk: Disk, step: Step, overwrites: boolean): Promise<StepOutcome> {
  const { path, from, to, source } = step;
  // A folder that has become a link would lead the step out of the work directory.
  const folders = [...foldersOf(path), ...foldersOf(source ?? path)];
  if (![...new Set(folders)].every(folder => isFolder(inspect(disk, folder))))
    return to ? 'conflict' : 'done';
  const current = inspect(disk, path);
  if (source !== undefined) return current ? 'conflict' : rename(disk, source, path);
  if (!current && !to) return 'done';
  const isExpected =
    (overwrites && (!current || current.type === (from ?? to)?.type)) ||
    (await holds(disk, path, current, from));
  if (!isExpected) return 'conflict';

  const file = locate(disk.workDir, path);
  if (!to) {
    // A folder into which someone has put a file since stays.
    const remove = (): void =>
      isFolder(current)
        ? tolerate(['ENOTEMPTY', 'EEXIST'], () => fs.rmdirSync(file))
        : fs.unlinkSync(file);
    inWritable(disk, [dirname(path)], remove);
    return 'done';
  }
  if (!current || !hasSameContent(from, to)) await put(disk, path, current, to);
  return setAttributes(disk, path, current, to);
}

/** Whether the path is still as the step expects to find it. */
export async function isUnmade(disk: Disk, { path, from }: Step): Promise<boolean> {
  const current = inspect(disk, path);
  const hasAttributes =
    !current || !from || (hasSameMode(current, from) && hasSameOwner(current, from));
  return hasAttributes && holds(disk, path, current, from);
}

/** Whether a step that was cut off could have left the path as it is: missing, or written in part. */
export async function isHalfDone(disk: Disk, { path, from, to }: Step): Promise<boolean> {
  const current = inspect(disk, path);
  if (!current) return true;
  if (current.type !== 'file') return false;
  for (const entry of [from, to]) {
    if (entry?.type === 'file' && entry.id && (await isStartOf(disk, path, entry.id))) return true;
  }
  return false;
}

function inspect({ workDir }: Disk, path: BytePath): Entry | undefined {
  const stats = tolerate(['ENOENT', 'ENOTDIR'], () => fs.lstatSync(locate(workDir, path)));
  return stats && toEntry(stats);
}

async function holds(
  { workDir }: Disk,
  path: BytePath,
  current: Entry | undefined,
  expected: Entry | undefined,
): Promise<boolean> {
  const file = locate(workDir, path);
  if (!current || current.type !== expected?.type || !expected.id || isFolder(current))
    return hasSameContent(current, expected);
  if (current.type === 'link') return idOf(fs.readlinkSync(file, 'buffer')) === expected.id;
  try {
    return (await hashFile(file)) === expected.id;
  } catch (error) {
    if (!hasCode(error, 'EACCES', 'ENOENT') && !(error instanceof ShrunkFileError)) throw error;
    return hasCode(error, 'EACCES') && hasSameContent(current, expected);
  }
}

async function isStartOf(
  { workDir, objects }: Disk,
  path: BytePath,
  id: ObjectId,
): Promise<boolean> {
  const fd = tolerate(['EACCES'], () => fs.openSync(locate(workDir, path), 'r'));
  if (fd === undefined) return false;
  try {
    for await (const chunk of objects.stream(id)) {
      const buffer = Buffer.allocUnsafe(chunk.length);
      const length = fs.readSync(fd, buffer);
      if (chunk.compare(buffer, 0, length, 0, length) !== 0) return false;
    }
    return fs.readSync(fd, Buffer.alloc(1)) === 0;
  } finally {
    fs.closeSync(fd);
  }
}

function rename(disk: Disk, source: BytePath, path: BytePath): StepOutcome {
  const entry = inspect(disk, source);
  if (!entry) return 'conflict';
  const [from, to] = [locate(disk.workDir, source), locate(disk.workDir, path)];
  inWritable(disk, [dirname(source), dirname(path)], () => fs.renameSync(from, to));
  return 'done';
}

async function put(
  disk: Disk,
  path: BytePath,
  current: Entry | undefined,
  to: Entry,
): Promise<void> {
  const file = locate(disk.workDir, path);
  const create = <T>(make: () => T): T =>
    inWritable(disk, [dirname(path)], () => {
      if (current) fs.unlinkSync(file);
      return make();
    });
  // Until its mode is set, what is created is private, unless it is to follow the umask.
  if (isFolder(to))
    return current ? undefined : create(() => fs.mkdirSync(file, hasWholeMode(to) ? 0o700 : 0o777));
  if (to.id === undefined) throw new Error(`The content of ${path} was not recorded.`);
  if (to.type === 'link') {
    const target = disk.objects.read(to.id).content;
    return create(() => fs.symlinkSync(target, file));
  }
  // Writing in place keeps hard links and extended attributes. But if the file has become a second
  // name of some other file, that one must not be written.
  const formerLinks = identityOf(current) === identityOf(to) ? to.stat?.nlink : undefined;
  const isOwnFile = current?.stat && current.stat.nlink <= (formerLinks ?? 1);
  const inPlace = (): number => fs.openSync(file, O_WRONLY | O_TRUNC | O_NOFOLLOW);
  const fd =
    (isOwnFile ? tolerate(['EACCES', 'ETXTBSY'], inPlace) : undefined) ??
    create(() => fs.openSync(file, O_WRONLY | O_CREAT | O_EXCL, hasWholeMode(to) ? 0o600 : 0o666));
  try {
    for await (const chunk of disk.objects.stream(to.id)) fs.writeFileSync(fd, chunk);
  } finally {
    fs.closeSync(fd);
  }
}

function setAttributes(disk: Disk, path: BytePath, old: Entry | undefined, to: Entry): StepOutcome {
  const file = locate(disk.workDir, path);
  const written = inspect(disk, path);
  if (!written) return 'conflict';
  const isAllowed = (change: () => void): boolean =>
    tolerate(['EPERM', 'EINVAL', 'ENOTSUP'], () => (change(), true)) ?? false;
  const { stat } = to;
  const needsOwner = stat !== undefined && !hasSameOwner(written, to);
  const hasOwner = !needsOwner || isAllowed(() => fs.lchownSync(file, stat.uid, stat.gid));
  const mode = hasWholeMode(to) ? to.mode : withExecutableBit(old ?? written, to);
  // Changing the owner clears the setuid bit, so the mode comes second.
  const needsMode = to.type !== 'link' && (needsOwner || mode !== written.mode);
  const hasMode = !needsMode || isAllowed(() => fs.chmodSync(file, mode));
  return hasOwner && hasMode ? 'done' : 'owner';
}

/** Of an entry from a git tree only the executable bit is known, so the file keeps the rest of its mode. */
function withExecutableBit(base: Entry, to: Entry): number {
  if (isFolder(to) || isExecutable(base) === isExecutable(to)) return base.mode;
  return isExecutable(to) ? base.mode | ((base.mode & 0o444) >> 2) : base.mode & ~0o111;
}

/** Runs `action`, and if read-only `folders` refuse it, runs it again while they are writable. */
function inWritable<T>({ workDir }: Disk, folders: BytePath[], action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!hasCode(error, 'EACCES')) throw error;
  }
  const locked = [...new Set(folders)]
    .map(folder => locate(workDir, folder))
    .map(dir => ({ dir, mode: fs.statSync(dir).mode }))
    .filter(({ mode }) => (mode & 0o200) === 0);
  try {
    for (const { dir, mode } of locked) fs.chmodSync(dir, mode | 0o200);
    return action();
  } finally {
    for (const { dir, mode } of locked) fs.chmodSync(dir, mode);
  }
}
