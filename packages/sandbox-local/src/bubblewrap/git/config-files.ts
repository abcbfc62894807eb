import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join } from 'node:path';
import { LocalSandboxError, hasCode } from '../../sandbox-error.ts';
import { isPlainFile, readPlainFile } from './checkouts.ts';

/** Git refuses to follow includes any deeper. */
const MAX_INCLUDE_DEPTH = 10;
const NO_SUCH_KEY = 1;

/** The config files that apply to all of this user's repositories. One may link into the project. */
export function userConfigFiles(): string[] {
  const { GIT_CONFIG_SYSTEM, GIT_CONFIG_GLOBAL, XDG_CONFIG_HOME } = process.env;
  return [
    GIT_CONFIG_SYSTEM || '/etc/gitconfig',
    GIT_CONFIG_GLOBAL || join(homedir(), '.gitconfig'),
    join(XDG_CONFIG_HOME || join(homedir(), '.config'), 'git/config'),
  ];
}

/**
 * Gives `roots` with all the files that they include, and every `core.hooksPath` in those. The
 * condition of an `includeIf` is ignored, because the sandbox can meet it by switching branches.
 */
export function followIncludes(roots: string[]): { files: string[]; hooksPaths: string[] } {
  const depths = new Map(roots.map(file => [file, 0]));
  const hooksPaths: string[] = [];
  // A map also visits the entries that are added while it is iterated.
  for (const [file, depth] of depths) {
    // Most files name no path, and need no git process to tell.
    if (!/include|hookspath/i.test(readPlainFile(file))) continue;
    for (const [key, path] of readPaths(
      file,
      String.raw`^(include(if\..*)?\.path|core\.hookspath)$`,
    )) {
      const included = fromDirectory(dirname(file), path);
      if (key === 'core.hookspath') hooksPaths.push(path);
      else if (depth < MAX_INCLUDE_DEPTH && !depths.has(included)) depths.set(included, depth + 1);
    }
  }
  return { files: [...depths.keys()], hooksPaths };
}

/** Unlike `resolve`, this keeps each `..`, whose meaning depends on the symbolic links before it. */
export function fromDirectory(directory: string, path: string): string {
  return isAbsolute(path) ? path : `${directory}/${path}`;
}

/** The settings in one file whose keys match `pattern`, with `~` expanded as git does. */
export function readPaths(file: string, pattern: string): [key: string, path: string][] {
  if (!isPlainFile(file)) return [];
  const { error, status, stdout, stderr } = spawnSync(
    'git',
    ['config', '--file', file, '--null', '--path', '--get-regexp', pattern],
    { cwd: '/', encoding: 'utf8', timeout: 10_000 },
  );
  // A host without git has no use for these settings.
  if (hasCode(error, 'ENOENT') || status === NO_SUCH_KEY) return [];
  if (status !== 0) {
    throw new LocalSandboxError({
      code: 'operation-failed',
      message: `Git cannot read ${file}, so the hooks and config that it names cannot be protected. Correct that file. ${error?.message ?? stderr.trim()}`,
      cause: error,
    });
  }
  return [...stdout.matchAll(/([^\n\0]+)\n([^\0]+)\0/g)].map(([, key = '', path = '']) => [
    key,
    path,
  ]);
}
