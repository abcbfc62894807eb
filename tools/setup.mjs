// Installs and builds the workspace. It runs before anything is installed, on Node 20 with only npm.
// Stdin and stdout belong to the command that follows it, so it touches neither.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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

async function install() {
  // The platform counts because the install picks binaries for it.
  const wanted = createHash('sha256')
    .update([process.platform, process.arch, read('pnpm-lock.yaml')].join('\n'))
    .digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === wanted) return true;

  rmSync(STAMP, { force: true });
  const { packageManager } = JSON.parse(read('package.json'));
  // pnpm would otherwise ask before it replaces a node_modules that npm made.
  const command = `npx -y ${packageManager} install --frozen-lockfile --config.confirmModulesPurge=false`;
  if (!(await run('Installing dependencies', command))) return false;
  writeFileSync(STAMP, wanted);
  return true;
}

process.exitCode = (await install()) && (await run('Building', 'pnpm build')) ? 0 : 1;
