// Installs and builds the workspace. It runs before anything is installed, on Node 20 with only npm.
// With `--command-line` it leaves out the web app, the hosted sandboxes' SDKs and the checkers.
// Stdin and stdout belong to the command that follows it, so it touches neither.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const STAMP = join(ROOT, 'node_modules/.installed-lockfile');
const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const CLEAR_LINE = '\r\u001B[K';

const read = name => readFileSync(join(ROOT, name), 'utf8');
const env = {
  ...process.env,
  PATH: [join(ROOT, 'node_modules/.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
  TURBO_NO_UPDATE_NOTIFIER: '1',
};

/** Shows `label` until the function that it returns is called. */
function showProgress(label) {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') {
    process.stderr.write(`${label}\n`);
    return () => undefined;
  }
  let frame = 0;
  const timer = setInterval(() => {
    const seconds = Math.floor(process.uptime());
    process.stderr.write(`${CLEAR_LINE}${FRAMES[frame++ % FRAMES.length]} ${label} ${seconds}s`);
  }, 80);
  return () => {
    clearInterval(timer);
    process.stderr.write(CLEAR_LINE);
  };
}

/** Gives whether `command` succeeded. Its output is shown only if it did not. */
async function run(label, command) {
  const hideProgress = showProgress(label);
  const child = spawn(command, { cwd: ROOT, env, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', chunk => output.push(chunk));
  const [code, signal] = await once(child, 'close').finally(hideProgress);
  if (code === 0) return true;
  process.stderr.write(Buffer.concat(output));
  process.stderr.write(
    `\n\`${command}\` failed (${signal ?? `exit code ${code}`}). Fix the cause above and run this again.\n`,
  );
  return false;
}

/** Gives `'all'` or `'command-line'`, whichever is then installed, or `undefined` if that failed. */
async function install(wanted) {
  // The platform counts because the install picks binaries for it.
  const hash = createHash('sha256')
    .update([process.platform, process.arch, read('pnpm-lock.yaml')].join('\n'))
    .digest('hex');
  const [installedHash, installed] = existsSync(STAMP)
    ? readFileSync(STAMP, 'utf8').split(' ')
    : [];
  if (installedHash === hash && [wanted, 'all'].includes(installed)) return installed;

  rmSync(STAMP, { force: true });
  // While pnpm has this record of an earlier install, it does not hoist what it adds.
  rmSync(join(ROOT, 'node_modules/.modules.yaml'), { force: true });
  const { packageManager } = JSON.parse(read('package.json'));
  const scope = installed === 'all' ? 'all' : wanted;
  const filter = scope === 'all' ? '' : ' --filter ai-functions...';
  // pnpm would otherwise ask before it replaces a node_modules that npm made.
  const command = `npx -y ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false${filter}`;
  if (!(await run('Installing dependencies', command))) return undefined;
  writeFileSync(STAMP, `${hash} ${scope}`);
  return scope;
}

function isBuilt(name) {
  const changedAt = path =>
    statSync(join(ROOT, 'packages', name, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const builtAt = changedAt('dist/index.js');
  const sources = readdirSync(join(ROOT, 'packages', name, 'src'), { recursive: true });
  return sources.every(path => changedAt(join('src', path)) < builtAt);
}

async function build(scope) {
  if (scope === 'all') return run('Building', 'pnpm build');
  return (
    ['sandbox-local', 'harness-opencode-stdio'].every(isBuilt) ||
    run('Building', 'pnpm run prepare')
  );
}

const scope = await install(process.argv.includes('--command-line') ? 'command-line' : 'all');
process.exitCode = scope && (await build(scope)) ? 0 : 1;
