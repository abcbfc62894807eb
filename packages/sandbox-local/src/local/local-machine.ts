import { mkdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join, sep } from 'node:path';
import { LocalSandboxError } from '../sandbox-error.ts';
import { createProcessChannels, type OpenChannel } from '../shell/channel.ts';

export function localPath(): string {
  return [process.env.PATH, '/usr/bin', '/bin'].filter(Boolean).join(':');
}

/** Shells on this machine. They start with nothing but a PATH, so no secret reaches them. */
export const localShells: OpenChannel = () =>
  createProcessChannels({
    argv: ['/bin/sh'],
    env: { PATH: localPath() },
  })();

export function isWithin(path: string, directory: string): boolean {
  return join(path, sep).startsWith(join(directory, sep));
}

export function defaultRoot(): string {
  const configured = process.env.XDG_CACHE_HOME ?? '';
  const standard = join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
  return join(isAbsolute(configured) ? configured : standard, 'ai-sdk-sandbox');
}

export async function prepareLocalRoot({
  root,
  project,
}: {
  root: string;
  project: string | undefined;
}): Promise<string> {
  if (process.platform !== 'linux' && process.platform !== 'darwin') {
    throw new LocalSandboxError({
      code: 'unavailable',
      message: `createLocalSandbox runs on Linux and macOS, not on ${process.platform}. Use WSL 2, or reach a container with createExecSandbox.`,
    });
  }
  if (project === undefined) return root;

  const physicalProject = await resolveProject(project);
  assertOutside(root, project);
  await mkdir(root, { recursive: true, mode: 0o700 });
  assertOutside(await realpath(root), physicalProject);
  return root;
}

async function resolveProject(project: string): Promise<string> {
  const invalid = (cause?: unknown): LocalSandboxError =>
    new LocalSandboxError({
      code: 'invalid-argument',
      message: `\`project\` must be an existing directory, and ${JSON.stringify(project)} is not. Create it or correct the path.`,
      cause,
    });
  const stats = await stat(project).catch((cause: unknown) => Promise.reject(invalid(cause)));
  if (!stats.isDirectory()) throw invalid();
  return realpath(project);
}

/** Through the project, one sandbox could write to the cache and to all the others. */
export function assertOutside(root: string, project: string): void {
  if (!isWithin(root, project)) return;
  throw new LocalSandboxError({
    code: 'invalid-argument',
    message: `\`root\` (${root}) is inside \`project\` (${project}). Set \`root\` to a directory outside the project.`,
  });
}
