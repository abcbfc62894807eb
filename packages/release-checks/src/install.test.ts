import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import {
  call,
  findProcesses,
  INSTALLED_OPENCODE,
  offlineEnvironment,
  startScriptedModel,
  testEnvironment,
} from '@ai-sdk/test-kit';
import { build } from 'esbuild';
import { beforeAll, expect, it, onTestFinished } from 'vitest';

const checkout = resolve(import.meta.dirname, '../../..');
// pnpm passes its own settings on in these, and a user's shell has none of them.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache|cafile))|pnpm_|NODE_PATH)/i.test(name),
  ),
);
const exec = async (cwd, file, ...args) =>
  (await promisify(execFile)(file, args, { cwd, env, maxBuffer: Infinity })).stdout;

function emptyDirectory() {
  const dir = mkdtempSync(join(tmpdir(), 'user-project-'));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return dir;
}

const readme = readFileSync(join(checkout, 'README.md'), 'utf8');
const MANAGERS = { 'npm 11': 'npx -y npm@11.19.1', 'npm 12': 'npx -y npm@12.2.3', pnpm: 'pnpm' };

/** Runs the README's own install line that begins with `start`, so that it cannot go stale. */
async function createProject({
  manager,
  start,
  adapter = '@ai-sdk/harness-opencode-stdio',
  sandboxes = '@ai-sdk/sandbox-local',
}) {
  const dir = emptyDirectory();
  writeFileSync(join(dir, 'package.json'), '{ "type": "module" }');
  const line = readme.split('\n').find(text => text.startsWith(start));
  await exec(
    dir,
    'sh',
    '-c',
    line.replace(/^p?npm/, MANAGERS[manager]).replaceAll('<clone>', '"$0"'),
    checkout,
  );
  writeFileSync(
    join(dir, 'check.ts'),
    `import { HarnessAgent } from '@ai-sdk/harness/agent';
     import { openCodeStdio } from '${adapter}';
     import { createLocalSandbox } from '${sandboxes}';
     import { tool } from 'ai';
     import { z } from 'zod';
     const tools = { echo: tool({ inputSchema: z.object({ text: z.string() }), execute: ({ text }) => text }) };
     export const agent = new HarnessAgent({ harness: openCodeStdio, sandbox: createLocalSandbox(), tools });`,
  );
  await exec(
    dir,
    'tsc',
    '--noEmit',
    '--strict',
    '--skipLibCheck',
    '--module',
    'nodenext',
    'check.ts',
  );
  writeFileSync(
    join(dir, 'main.js'),
    `import { HarnessAgent } from '@ai-sdk/harness/agent';
     import { createOpenCodeStdio } from '${adapter}';
     import { createLocalSandbox } from '${sandboxes}';
     const { settings, sandbox } = JSON.parse(process.argv[2]);
     const agent = new HarnessAgent({ harness: createOpenCodeStdio(settings), sandbox: createLocalSandbox(sandbox) });
     agent.createSession().then(async session => {
       const { text, toolResults } = await agent.generate({ session, prompt: 'Go' });
       await session.destroy();
       console.log(toolResults[0].output.output + text);
     });`,
  );
  return dir;
}

async function runTurn(cwd, script) {
  const model = await startScriptedModel();
  onTestFinished(() => model.stop());
  model.script({ toolCalls: [call('bash', { command: 'echo $((6 * 7))' })] }, 'It works.');
  const run = randomUUID();
  const job = {
    settings: { auth: model.env, openCodePath: INSTALLED_OPENCODE.path },
    sandbox: {
      isolation: 'none',
      root: emptyDirectory(),
      env: { ...offlineEnvironment(), ...testEnvironment(run) },
    },
  };
  const output = await exec(cwd, process.execPath, script, JSON.stringify(job));
  return { output, left: findProcesses(run) };
}

const WORKS = { output: '42\nIt works.\n', left: [] };

beforeAll(async () => {
  rmSync(join(checkout, 'dist'), { recursive: true, force: true });
  await exec(checkout, 'npm', 'run', 'pack');
}, 300_000);

it.each([
  ['npm 12', 'npm install -E <clone>'],
  ['pnpm', 'pnpm add'],
])('runs a turn from the tarballs, installed by %s', async (manager, start) => {
  expect(await runTurn(await createProject({ manager, start }), 'main.js')).toEqual(WORKS);
});

it('runs a turn from the tarballs, installed by npm 11, and again bundled into one file', async () => {
  const project = await createProject({ manager: 'npm 11', start: 'npm install -E <clone>' });
  expect(await runTurn(project, 'main.js')).toEqual(WORKS);

  const elsewhere = emptyDirectory();
  const bundle = {
    entryPoints: [join(project, 'main.js')],
    bundle: true,
    minify: true,
    platform: 'node',
  };
  await build({ ...bundle, format: 'cjs', outfile: join(elsewhere, 'host.cjs') });
  // Any ES module bundle of CommonJS dependencies needs this, the AI SDK's own included.
  const banner = {
    js: "import { createRequire as r } from 'node:module'; const require = r(import.meta.url);",
  };
  await build({ ...bundle, format: 'esm', banner, outfile: join(elsewhere, 'host.mjs') });
  rmSync(project, { recursive: true });
  mkdirSync(join(elsewhere, 'empty'));
  for (const script of ['../host.cjs', '../host.mjs']) {
    expect(await runTurn(join(elsewhere, 'empty'), script)).toEqual(WORKS);
  }
});

it('runs a turn from a git install of the last commit', async context => {
  context.skip(!existsSync(join(checkout, '.git')), 'this is not a git checkout');
  const project = await createProject({
    manager: 'npm 12',
    start: 'npm install -E --allow-git',
    adapter: 'harness-opencode-stdio',
    sandboxes: 'harness-opencode-stdio/sandbox-local',
  });
  expect(await runTurn(project, 'main.js')).toEqual(WORKS);
  expect(
    existsSync(
      join(project, 'node_modules/harness-opencode-stdio/packages/sandbox-local/dist/index.d.ts'),
    ),
  ).toBe(true);
});
