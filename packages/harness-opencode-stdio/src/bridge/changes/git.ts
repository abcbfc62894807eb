import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { BridgeError } from '../bridge-error.ts';
import { hasCode } from '../os/system-error.ts';

const GIT_TIMEOUT_MS = 120_000;

export class GitError extends BridgeError {
  readonly stderr: string;

  constructor(stderr: string) {
    super('runtime', `Git failed on the work directory: ${stderr}`);
    this.stderr = stderr;
  }
}

export class OutputLimitError extends Error {}

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: Buffer | string;
  /** Git is stopped with an `OutputLimitError` once it has printed more than this. */
  maxBytes?: number;
}

export interface GitProcess {
  child: ChildProcessWithoutNullStreams;
  /** Resolves when git has ended, with the error if it failed. */
  ended: Promise<Error | undefined>;
}

export function startGit(args: string[], { cwd, env }: GitOptions): GitProcess {
  // The sandbox's own variables could point git at another repository or index.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?!CONFIG|EXEC)/.test(name),
  );
  // A repository's config can name a command as its file monitor.
  const child = spawn('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: {
      ...Object.fromEntries(inherited),
      GIT_OPTIONAL_LOCKS: '0',
      GIT_NO_LAZY_FETCH: '1',
      LC_ALL: 'C',
      ...env,
    },
  });
  const deadline = setTimeout(() => child.kill('SIGKILL'), GIT_TIMEOUT_MS);
  // A git that exits before it has read everything says why on stderr.
  child.stdin.on('error', () => child.kill());
  const stderr = text(child.stderr).catch(String);
  const ended = new Promise<Error | undefined>(resolve => {
    child.on('error', error =>
      resolve(hasCode(error, 'ENOENT') ? explainSpawn(cwd, error) : error),
    );
    child.on('close', (code, signal) => {
      const fail = (message: string): Error =>
        new GitError(message.trim() || `it ended with ${signal ?? code}`);
      resolve(code === 0 ? undefined : stderr.then(fail));
    });
  }).finally(() => clearTimeout(deadline));
  return { child, ended };
}

export async function git(args: string[], options: GitOptions): Promise<Buffer> {
  const { child, ended } = startGit(args, options);
  child.stdin.end(options.input);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of child.stdout as AsyncIterable<Buffer>) {
    length += chunk.length;
    if (length > (options.maxBytes ?? Infinity)) {
      child.kill('SIGKILL');
      throw new OutputLimitError();
    }
    chunks.push(chunk);
  }
  const error = await ended;
  if (error) throw error;
  return Buffer.concat(chunks);
}

/** Gives `undefined` where git refuses, as it does in a repository that is damaged. */
export async function tryGit(args: string[], options: GitOptions): Promise<Buffer | undefined> {
  try {
    return await git(args, options);
  } catch (error) {
    if (error instanceof GitError) return undefined;
    throw error;
  }
}

/** The fields of what git prints under `-z`, with one character for each byte. */
export const splitFields = (output: Buffer): string[] =>
  output.toString('latin1').split('\0').slice(0, -1);

export const joinFields = (fields: string[]): Buffer =>
  Buffer.from(fields.map(field => `${field}\0`).join(''), 'latin1');

/** Node gives the same error for a missing program as for a missing directory. */
function explainSpawn(cwd: string, error: Error): Error {
  if (!existsSync(cwd)) return new GitError(`${cwd} is gone (${error.message})`);
  return new BridgeError(
    'unsupported',
    "Tracking changes needs `git` on the sandbox's PATH. Install git, or leave `trackChanges` off.",
  );
}
