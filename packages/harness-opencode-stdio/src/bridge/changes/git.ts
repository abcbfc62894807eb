import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { BridgeError } from '../bridge-error.ts';
import { hasCode } from '../os/system-error.ts';

const GIT_TIMEOUT_MS = 600_000;

/** A path as git has it, with one character for each byte, since a name need not be UTF-8. */
export type GitPath = string;

export const toBytes = (path: GitPath): Buffer => Buffer.from(path, 'latin1');
export const toText = (path: GitPath): string => toBytes(path).toString();
export const fromText = (path: string): GitPath => Buffer.from(path).toString('latin1');
export const splitPaths = (output: Buffer): GitPath[] =>
  output.toString('latin1').split('\0').slice(0, -1);
export const joinPaths = (paths: GitPath[]): Buffer =>
  toBytes(paths.map(path => `${path}\0`).join(''));
/** A path, and each directory that it is in. */
export const lineage = (path: GitPath): GitPath[] =>
  path === '.' ? [] : [path, ...lineage(dirname(path))];

export class GitError extends BridgeError {
  readonly stderr: string;

  constructor(stderr: string) {
    super('runtime', `Git failed on the work directory: ${stderr}`);
    this.stderr = stderr;
  }
}

export interface GitOptions {
  cwd: string;
  env?: Record<string, string>;
  input?: Buffer | string;
}

export async function git(args: string[], { cwd, env, input }: GitOptions): Promise<Buffer> {
  // The sandbox's own variables could point git at another repository or index.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^GIT_(?!CONFIG|EXEC)/.test(name),
  );
  // A repository's config can name a command as its file monitor.
  const child = spawn('git', ['-c', 'core.fsmonitor=false', ...args], {
    cwd,
    env: { ...Object.fromEntries(inherited), GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C', ...env },
    timeout: GIT_TIMEOUT_MS,
  });
  // A git that exits before it has read everything says why on stderr.
  child.stdin.on('error', () => child.kill()).end(input);
  try {
    const [stdout, stderr] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'close'),
    ]);
    if (child.exitCode === 0) return stdout;
    throw new GitError(stderr.trim() || `it ended with ${child.signalCode ?? child.exitCode}`);
  } catch (error) {
    if (!hasCode(error, 'ENOENT')) throw error;
    throw new BridgeError(
      'unsupported',
      `Tracking changes needs \`git\` on the sandbox's PATH, and ${cwd} to exist. Install git, or leave \`trackChanges\` off.`,
    );
  }
}
