import { accessSync, constants, statSync } from 'node:fs';
import { tolerate } from './system-error.ts';

function isAllowed(path: string, mode: number): boolean {
  const refusals = ['EACCES', 'EPERM', 'EROFS', 'ENOENT', 'ENOTDIR'];
  return tolerate(refusals, () => (accessSync(path, mode), true)) ?? false;
}

export function isWritable(directory: string): boolean {
  return isAllowed(directory, constants.W_OK);
}

/** Whether `file` cannot be run although its mode lets everyone, which is what a `noexec` mount does. */
export function isOnNoexecMount(file: string): boolean {
  const mode = tolerate(['EACCES', 'ENOENT', 'ENOTDIR'], () => statSync(file).mode) ?? 0;
  return (mode & 0o111) === 0o111 && !isAllowed(file, constants.X_OK);
}

export function explainNoexec(path: string): string {
  return (
    `${path} is on a file system that is mounted \`noexec\`, so OpenCode cannot run from there. ` +
    'Mount it without that option, or install OpenCode elsewhere and set `openCodePath`.'
  );
}
