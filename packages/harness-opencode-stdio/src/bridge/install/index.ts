// The bootstrap's install step. It runs in the bootstrap directory, possibly several times at once:
// the framework has no lock. Only a complete installation ever appears as `runtime`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { tolerate } from '../os/system-error.ts';

const RUNTIME_DIR = 'runtime';
const LOCK_DIR = 'install.lock';
const LOCK_STALE_MS = 15_000;

export async function install(files: Record<string, string>): Promise<void> {
  while (!fs.existsSync(RUNTIME_DIR)) {
    if (takeLock()) await installUnderLock(files);
    else await sleep(100);
  }
}

/** The lock only saves downloads. Two holders would still leave one good installation. */
function takeLock(): boolean {
  const held = fs.statSync(LOCK_DIR, { throwIfNoEntry: false });
  if (held && Date.now() - held.mtimeMs > LOCK_STALE_MS) releaseLock();
  return tolerate(['EEXIST'], () => (fs.mkdirSync(LOCK_DIR), true)) ?? false;
}

function releaseLock(): void {
  fs.rmSync(LOCK_DIR, { recursive: true, force: true });
}

async function installUnderLock(files: Record<string, string>): Promise<void> {
  const touch = (): void => fs.utimesSync(LOCK_DIR, new Date(), new Date());
  const keepAlive = setInterval(() => tolerate(['ENOENT'], touch), 1000);
  const staging = fs.mkdtempSync('staging-');
  try {
    for (const [name, content] of Object.entries(files)) {
      fs.writeFileSync(join(staging, name), content);
    }
    const lock = files['package-lock.json'];
    if (lock !== undefined && !copyEarlierInstall(staging, lock)) await installPackages(staging);
    fs.chmodSync(staging, 0o755);
    tolerate(['ENOTEMPTY', 'EEXIST'], () => fs.renameSync(staging, RUNTIME_DIR));
  } finally {
    clearInterval(keepAlive);
    fs.rmSync(staging, { recursive: true, force: true });
    releaseLock();
  }
}

/** A sandbox that an earlier release made has the same OpenCode already, and may have no network. */
function copyEarlierInstall(dir: string, lock: string): boolean {
  const lockOf = (runtime: string): string | undefined =>
    tolerate(['ENOENT', 'ENOTDIR'], () =>
      fs.readFileSync(join(runtime, 'package-lock.json'), 'utf8'),
    );
  const earlier = fs
    .readdirSync('..')
    .map(name => join('..', name, RUNTIME_DIR))
    .find(runtime => lockOf(runtime) === lock);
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
  // Picks the build for this CPU and C library, and links it as `bin/opencode.exe`.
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
