// Which files a tool call would touch.
import { existsSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { directoriesUp } from '../opencode/config/project-files.ts';
import { locate } from '../opencode/config/resolve-config.ts';
import type { NativeCall } from '../opencode/tool-calls.ts';
import { tolerate } from '../os/system-error.ts';

const MAX_LINKS = 40;
const NOT_A_LINK = [
  'EINVAL',
  'ENOENT',
  'ENOTDIR',
  'EACCES',
  'ENAMETOOLONG',
  'ERR_INVALID_ARG_VALUE',
];

interface PatchAction {
  verb: 'Add File' | 'Update File' | 'Delete File' | 'Move to';
  path: string;
}

/** The file headers of an `apply_patch` text. No line of content can start like one. */
export function readPatchActions(patchText: unknown): PatchAction[] {
  if (typeof patchText !== 'string') return [];
  return patchText.split('\n').flatMap(line => {
    const match = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s.exec(line);
    return match ? [{ verb: match[1] as PatchAction['verb'], path: (match[2] ?? '').trim() }] : [];
  });
}

/** A patch that creates a file does the work of `write`; one that changes a file, that of `edit`. */
export function toolFor({ verb }: PatchAction): 'write' | 'edit' {
  return verb === 'Add File' || verb === 'Move to' ? 'write' : 'edit';
}

export function findTargets(call: NativeCall, workDir: string): string[] {
  return namedPaths(call, workDir).flatMap(path => targetsOf(path, workDir));
}

/** Every place that a path could lead to, with symbolic links followed. */
export function targetsOf(path: string, workDir: string): string[] {
  // A tool that normalises `link/..` gets the link's parent, and the kernel gets its target's parent.
  return [resolve(workDir, path), isAbsolute(path) ? path : `${workDir}/${path}`].map(followLinks);
}

export function namedPaths({ tool, input }: NativeCall, workDir: string): string[] {
  const strings = (...values: unknown[]): string[] => values.filter(x => typeof x === 'string');
  switch (tool) {
    case 'read':
    case 'write':
    case 'edit':
      return strings(input.filePath);
    case 'glob':
      return strings(input.path ?? '.');
    case 'grep':
      return strings(input.path ?? '.').flatMap(path => [path, ...searchedInstead(path, workDir)]);
    case 'apply_patch':
      return readPatchActions(input.patchText).map(({ path }) => path);
    case 'task':
      return mentionedFiles(strings(input.prompt).join(), workDir);
    default:
      return [];
  }
}

/** Given anything but a folder, OpenCode's `grep` searches the whole folder around it. */
function searchedInstead(path: string, workDir: string): string[] {
  return targetsOf(path, workDir).flatMap(target =>
    existsSync(`${target}/`) ? [] : [dirname(target)],
  );
}

/**
 * OpenCode reads each `@path` of a subagent's prompt into it, without a tool call. The path is
 * relative to the repository's root, or to `/` outside one, and may start with `~/`.
 */
function mentionedFiles(prompt: string, workDir: string): string[] {
  const root = directoriesUp(workDir).at(-1) ?? workDir;
  return [...prompt.matchAll(/(?<![\w`])@(\.?[^\s`,.]*(?:\.[^\s`,.]+)*)/g)]
    .flatMap(([, path]) => path || [])
    .map(path => locate(path, root))
    .filter(path => existsSync(path));
}

/** Like `realpath`, but also for a file that does not exist yet and for a link that dangles. */
export function followLinks(path: string): string {
  const rest = path.split(sep).reverse();
  let current: string = sep;
  for (let links = 0, name; (name = rest.pop()) !== undefined;) {
    const next = join(current, name);
    const target = links < MAX_LINKS ? tolerate(NOT_A_LINK, () => readlinkSync(next)) : undefined;
    if (target === undefined) {
      current = next;
      continue;
    }
    links++;
    if (isAbsolute(target)) current = sep;
    rest.push(...target.split(sep).reverse());
  }
  return current;
}

export function isInside(path: string, dir: string): boolean {
  // macOS volumes ignore case by default.
  const fold = (text: string): string =>
    process.platform === 'darwin' ? text.toLowerCase() : text;
  return fold(join(path, sep)).startsWith(fold(join(dir, sep)));
}
