import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { git, splitFields, startGit, tryGit, type GitProcess } from '../changes/git.ts';
import { fromText, type BytePath } from '../changes/paths.ts';
import { argsFor, findTop } from '../changes/repository.ts';
import type { EntryOf } from './entries.ts';

export type Refs = Pick<EntryOf<'repository'>, 'head' | 'branches'>;

/** One of the user's git repositories. None of its hooks runs. */
export class UserRepository {
  readonly top: string;
  readonly #args: string[];

  constructor(top: string) {
    this.top = top;
    this.#args = [
      ...argsFor(top),
      '-c',
      'core.hooksPath=/dev/null',
      '--literal-pathspecs',
      '--no-optional-locks',
    ];
  }

  /** The one that governs `dir`, if any. */
  static find(dir: string): UserRepository | undefined {
    const top = findTop(dir);
    return top === undefined ? undefined : new UserRepository(top);
  }

  start(args: string[]): GitProcess {
    return startGit([...this.#args, ...args], { cwd: this.top });
  }

  run(args: string[], input?: Buffer | string): Promise<Buffer> {
    return git([...this.#args, ...args], { cwd: this.top, input });
  }

  async lines(args: string[], input: string[] = []): Promise<string[]> {
    const output = await this.run(args, input.map(line => `${line}\n`).join(''));
    return output.toString().split('\n').slice(0, -1);
  }

  async paths(...args: string[]): Promise<BytePath[]> {
    return splitFields(await this.run([...args, '-z']));
  }

  /** The files that are just as `HEAD` has them, and those that differ from it or are new. */
  async readStatus(): Promise<{ committed: BytePath[]; changed: Set<BytePath> }> {
    const status = await this.paths('status', '--porcelain', '--no-renames', '-uall');
    const changed = new Set(status.map(line => line.slice(3)));
    const committed = (await this.paths('ls-files')).filter(path => !changed.has(path));
    return { committed, changed };
  }

  /** Turns a path as git gives it into one that is relative to `dir`. */
  relativeTo(dir: string, path: BytePath): BytePath {
    return relative(fromText(dir), join(fromText(this.top), path));
  }

  /** Gives `undefined` where git answers no, or refuses. */
  async ask(...args: string[]): Promise<string | undefined> {
    return (await tryGit([...this.#args, ...args], { cwd: this.top }))?.toString().trim();
  }

  /** Gives `undefined` for a repository that git cannot open. */
  async readRefs(): Promise<Refs | undefined> {
    const head =
      (await this.ask('symbolic-ref', '--quiet', 'HEAD')) ?? (await this.ask('rev-parse', 'HEAD'));
    if (!head) return undefined;
    const lines = await this.lines([
      'for-each-ref',
      '--format=%(refname) %(objectname)',
      'refs/heads',
    ]);
    return {
      head,
      branches: Object.fromEntries(lines.map(line => line.split(' ') as [string, string])),
    };
  }

  async shallowFile(): Promise<string> {
    const [path = ''] = await this.lines(['rev-parse', '--git-path', 'shallow']);
    return resolve(this.top, path);
  }

  async readShallow(): Promise<string[]> {
    const file = await this.shallowFile();
    return (existsSync(file) && readFileSync(file, 'utf8').match(/\w+/g)) || [];
  }

  /** Those of `commits` that it has. */
  async keepExisting(commits: string[]): Promise<string[]> {
    const lines = await this.lines(['cat-file', '--batch-check=%(objectname)'], commits);
    return lines.filter(line => !line.endsWith(' missing'));
  }
}

/** The commit at `HEAD`. A repository that has no commit yet has none. */
export const commitOf = ({ head, branches }: Refs): string | undefined =>
  head.startsWith('refs/') ? branches[head] : head;

export const tipsOf = (refs: Refs): string[] => [
  ...new Set([...Object.values(refs.branches), commitOf(refs) ?? []].flat()),
];
