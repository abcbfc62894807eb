import { execFileSync, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { existsSync, mkdirSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createExecSandbox, isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { call, requireProgram } from '@ai-sdk/test-kit';
import { expect, it, onTestFinished } from 'vitest';
import { askAndDecide, createRig } from './rig.ts';

it(
  'installs the pinned OpenCode and ripgrep, and then needs no network',
  { timeout: 600_000 },
  async () => {
    const rig = await createRig({
      settings: { openCodePath: undefined },
      sandbox: { env: { npm_config_offline: 'false' } },
    });
    // The PATH of the session has what the relay needs, but neither rg nor npm.
    const bin = join(rig.temp, 'bin');
    mkdirSync(bin);
    symlinkSync(process.execPath, join(bin, 'node'));
    for (const tool of ['dd', 'env', 'mkfifo', 'mktemp', 'rm', 'sleep'])
      symlinkSync(execFileSync('which', [tool], { encoding: 'utf8' }).trim(), join(bin, tool));
    const spawn = options =>
      rig.sandbox.spawn({
        ...options,
        command: `export PATH='${bin}' npm_config_offline=true; ${options.command}`,
      });
    rig.write('src/needle.txt', 'a needle\n');
    rig.model.script(
      { toolCalls: [call('grep', { pattern: 'needle' }), call('glob', { pattern: '**/*.txt' })] },
      'Found.',
    );

    const session = await rig.open({ sandboxSession: { ...rig.sandbox.restricted(), spawn } });
    const turn = await rig.ask(session, 'Search');

    expect(turn.toolErrors).toEqual([]);
    expect(turn.results.map(({ output }) => output.output)).toEqual([
      expect.stringContaining('src/needle.txt'),
      expect.stringContaining('src/needle.txt'),
    ]);
    expect(readdirSync(join(rig.stateDir(), 'opencode/cache/opencode/bin'))).toEqual([]);
    expect(rig.processes('opencode')[0].command).toContain('/root/');
  },
);

it('finds a bridge that was bootstrapped under the home directory', async () => {
  const rig = await createRig({ ownSandbox: true });
  const home = (await rig.sandbox.run({ command: 'printf %s "$HOME"' })).stdout;
  const onSession = async () => {
    mkdirSync(join(home, '.ai-sdk-harness'));
    renameSync(
      join(rig.workspace, '.harness-bootstrap'),
      join(home, '.ai-sdk-harness/.harness-bootstrap'),
    );
  };
  rig.model.script('Hello.');

  const session = await rig.open(
    {},
    rig.createAgent({ sandboxConfig: { workDir: 'work', onSession } }),
  );

  expect(existsSync(join(rig.workspace, '.harness-bootstrap'))).toBe(false);
  expect((await rig.ask(session, 'Hi')).text).toBe('Hello.');
});

it('runs eight sessions that start together in one sandbox', { timeout: 300_000 }, async () => {
  const rig = await createRig({ ownSandbox: true });
  rig.model.otherwise(({ text }) => [...text.matchAll(/session-\d/g)].join());
  const ids = Array.from({ length: 8 }, (_, at) => `session-${at}`);

  const turns = await Promise.all(
    ids.map(async id => rig.ask(await rig.open({ sessionId: `s ${id.at(-1)}` }), id)),
  );

  expect(turns.map(turn => turn.text)).toEqual(ids);
  expect(rig.processes('daemon')).toHaveLength(8);
});

it('needs no more than Node 20 in the sandbox', async () => {
  // Node 20 comes through npx. As a dependency, it would become the `node` of this package's own scripts.
  const locate = [
    '--yes',
    '--silent',
    '--package=node@20.19.5',
    '--',
    'node',
    '-p',
    'process.execPath',
  ];
  const dir = dirname(execFileSync('npx', locate, { cwd: tmpdir(), encoding: 'utf8' }).trim());
  const rig = await createRig({
    uplink: 'files',
    settings: { modelTransport: 'host' },
    sandbox: { env: { PATH: dir + delimiter + process.env.PATH } },
    agent: { permissionMode: 'allow-reads' },
  });
  rig.model.script({ toolCalls: [call('bash', { command: 'node -v' })] }, 'Done.');

  const turn = await askAndDecide(rig, await rig.open(), 'Go');

  expect(turn.results[0].output.output).toMatch(/^v20\./);
  expect(turn.text).toBe('Done.');
});

it('gives the advice first when the registry is down, in a sandbox that forces colours', async () => {
  const registry = createServer((_request, response) => response.writeHead(503).end()).listen(
    0,
    '127.0.0.1',
  );
  onTestFinished(() => void registry.close());
  await once(registry, 'listening');
  const env = {
    FORCE_COLOR: '1',
    npm_config_offline: 'false',
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
  };
  const rig = await createRig({ settings: { openCodePath: undefined }, sandbox: { env } });

  const { message } = await rig.open().catch(error => error);

  expect(message.split('\n')[1]).toMatch(/^Installing OpenCode failed.*openCodePath/);
  expect(message).toContain('503');
});

it.each([
  ['before it installs OpenCode', { openCodePath: undefined }],
  ['before it starts an OpenCode that is installed', {}],
])('names too little memory %s', async (_name, settings) => {
  const limit = encodeURIComponent('process.constrainedMemory = () => 512 * 2 ** 20');
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${limit}` };
  const rig = await createRig({ settings, sandbox: { env } });

  await expect(
    rig.open().then(session => rig.agent.generate({ session, prompt: 'Hi' })),
  ).rejects.toThrow(/has 512 MB of memory.*at least 1 GB/);
});

it('names a noexec mount, and not the registry', async context => {
  requireProgram(context, 'unshare', spawnSync('unshare', ['-Urm', 'true']).status === 0);
  const remount =
    'mkdir -p "$0" && mount --bind "$0" "$0" && mount -o remount,bind,noexec "$0" && exec "$@"';
  const rig = await createRig({
    settings: { openCodePath: undefined },
    createProvider: ({ root, env }) =>
      createExecSandbox({ command: ['unshare', '-Urm', 'sh', '-c', remount, root], root, env }),
  });

  const { message } = await rig.open().catch(error => error);

  expect(message).toContain('mounted `noexec`');
  expect(message).not.toContain('registry');
});

it('runs under a read-only root, and gives commands a temporary directory', async context => {
  requireProgram(context, 'bubblewrap', await isBubblewrapAvailable());
  const rig = await createRig({
    createProvider({ root, env }) {
      mkdirSync(root);
      const mounts = ['--ro-bind', '/', '/', '--dev', '/dev', '--bind', root, root];
      return createExecSandbox({ command: ['bwrap', ...mounts], root, env });
    },
  });
  rig.model.script({ toolCalls: [call('bash', { command: 'mktemp && echo created' })] }, 'Done.');

  const turn = await rig.ask(await rig.open(), 'Go');

  expect(turn.results[0].output.output).toContain('created\n');
});

it('ends a command that hides its environment, once OpenCode is killed', async () => {
  const rig = await createRig({ ownSandbox: true });
  const session = await rig.open();
  rig.model.script(
    { toolCalls: [call('bash', { command: 'env -i sleep 300 >/dev/null 2>&1 & echo $!' })] },
    'Started.',
  );
  const pid = (await rig.ask(session, 'Go')).results[0].output.output.trim();
  const isRunning = () =>
    spawnSync('ps', ['-o', 'command=', '-p', pid], { encoding: 'utf8' }).stdout.includes(
      'sleep 300',
    );
  expect(isRunning()).toBe(true);

  process.kill(rig.processes('opencode')[0].pid, 'SIGKILL');

  await expect.poll(isRunning).toBe(false);
});
