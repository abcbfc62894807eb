import { isUtf8 } from 'node:buffer';
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import type { Changes } from '../../protocol/history.ts';
import { tolerate } from '../os/system-error.ts';
import type { Layout } from '../store/layout.ts';
import {
  fromText,
  git,
  GitError,
  joinPaths,
  splitPaths,
  toBytes,
  toText,
  type GitPath,
} from './git.ts';

/** A snapshot holds a file's very bytes, whatever the project's attributes say. */
const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding diff=snapshot !eol\n';
const ONLY_UNREADABLE = /^((.*: Permission denied|error: unable to index file .*)(\n|$))+$/;
const KINDS: Record<string, Changes['files'][number]['change']> = { A: 'create', D: 'delete' };

/** The id of a git tree that holds the work directory at one moment. */
export type Snapshot = string;

export interface Change {
  path: GitPath;
  change: Changes['files'][number]['change'];
}

/** Records the work directory in a git directory of ours, apart from any that the user has. */
export class Snapshots {
  readonly #layout: Layout;
  #taking: Promise<unknown> = Promise.resolve();
  #isReady = false;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  take(): Promise<Snapshot> {
    // One at a time, since they share an index.
    const taken = this.#taking.then(() => this.#take());
    this.#taking = Promise.allSettled([taken]);
    return taken;
  }

  async compare(from: Snapshot, to: Snapshot): Promise<Change[]> {
    if (from === to) return [];
    const fields = splitPaths(await this.git(['diff-tree', '-r', '-z', '--name-status', from, to]));
    return fields.flatMap((path, at) =>
      at % 2 === 1 ? { path, change: KINDS[fields[at - 1] ?? ''] ?? 'modify' } : [],
    );
  }

  async patch(from: Snapshot, to: Snapshot): Promise<string> {
    const diff = ['diff-tree', '-p', '--binary', '--full-index', from, to];
    const patch = await this.git(diff);
    if (isUtf8(patch)) return patch.toString();
    // A string cannot hold text in another encoding, so those files go as binary ones do.
    const byFile = (bytes: Buffer): string[] => bytes.toString('latin1').split(/^(?=diff --git )/m);
    const binary = byFile(await this.git(['-c', 'diff.snapshot.binary=true', ...diff]));
    return byFile(patch)
      .map((file, at) => (isUtf8(toBytes(file)) ? toText(file) : binary[at]))
      .join('');
  }

  /** The snapshot that `patch` makes of `base`. It changes no file. */
  async apply(base: Snapshot, patch: string): Promise<Snapshot> {
    if (patch === '') return base;
    const env = await this.scratchIndex(base);
    await this.git(['apply', '--cached', '--whitespace=nowarn'], { env, input: patch });
    return this.#writeTree(env);
  }

  /** The variables under which git works on an index that holds `snapshot`, and not on the main one. */
  async scratchIndex(snapshot: Snapshot): Promise<Record<string, string>> {
    const env = { GIT_INDEX_FILE: join(this.#layout.changesDir, 'scratch-index') };
    await this.git(['read-tree', snapshot], { env });
    return env;
  }

  /** The files that are not ignored, those of nested repositories included. */
  async list(dir = this.#layout.workDir): Promise<GitPath[]> {
    const options = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
    const isOurs = dir === this.#layout.workDir && !(await isInRepository(dir));
    const output = await (isOurs
      ? this.git(options.filter(item => item !== '--cached'))
      : git([...options, '--stage'], { cwd: dir }));
    const lists = splitPaths(output).map(async entry => {
      const [, mode, path = ''] = /^(?:(\d{6}) [\da-f]+ \d\t)?(.*)$/s.exec(entry) ?? [];
      if (mode !== '160000' && !path.endsWith('/')) return [path];
      const nested = join(dir, toText(path));
      if (!fs.existsSync(join(nested, '.git'))) return [];
      return (await this.list(nested)).map(inner => join(path, inner));
    });
    return (await Promise.all(lists)).flat();
  }

  /** Whether `path` is among the harness's own files, which a work directory may contain. */
  isGuarded(path: GitPath): boolean {
    const { workDir, stateDir, runtimeDir } = this.#layout;
    const guarded = [dirname(stateDir), dirname(runtimeDir)].map(dir =>
      fromText(relative(workDir, dir)),
    );
    return (
      /^\.harness-(state|bootstrap)(\/|$)/.test(path) ||
      guarded.some(dir => path.startsWith(`${dir}/`))
    );
  }

  locate(path: GitPath): Buffer {
    return Buffer.concat([Buffer.from(`${this.#layout.workDir}/`), toBytes(path)]);
  }

  /** Whether a file or a link is at `path` itself, and not beyond a link to a directory. */
  hasFile(path: GitPath): boolean {
    const stat = (at: GitPath): fs.Stats | undefined =>
      tolerate(['ENOENT', 'ENOTDIR', 'EACCES'], () => fs.lstatSync(this.locate(at)));
    for (let dir = dirname(path); dir !== '.'; dir = dirname(dir)) {
      if (!stat(dir)?.isDirectory()) return false;
    }
    const found = stat(path);
    return !!found && (found.isFile() || found.isSymbolicLink());
  }

  git(
    args: string[],
    options: { env?: Record<string, string>; input?: Buffer | string } = {},
  ): Promise<Buffer> {
    const { workDir, changesDir } = this.#layout;
    this.#prepare();
    const own = {
      GIT_DIR: changesDir,
      GIT_WORK_TREE: workDir,
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
    };
    return git(args, { ...options, cwd: workDir, env: { ...own, ...options.env } });
  }

  #prepare(): void {
    if (this.#isReady) return;
    const { changesDir } = this.#layout;
    for (const dir of ['objects', 'refs', 'info'])
      fs.mkdirSync(join(changesDir, dir), { recursive: true });
    fs.writeFileSync(join(changesDir, 'HEAD'), 'ref: refs/heads/main\n');
    fs.writeFileSync(join(changesDir, 'info/attributes'), ATTRIBUTES);
    // A daemon that was killed may have left these.
    for (const lock of ['index.lock', 'scratch-index.lock'])
      fs.rmSync(join(changesDir, lock), { force: true });
    this.#isReady = true;
  }

  /** A file that is in a snapshot stays in the next, even if it has come to be ignored. */
  async #take(): Promise<Snapshot> {
    const [listed, known] = await Promise.all([
      this.list(),
      this.#updateKnown().then(() => this.git(['ls-files', '-z'])),
    ]);
    const indexed = new Set(splitPaths(known));
    const added = listed.filter(
      path =>
        !indexed.has(path) && !this.isGuarded(path) && this.hasFile(path) && this.#canRead(path),
    );
    if (added.length > 0) {
      await this.git(['update-index', '--add', '--remove', '--replace', '-z', '--stdin'], {
        input: joinPaths(added),
      });
    }
    return this.#writeTree();
  }

  /** A file that can no longer be read stays as it was last recorded. */
  async #updateKnown(): Promise<void> {
    try {
      await this.git(['add', '--update', '--ignore-errors']);
    } catch (error) {
      if (!(error instanceof GitError && ONLY_UNREADABLE.test(error.stderr))) throw error;
    }
  }

  /** Projects hold such files as a key that a container wrote as root. Git stores a link unread. */
  #canRead(path: GitPath): boolean {
    const file = this.locate(path);
    const isReadable = tolerate(
      ['EACCES', 'ENOENT', 'ENOTDIR', 'ELOOP'],
      () => (fs.accessSync(file, fs.constants.R_OK), true),
    );
    return isReadable ?? fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  }

  async #writeTree(env?: Record<string, string>): Promise<Snapshot> {
    return (await this.git(['write-tree'], { env })).toString().trim();
  }
}

/** A work directory that its repository ignores, as a cache under a home of dotfiles, is in none. */
async function isInRepository(dir: string): Promise<boolean> {
  const succeeds = (...args: string[]): Promise<boolean> =>
    git(args, { cwd: dir }).then(
      () => true,
      (error: unknown) => (error instanceof GitError ? false : Promise.reject(error)),
    );
  if (!(await succeeds('rev-parse', '--show-toplevel'))) return false;
  return fs.existsSync(join(dir, '.git')) || !(await succeeds('check-ignore', '-q', '.'));
}
