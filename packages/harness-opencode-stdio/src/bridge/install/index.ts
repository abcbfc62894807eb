// The bootstrap's install step. It runs in the bootstrap directory, possibly several times at once:
// the framework has no lock. Only a complete installation ever appears as `runtime`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { lock } from 'proper-lockfile';
import { explainNoexec, isOnNoexecMount } from '../os/access.ts';
import { findMemoryShortage } from '../os/memory.ts';
import { tolerate } from '../os/system-error.ts';

const RUNTIME_DIR = 'runtime';
const LOCK_STALE_MS = 15_000;
const LOCK_RETRY_MS = 100;
const LOCK_TIMEOUT_MINUTES = 30;

export async function install(files: Record<string, string>): Promise<void> {
  if (fs.existsSync(RUNTIME_DIR)) return;
  const release = await takeLock();
  try {
    if (!fs.existsSync(RUNTIME_DIR)) await installRuntime(files);
  } finally {
    await release();
  }
}

/** The lock only saves downloads: two installs at once still leave one good `runtime`. */
async function takeLock(): Promise<() => Promise<void>> {
  let isLost = false;
  const retries = (LOCK_TIMEOUT_MINUTES * 60_000) / LOCK_RETRY_MS;
  const release = await lock('install', {
    realpath: false,
    stale: LOCK_STALE_MS,
    retries: { retries, factor: 1, minTimeout: LOCK_RETRY_MS },
    // Another installer takes the lock over if this one stalls, as in a sandbox that was paused.
    onCompromised: () => (isLost = true),
  }).catch((cause: unknown) => {
    throw new Error(
      `Could not get the lock on ${process.cwd()} within ${LOCK_TIMEOUT_MINUTES} minutes: ${String(cause)}`,
      { cause },
    );
  });
  return async () => (isLost ? undefined : release());
}

async function installRuntime(files: Record<string, string>): Promise<void> {
  const staging = fs.mkdtempSync('staging-');
  try {
    for (const [name, content] of Object.entries(files)) {
      fs.writeFileSync(join(staging, name), content);
    }
    const packageLock = files['package-lock.json'];
    if (packageLock !== undefined) {
      assertOpenCodeCanRun(staging);
      if (!copyEarlierInstall(staging, packageLock)) await installPackages(staging);
    }
    fs.chmodSync(staging, 0o755);
    tolerate(['ENOTEMPTY', 'EEXIST'], () => fs.renameSync(staging, RUNTIME_DIR));
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

/** The install runs OpenCode once, and its failure would look like one of the registry. */
function assertOpenCodeCanRun(dir: string): void {
  const probe = join(dir, 'probe');
  fs.writeFileSync(probe, '');
  fs.chmodSync(probe, 0o755);
  const obstacle = isOnNoexecMount(probe) ? explainNoexec(process.cwd()) : findMemoryShortage();
  fs.rmSync(probe);
  if (obstacle !== undefined) throw new Error(obstacle);
}

/** A sandbox that an earlier release made has the same OpenCode already, and may have no network. */
function copyEarlierInstall(dir: string, packageLock: string): boolean {
  const lockOf = (runtime: string): string | undefined =>
    tolerate(['ENOENT', 'ENOTDIR'], () =>
      fs.readFileSync(join(runtime, 'package-lock.json'), 'utf8'),
    );
  const earlier = fs
    .readdirSync('..')
    .map(name => join('..', name, RUNTIME_DIR))
    .find(runtime => lockOf(runtime) === packageLock);
  if (earlier === undefined) return false;
  fs.cpSync(join(earlier, 'node_modules'), join(dir, 'node_modules'), {
    recursive: true,
    verbatimSymlinks: true,
    mode: fs.constants.COPYFILE_FICLONE,
  });
  return true;
}

async function installPackages(dir: string): Promise<void> {
  const quiet = ['--no-audit', '--no-fund', '--no-update-notifier', '--loglevel=error'];
  // By itself, npm waits for over a minute on a registry that is down, and ten on a silent one.
  const brief = ['--fetch-retries=1', '--fetch-retry-mintimeout=1000', '--fetch-timeout=20000'];
  // The cache would hold a second copy of OpenCode for the life of the sandbox.
  await run(dir, 'npm', ['ci', '--ignore-scripts', '--cache=.npm', ...quiet, ...brief]);
  // This script picks the build for this CPU and C library, and links it as `bin/opencode.exe`.
  await run(dir, process.execPath, ['node_modules/opencode-ai/postinstall.mjs']);

  const modules = join(dir, 'node_modules');
  const builds = fs.readdirSync(modules).filter(name => /^opencode-(linux|darwin)/.test(name));
  for (const path of [join(dir, '.npm'), ...builds.map(name => join(modules, name))]) {
    fs.rmSync(path, { recursive: true, force: true });
  }
}

async function run(cwd: string, command: string, args: string[]): Promise<void> {
  const child = spawn(command, args, { cwd, stdio: ['ignore', 'ignore', 'pipe'] });
  const [stderr, [code]] = await Promise.all([
    text(child.stderr),
    once(child, 'exit') as Promise<unknown[]>,
  ]);
  if (code === 0) return;
  throw new Error(
    `Installing OpenCode failed: "${command} ${args[0]}" exited with ${String(code)}. The sandbox ` +
      `needs to reach an npm registry once; or install OpenCode in its image and set \`openCodePath\`.\n${stderr}`,
  );
}
