// What a scan needs from the user's repositories. Nothing here writes to one, and one that is damaged
// only loses the parts that git cannot read.
import { existsSync, statSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { tolerate } from '../os/system-error.ts';
import { splitFields, tryGit } from './git.ts';
import { IgnoreRules } from './ignore-rules.ts';
import type { ObjectStore } from './objects.ts';
import { foldersOf, type BytePath } from './paths.ts';
import type { Heads } from './snapshot.ts';

const GIT_FILES = ['info/exclude', 'index', 'HEAD', 'logs/HEAD', 'refs/heads', 'reftable'];

/** A file that changed this shortly before a scan may change again and keep its times. */
export function isRecent(ctimeMs: number, scannedAt: number): boolean {
  const resolutionMs = ctimeMs % 1000 === 0 ? 2000 : 10;
  return ctimeMs > scannedAt - resolutionMs;
}

const tryStat = (file: string | Buffer): Stats | undefined =>
  tolerate(['ENOTDIR', 'EACCES', 'ELOOP', 'ENAMETOOLONG'], () =>
    statSync(file, { throwIfNoEntry: false }),
  );

/** Git gives up when a list of ignore rules is a folder, and waits for ever when it is a pipe. */
function isUnreadableKind(file: string): boolean {
  const stats = tryStat(file);
  return stats !== undefined && (stats.isDirectory() || stats.isFIFO());
}

/** A text that differs from one scan to the next whenever one of `files` may have changed. */
export function stampOf(files: (string | Buffer)[], now: number): string {
  const stamps = files.map(file => {
    const stats = tryStat(file);
    if (!stats) return '';
    return isRecent(stats.ctimeMs, now) ? Math.random() : `${stats.ino} ${stats.ctimeMs}`;
  });
  return stamps.join();
}

/** The options that make git use the repository at `top`. They also let it read another owner's. */
export const argsFor = (top: string): string[] => [
  `--git-dir=${join(top, '.git')}`,
  `--work-tree=${top}`,
];

/** The nearest folder at or above `dir` that has a `.git`. */
export function findTop(dir: string): string | undefined {
  if (existsSync(join(dir, '.git'))) return dir;
  return dir === dirname(dir) ? undefined : findTop(dirname(dir));
}

/** Remembers a value for as long as its stamp stays the same, so that most scans start no git. */
class Memo<T> {
  #last: { stamp: string; value: T } | undefined;

  async get(stamp: string, compute: () => Promise<T>): Promise<T> {
    if (this.#last?.stamp !== stamp) this.#last = { stamp, value: await compute() };
    return this.#last.value;
  }
}

export interface RepositoryView {
  rules: IgnoreRules;
  /** Changes when a rule does, apart from the `.gitignore` files that a scan itself comes across. */
  rulesStamp: string;
  /** The files in the index and their folders, which no ignore rule applies to. */
  readTracked: () => Promise<ReadonlySet<BytePath>>;
  heads: Promise<Omit<Heads, 'path'> | undefined>;
}

/** The repository that governs one folder, or the plain `.gitignore` rules where none does. */
export class Repository {
  readonly #dir: string;
  readonly #objects: ObjectStore;
  readonly #files = new Memo<string[] | undefined>();
  readonly #tracked = new Memo<Set<BytePath>>();
  readonly #heads = new Memo<Omit<Heads, 'path'> | undefined>();

  constructor(dir: string, objects: ObjectStore) {
    this.#dir = dir;
    this.#objects = objects;
  }

  async view(now: number): Promise<RepositoryView> {
    const top = findTop(this.#dir) ?? this.#dir;
    const outerRules: string[] = [];
    for (let dir = this.#dir; dir !== top; dir = dirname(dir))
      outerRules.push(join(dirname(dir), '.gitignore'));
    const setup = [join(top, '.git/config'), join(top, '.git/HEAD'), ...outerRules];
    const setupStamp = `${top} ${existsSync(join(top, '.git'))} ${stampOf(setup, now)}`;
    const files = await this.#files.get(setupStamp, () => this.#findFiles(top));
    if (!files) return this.#plainView(now);

    const [globalExclude = '', exclude = '', index = '', ...refs] = files;
    if ([globalExclude, exclude].some(isUnreadableKind)) return this.#plainView(now);
    const args = argsFor(top);
    return {
      rules: new IgnoreRules(args, { cwd: this.#dir }),
      rulesStamp: top + stampOf([globalExclude, exclude, ...outerRules], now),
      readTracked: () => this.#tracked.get(stampOf([index], now), () => this.#readTracked(args)),
      heads: this.#heads.get(stampOf(refs, now), () => this.#readHeads(args)),
    };
  }

  #plainView(now: number): RepositoryView {
    // A repository that git cannot open may still have its own list of what to ignore.
    const exclude = join(this.#dir, '.git/info/exclude');
    const args = [`--work-tree=${this.#dir}`];
    if (existsSync(exclude) && !isUnreadableKind(exclude))
      args.push('-c', `core.excludesFile=${exclude}`);
    return {
      rules: new IgnoreRules(args, { cwd: this.#dir, env: this.#objects.gitEnv() }),
      rulesStamp: stampOf([exclude], now),
      readTracked: () => Promise.resolve(new Set()),
      heads: Promise.resolve(undefined),
    };
  }

  /** The user's global ignore file and then `GIT_FILES`, or nothing if no repository governs the folder. */
  async #findFiles(top: string): Promise<string[] | undefined> {
    if (!existsSync(join(top, '.git'))) return undefined;
    const ask = async (...args: string[]): Promise<string | undefined> =>
      (await tryGit([...argsFor(top), ...args], { cwd: this.#dir }))?.toString().trimEnd();
    const [paths, configured, ignoredBy] = await Promise.all([
      ask('rev-parse', ...GIT_FILES.flatMap(name => ['--git-path', name])),
      ask('config', '--path', 'core.excludesFile'),
      // A folder that its repository ignores, as a cache under a home of dotfiles, is in none.
      top === this.#dir ? undefined : ask('check-ignore', '.'),
    ]);
    if (paths === undefined || ignoredBy !== undefined) return undefined;
    const configHome = process.env.XDG_CONFIG_HOME || join(homedir(), '.config');
    const globalExclude = configured ?? join(configHome, 'git/ignore');
    return [globalExclude, ...paths.split('\n')].map(path => resolve(this.#dir, path));
  }

  async #readTracked(args: string[]): Promise<Set<BytePath>> {
    const output = await tryGit([...args, 'ls-files', '-z'], { cwd: this.#dir });
    const tracked = new Set<BytePath>();
    for (const path of output ? splitFields(output) : []) {
      tracked.add(path);
      if (!tracked.has(dirname(path))) for (const folder of foldersOf(path)) tracked.add(folder);
    }
    return tracked;
  }

  async #readHeads(args: string[]): Promise<Omit<Heads, 'path'> | undefined> {
    const format = '--format=%(HEAD)%(objectname) %(refname)';
    const list = [...args, 'branch', '--list', '--no-color', '--no-column', format];
    const output = (await tryGit(list, { cwd: this.#dir }))?.toString();
    if (output === undefined) return undefined;
    const tips = new Set(output.match(/(?<=^.)[\da-f]{40,}/gm));
    return { branch: /^\*\w+ refs\/heads\/(.*)$/m.exec(output)?.[1], tips: [...tips] };
  }
}
