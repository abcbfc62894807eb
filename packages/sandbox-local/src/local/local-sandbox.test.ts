import { execFileSync } from 'node:child_process';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { HarnessAgent } from '@ai-sdk/harness/agent';
import type { Experimental_SandboxSession } from '@ai-sdk/provider-utils';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { createLocalSandbox, isBubblewrapAvailable, LocalSandboxError } from '../index.ts';
import { awkwardRoot, createTestSession, output, temporaryDirectory } from '../testing/helpers.ts';

const STUB_HARNESS = {
  harnessId: 'none',
  builtinTools: {},
  doStart: () => Promise.reject(new Error('Far enough')),
};

afterEach(() => vi.unstubAllEnvs());

describe.each(['none', 'bubblewrap'] as const)('isolation %s', isolation => {
  beforeEach(async context =>
    requireProgram(context, isolation, isolation === 'none' || (await isBubblewrapAvailable())),
  );

  it('edits a project in place, adds nothing to it and never deletes it', async () => {
    const root = await awkwardRoot();
    const onFirstCreate = vi.fn<(session: Experimental_SandboxSession) => Promise<void>>(
      async session => {
        await output(session, 'mkdir -p .harness-bootstrap/tool project');
      },
    );
    for (const name of ['first', 'second']) {
      const project = await temporaryDirectory();
      await writeFile(join(project, 'file'), name);
      const provider = createLocalSandbox({ isolation, root, project });
      const session = await createTestSession(provider, { identity: 'a', onFirstCreate });
      await session.run({ command: 'printf " edited" >> file', workingDirectory: 'project' });
      await session.destroy();
      expect(await readdir(project)).toEqual(['file']);
      expect(await readFile(join(project, 'file'), 'utf8')).toBe(`${name} edited`);
    }
    expect(onFirstCreate).toHaveBeenCalledTimes(1);
  });

  it('shows a registry password to the bootstrap only', async () => {
    vi.stubEnv('npm_config_registry', 'http://user:password@127.0.0.1/');
    const provider = createLocalSandbox({ isolation, root: await temporaryDirectory() });
    const session = await createTestSession(provider, {
      async onFirstCreate(first) {
        await output(first, 'test -n "$npm_config_registry"');
      },
    });
    expect(await output(session, 'env')).not.toContain('password');
  });
});

it('keeps sandboxes in the user’s cache directory by default', async () => {
  const cache = await temporaryDirectory();
  vi.stubEnv('XDG_CACHE_HOME', cache);
  const session = await createTestSession(createLocalSandbox({ isolation: 'none' }));
  expect(session.defaultWorkingDirectory).toContain(join(cache, 'ai-sdk-sandbox'));
});

it('refuses settings that it cannot honour', async () => {
  const directory = await temporaryDirectory();
  const create = (root: string, project: string) =>
    createLocalSandbox({ isolation: 'none', root, project }).createSession();

  for (const network of [false, 'public', { allow: ['example.com'] }])
    expect(() => createLocalSandbox({ isolation: 'none', network })).toThrow('cannot be enforced');
  expect(() => createLocalSandbox({ isolation: 'docker' as 'none' })).toThrow('"docker"');
  await expect(create(directory, join(directory, 'typo'))).rejects.toThrow('existing directory');
  await expect(create(join(directory, 'root'), directory)).rejects.toThrow('is inside `project`');
  expect(await readdir(directory)).toEqual([]);
});

it('names an unsupported platform', async () => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  onTestFinished(() => platform.mockRestore());
  const error = await createLocalSandbox()
    .createSession()
    .catch((thrown: unknown) => thrown);
  expect(LocalSandboxError.isInstance(error) && error.message).toContain('not on win32');
});

it.each([
  ['project', 'Far enough'],
  ['project/app', 'Far enough'],
  [undefined, "workDir: 'project'"],
  ['stored', 'Far enough'],
])(
  'with a project, starts an agent whose workDir is %s or names the cure',
  async (workDir, end) => {
    const sandbox = createLocalSandbox({
      isolation: 'none',
      root: await temporaryDirectory(),
      project: await temporaryDirectory(),
    });
    const sandboxSession = await createTestSession(sandbox);
    await output(sandboxSession, 'mkdir stored');
    const agent = new HarnessAgent({ harness: STUB_HARNESS, sandboxConfig: { workDir } });
    await expect(agent.createSession({ sandboxSession })).rejects.toThrow(end);
  },
);

/** A harness whose install adds a line to `log`. */
const createLoggingHarness = (log: string): typeof STUB_HARNESS => ({
  ...STUB_HARNESS,
  getBootstrap: async () => ({
    harnessId: 'none',
    bootstrapDir: '.harness-bootstrap/none',
    files: [],
    commands: [{ command: `echo installed >> ${log}` }],
  }),
});

it('installs a harness once for agents with different work directories', async () => {
  const log = join(await temporaryDirectory(), 'installs');
  const harness = createLoggingHarness(log);
  const root = await temporaryDirectory();
  const sandbox = createLocalSandbox({ isolation: 'none', root });
  for (const workDir of ['one', 'two']) {
    const agent = new HarnessAgent({ harness, sandbox, sandboxConfig: { workDir } });
    await expect(agent.createSession()).rejects.toThrow('Far enough');
  }
  expect(await readdir(join(root, sandbox.providerId, 'bootstraps'))).toHaveLength(2);
  expect(await readFile(log, 'utf8')).toBe('installed\n');
});

it('installs a harness once for all the sessions that are handed to an agent', async () => {
  const log = join(await temporaryDirectory(), 'installs');
  const harness = createLoggingHarness(log);
  const sandbox = createLocalSandbox({ isolation: 'none', root: await temporaryDirectory() });
  for (const sessionId of ['a', 'b']) {
    const sandboxSession = await createTestSession(sandbox, { sessionId, harness });
    await expect(new HarnessAgent({ harness }).createSession({ sandboxSession })).rejects.toThrow(
      'Far enough',
    );
  }
  expect(await readFile(log, 'utf8')).toBe('installed\n');
});

it('says so when the host has no file descriptors left', async () => {
  const script = `
    const { createLocalSandbox } = await import(${JSON.stringify(join(import.meta.dirname, '../index.ts'))});
    const provider = createLocalSandbox({ isolation: 'none', root: process.argv[1] });
    const session = await provider.createSession();
    try { for (;;) fs.openSync('/dev/null') } catch {}
    for (const call of [() => session.run({ command: ':' }), () => provider.createSession(), () => createLocalSandbox({ root: process.argv[1] }).createSession()]) {
      await call().catch(error => fs.writeSync(1, error.name + ' ' + /ulimit/.test(error.message) + ';'));
    }`;
  const node = [process.execPath, '--no-warnings', '-e', script, await temporaryDirectory()];
  const printed = execFileSync('sh', ['-c', 'ulimit -n 400; exec "$@"', 'sh', ...node], {
    encoding: 'utf8',
  });
  expect(printed).toBe('AI_LocalSandboxError true;'.repeat(3));
});
