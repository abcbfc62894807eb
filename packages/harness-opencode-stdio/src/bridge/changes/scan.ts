import { isUtf8 } from 'node:buffer';
import { lstatSync, readdirSync, readlinkSync, type Stats } from 'node:fs';
import { join } from 'node:path';
import type { GapReason } from '../../protocol/changes.ts';
import { hasCode, tolerate } from '../os/system-error.ts';
import { ShrunkFileError, type ObjectId, type ObjectStore } from './objects.ts';
import { isPauseDue, pause } from './pace.ts';
import { childOf, foldersOf, locate, ROOT, toBytes, toText, type BytePath } from './paths.ts';
import { isRecent, stampOf, type Repository, type RepositoryView } from './repository.ts';
import { hasSameContent, identityOf, isFolder, toEntry } from './snapshot.ts';
import type { Entry, Heads, Snapshot, Stat } from './snapshot.ts';

const MAX_FILE_BYTES = 1024 * 1024 * 1024;
/** Enough for settings and keys. Larger ignored files are build output or data, and costly to copy. */
const MAX_IGNORED_BYTES = 1024 * 1024;
/** Each entry takes about 500 bytes of the daemon's memory. */
export const MAX_ENTRIES = 200_000;
const MAX_BLIND_SPOTS = 100;

const MAY_BE_GONE = { throwIfNoEntry: false } as const;
export const GONE: string[] = ['ENOENT', 'ENOTDIR'];
/** A file that has just become a link, a folder or a pipe gives one of the last four. */
export const UNREADABLE: string[] = [
  'EACCES',
  'EPERM',
  'EIO',
  'ENAMETOOLONG',
  'ELOOP',
  'EISDIR',
  'EINVAL',
  'ENXIO',
];
const DISK_FULL = ['ENOSPC', 'EDQUOT', 'EFBIG'];

/** An entry, with what the next scan needs in order to skip work. */
export interface ScanNode {
  entry: Entry;
  children?: Map<string, ScanNode>;
  /** Whether an ignore rule matches it, and the stamp of the rules that were asked. */
  isExcluded?: boolean;
  rulesStamp?: string;
}

export interface ScanOptions {
  workDir: string;
  objects: ObjectStore;
  repositoryAt: (dir: string) => Repository;
  isGuarded: (path: BytePath) => boolean;
  /** The file system's time now, and when the scan before this one began. */
  now: number;
  previousAt: number;
  /** Paths to record even if they are ignored. */
  wanted: Iterable<BytePath>;
  /** Also records whatever the scan before did, so that a new ignore rule hides no change. */
  keepsCoverage: boolean;
}

interface Scope {
  repository: RepositoryView;
  /** How much of a path to drop to make it relative to the repository's folder. */
  prefixLength: number;
  rulesStamp: string;
  isExcluded: boolean;
}

interface Found {
  name: string;
  path: BytePath;
  entry: Entry & { stat: Stat };
  old: ScanNode | undefined;
  isExcluded: boolean;
}

/** One walk through the work directory, which stores what is new. */
export class Scan {
  readonly blindSpots: Snapshot['blindSpots'] = [];
  readonly #options: ScanOptions;
  readonly #wanted = new Set<BytePath>();
  readonly #repositories = new Map<BytePath, RepositoryView>();
  #entries = 0;

  constructor(options: ScanOptions) {
    this.#options = options;
    for (const path of options.wanted)
      for (const wanted of [...foldersOf(path), path]) this.#wanted.add(wanted);
  }

  async run(old: ScanNode | undefined): Promise<{ root: ScanNode; repositories: Heads[] }> {
    try {
      const entry = toEntry(lstatSync(`${this.#options.workDir}/.`));
      const root = await this.#readFolder(ROOT, entry, old, await this.#enterRepository(ROOT));
      const repositories: Heads[] = [];
      for (const [path, view] of this.#repositories) {
        const heads = await view.heads;
        if (heads) repositories.push({ path, ...heads });
      }
      return { root, repositories };
    } finally {
      const views = [...this.#repositories.values()];
      for (const { rules } of views) rules.close();
      await Promise.allSettled(views.map(({ heads }) => heads));
    }
  }

  async #enterRepository(path: BytePath): Promise<Scope> {
    const { workDir, repositoryAt, now } = this.#options;
    const repository = await repositoryAt(join(workDir, toText(path))).view(now);
    this.#repositories.set(path, repository);
    const prefixLength = path === ROOT ? 0 : path.length + 1;
    return { repository, prefixLength, rulesStamp: repository.rulesStamp, isExcluded: false };
  }

  async #readFolder(
    path: BytePath,
    entry: Entry,
    old: ScanNode | undefined,
    outer: Scope,
  ): Promise<ScanNode> {
    const { workDir, objects, now } = this.#options;
    const names = readdirSync(locate(workDir, path), 'latin1');
    if (this.#entries + names.length > MAX_ENTRIES) return this.#withGap(path, entry, 'too-many');
    this.#entries += names.length;

    // Git can only be started in a folder whose path is text.
    const isNested =
      path !== ROOT && !entry.isIgnored && names.includes('.git') && isUtf8(toBytes(path));
    const scope = isNested ? await this.#enterRepository(path) : { ...outer };
    if (names.includes('.gitignore')) {
      const file = locate(workDir, childOf(path, '.gitignore'));
      // Git would wait for ever on a pipe of that name.
      if (lstatSync(file, MAY_BE_GONE)?.isFIFO()) return this.#withGap(path, entry, 'unreadable');
      scope.rulesStamp += `/${stampOf([file], now)}`;
    }
    const { children, found } = await this.#statAll(path, names, old, scope);
    await this.#applyRules(found, scope);

    let isChanged = false;
    for (const item of found) {
      const node = this.#reuse(item) ?? (await this.#record(item, scope));
      if (!node) continue;
      isChanged ||= node.entry !== item.old?.entry;
      node.isExcluded = item.isExcluded;
      node.rulesStamp = scope.rulesStamp;
      children.set(item.name, node);
    }
    const id: ObjectId | undefined =
      isChanged || children.size !== old?.children?.size
        ? objects.writeJson(
            [...children.keys()].sort().map(name => [name, children.get(name)?.entry]),
          )
        : old.entry.id;
    return { entry: { ...entry, id }, children };
  }

  /**
   * Gives as `children` the files that nobody has touched and no rule matches, and all else as `found`.
   * Nearly every file is of the first kind, so that must cost little more than its `lstat`.
   */
  async #statAll(
    folder: BytePath,
    names: string[],
    old: ScanNode | undefined,
    { rulesStamp }: Scope,
  ): Promise<{ children: Map<string, ScanNode>; found: Found[] }> {
    const { workDir, isGuarded, previousAt } = this.#options;
    const children = new Map<string, ScanNode>();
    const found: Found[] = [];
    let count = 0;
    for (const name of names) {
      if (count++ % 256 === 0 && isPauseDue()) await pause();
      const path = childOf(folder, name);
      const stats = lstatSync(locate(workDir, path), MAY_BE_GONE);
      if (!stats) continue;
      const known = old?.children?.get(name);
      const isPlainFile =
        known?.rulesStamp === rulesStamp && !known.isExcluded && known.entry.type === 'file';
      if (isPlainFile && known.entry.id && isUntouched(known.entry, stats, previousAt)) {
        children.set(name, known);
        continue;
      }
      if (isGuarded(path)) continue;
      const entry = toEntry(stats);
      // The `.git` of a submodule or a worktree is a file, which no patch may hold.
      if (name === '.git' && !isFolder(entry)) entry.isIgnored = true;
      found.push({ name, path, entry, old: known, isExcluded: true });
    }
    return { children, found };
  }

  /** Asks git only about names that are new, or whose rules have changed. */
  async #applyRules(found: Found[], scope: Scope): Promise<void> {
    const { repository, prefixLength, rulesStamp } = scope;
    const unknown: Found[] = [];
    for (const item of scope.isExcluded ? [] : found) {
      const { old, entry } = item;
      const isKnown =
        old?.rulesStamp === rulesStamp &&
        old.entry.type === entry.type &&
        // Git looks at the disk to see what is a folder, so it misjudges one that was gone just then.
        (!isFolder(entry) || identityOf(old.entry) === identityOf(entry));
      if (isKnown) item.isExcluded = old.isExcluded === true;
      else unknown.push(item);
    }
    const matches = await repository.rules.match(
      unknown.map(({ path }) => path.slice(prefixLength)),
    );
    for (const [at, item] of unknown.entries()) item.isExcluded = matches[at] === true;

    const excluded = found.filter(({ isExcluded }) => isExcluded);
    if (excluded.length === 0) return;
    const tracked = await repository.readTracked();
    for (const { path, entry } of excluded)
      if (!tracked.has(path.slice(prefixLength))) entry.isIgnored = true;
  }

  /** A file or link that nobody has touched is not read again. */
  #reuse({ path, entry, old }: Found): ScanNode | undefined {
    const isReusable =
      old?.entry.id !== undefined &&
      !isFolder(entry) &&
      hasSameStat(old.entry, entry) &&
      !isRecent(entry.stat.ctimeMs, this.#options.previousAt) &&
      !this.#gapOf(path, entry, old);
    return isReusable ? old : undefined;
  }

  /** Gives `undefined` for what has vanished since its folder was read. */
  async #record(item: Found, scope: Scope): Promise<ScanNode | undefined> {
    const node = await this.#read(item, scope);
    const old = item.old?.entry;
    if (node && old && isEqual(old, node.entry)) node.entry = old;
    return node;
  }

  async #read(item: Found, scope: Scope): Promise<ScanNode | undefined> {
    const { workDir, objects } = this.#options;
    const { name, path, entry, old, isExcluded } = item;
    const gap = name === '.git' && isFolder(entry) ? 'repository' : this.#gapOf(path, entry, old);
    // A file tool has written inside `.git`, where nothing is ever recorded or restored.
    if (gap === 'repository' && this.#wanted.has(path)) return this.#withGap(path, entry, gap);
    if (gap === 'ignored' && isFolder(entry))
      return { entry: { ...entry, gap, count: this.#count(item) } };
    if (gap) return { entry: { ...entry, gap } };
    if (isPauseDue()) await pause();
    const file = locate(workDir, path);
    try {
      if (isFolder(entry)) {
        // Inside an excluded folder nothing is asked, so those verdicts must not pass for git's.
        const rulesStamp = isExcluded ? 'excluded' : scope.rulesStamp;
        return await this.#readFolder(path, entry, old, { ...scope, rulesStamp, isExcluded });
      }
      if (entry.type === 'link')
        return { entry: { ...entry, id: objects.write(readlinkSync(file, 'buffer')) } };
      const { id, size } = await objects.writeFile(file);
      return { entry: { ...entry, id, stat: { ...entry.stat, size } } };
    } catch (error) {
      if (hasCode(error, ...GONE)) return undefined;
      if (!isFolder(entry) && hasCode(error, ...DISK_FULL))
        return this.#withGap(path, entry, 'failed');
      if (!hasCode(error, ...UNREADABLE) && !(error instanceof ShrunkFileError)) throw error;
      // A file that has only lost its permissions still holds what was last recorded.
      const id = !isFolder(entry) && hasSameContent(old?.entry, entry) ? old?.entry.id : undefined;
      return id ? { entry: { ...entry, id } } : this.#withGap(path, entry, 'unreadable');
    }
  }

  #count({ path, entry, old }: Found): number | undefined {
    const { workDir, previousAt } = this.#options;
    const isKnown =
      old && hasSameStat(old.entry, entry) && !isRecent(entry.stat.ctimeMs, previousAt);
    if (isKnown && old.entry.count !== undefined) return old.entry.count;
    return tolerate([...GONE, ...UNREADABLE], () => readdirSync(locate(workDir, path)).length);
  }

  #gapOf(path: BytePath, entry: Found['entry'], old: ScanNode | undefined): GapReason | undefined {
    const size = isFolder(entry) ? 0 : entry.stat.size;
    if (entry.type === 'special') return 'special';
    if (entry.isIgnored && (isFolder(entry) || size > MAX_IGNORED_BYTES)) {
      const wasRecorded = this.#options.keepsCoverage && old?.entry.id !== undefined;
      if (!wasRecorded && !this.#wanted.has(path)) return 'ignored';
    }
    return size > MAX_FILE_BYTES ? 'too-large' : undefined;
  }

  #withGap(path: BytePath, entry: Entry, reason: GapReason): ScanNode {
    if (!entry.isIgnored && this.blindSpots.length < MAX_BLIND_SPOTS)
      this.blindSpots.push({ path, reason });
    return { entry: { ...entry, gap: reason } };
  }
}

const isUntouched = ({ mode, stat }: Entry, stats: Stats, previousAt: number): boolean =>
  stat?.ctimeMs === stats.ctimeMs &&
  stat.mtimeMs === stats.mtimeMs &&
  stat.size === stats.size &&
  stat.ino === stats.ino &&
  mode === (stats.mode & 0o7777) &&
  !isRecent(stats.ctimeMs, previousAt);

const hasSameStat = (a: Entry, b: Entry): boolean =>
  a.type === b.type &&
  a.mode === b.mode &&
  a.isIgnored === b.isIgnored &&
  a.stat?.ctimeMs === b.stat?.ctimeMs &&
  a.stat?.mtimeMs === b.stat?.mtimeMs &&
  a.stat?.size === b.stat?.size &&
  a.stat?.ino === b.stat?.ino &&
  a.stat?.uid === b.stat?.uid &&
  a.stat?.gid === b.stat?.gid;

const isEqual = (a: Entry, b: Entry): boolean =>
  a.id === b.id && a.gap === b.gap && a.count === b.count && hasSameStat(a, b);
