import { joinFields, startGit, type GitOptions, type GitProcess } from './git.ts';
import type { BytePath } from './paths.ts';

/** Git answers each path with the rule's file, its line, its pattern and the path. */
const FIELDS = 4;

/** Asks one running git which paths its ignore rules match. Git starts at the first question. */
export class IgnoreRules {
  readonly #args: string[];
  readonly #options: GitOptions;
  #running: (GitProcess & { output: AsyncIterator<string, undefined> }) | undefined;

  /** `args` choose the repository, and paths are relative to `options.cwd`. */
  constructor(args: string[], options: GitOptions) {
    this.#args = args;
    this.#options = options;
  }

  async match(paths: BytePath[]): Promise<boolean[]> {
    if (paths.length === 0) return [];
    // A first scan that copies large files can outlast the deadline at which git is killed.
    if (this.#running?.child.killed) this.close();
    const { child, ended, output } = (this.#running ??= this.#start());
    // Without `./`, git would read a name such as `:(glob)*` as a pattern.
    child.stdin.write(joinFields(paths.map(path => `./${path}`)));
    const fields: string[] = [];
    for (let unfinished = ''; fields.length < paths.length * FIELDS;) {
      const { value } = await output.next();
      if (value === undefined) throw (await ended) ?? new Error('Git gave too few answers.');
      const parts = (unfinished + value).split('\0');
      unfinished = parts.pop() ?? '';
      for (const part of parts) fields.push(part);
    }
    return paths.map((_path, at) => /^[^!]/.test(fields[at * FIELDS + 2] ?? ''));
  }

  close(): void {
    this.#running?.child.kill('SIGKILL');
    this.#running?.child.stdout.destroy();
    this.#running = undefined;
  }

  #start(): GitProcess & { output: AsyncIterator<string, undefined> } {
    const check = ['check-ignore', '--no-index', '--stdin', '-z', '--verbose', '--non-matching'];
    const env = { ...this.#options.env, GIT_FLUSH: '1' };
    const started = startGit([...this.#args, ...check], { ...this.#options, env });
    const stdout: AsyncIterable<string, undefined> = started.child.stdout.setEncoding('latin1');
    return { ...started, output: stdout[Symbol.asyncIterator]() };
  }
}
