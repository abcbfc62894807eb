import { readdir, symlink } from 'node:fs/promises';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { requireProgram } from '../../../test-kit/src/require-program.ts';
import { isSshServerAvailable, startSshServer } from '../../../test-kit/src/ssh-server.ts';
import { createExecSandbox } from '../index.ts';
import {
  createSleeper,
  createTestSession,
  output,
  temporaryDirectory,
} from '../testing/helpers.ts';

it('refuses an empty command', () => {
  expect(() => createExecSandbox({ command: [] })).toThrow('`command` must be an array');
});

it('says why the prefix failed', async () => {
  await expect(createExecSandbox({ command: ['no-such-program'] }).createSession()).rejects.toThrow(
    '"no-such-program" could not be run',
  );
  const command = ['sh', '-c', 'echo No such container >&2; exit 1'];
  await expect(createExecSandbox({ command }).createSession()).rejects.toThrow(
    'exited with code 1: No such container',
  );
});

it('keeps a login banner out of outputs and files', async () => {
  const command = ['sh', '-c', 'printf Welcome; echo warning >&2; exec "$@"', 'login'];
  const root = await temporaryDirectory();
  const session = await createTestSession(createExecSandbox({ command, root }));
  expect(await session.run({ command: 'printf hi | tee file' })).toEqual({
    exitCode: 0,
    stdout: 'hi',
    stderr: '',
  });
  expect(await session.readTextFile({ path: 'file' })).toBe('hi');
});

it('finds the default and a relative root on the other side', async () => {
  const home = await temporaryDirectory();
  const command = ['sh', '-c', 'cd "$0"; unset XDG_CACHE_HOME; HOME=$0 exec "$@"', home];
  const byDefault = await createTestSession(createExecSandbox({ command }));
  expect(byDefault.defaultWorkingDirectory).toContain(`${home}/.cache/ai-sdk-sandbox/`);
  const relative = await createTestSession(createExecSandbox({ command, root: '-boxes' }));
  expect(relative.defaultWorkingDirectory).toContain(`${home}/-boxes/`);
});

it('works where sh is bash and there is neither setsid nor flock, as on macOS', async () => {
  const bin = await temporaryDirectory();
  const locate = (name: string) => execFileSync('which', [name]).toString().trim();
  const tools = 'awk cat cp cut env grep ln mkdir mv perl ps rm sed sleep'.split(' ');
  for (const tool of tools) await symlink(locate(tool), join(bin, tool));
  await symlink(locate('bash'), join(bin, 'sh'));
  const provider = createExecSandbox({
    command: ['env', '-i', `PATH=${bin}`],
    root: await temporaryDirectory(),
  });
  const session = await createTestSession(provider, {
    identity: 'a',
    onFirstCreate: async first => first.writeTextFile({ path: 'seed', content: 'seed' }),
  });
  expect(await output(session, 'cat seed')).toBe('seed');

  const worker = createSleeper();
  const child = await session.spawn({ command: `${worker.command} & wait` });
  await expect.poll(worker.isRunning).toBe(true);
  await child.kill();
  expect(await child.wait()).toEqual({ exitCode: 137 });
  await expect.poll(worker.isRunning).toBe(false);
});

it('clears away a bootstrap whose host vanished', async () => {
  const root = await temporaryDirectory();
  const provider = createExecSandbox({ command: ['env'], root });
  const daemon = createSleeper();
  const script = `
    import { createExecSandbox } from ${JSON.stringify(import.meta.resolve('../index.ts'))};
    await createExecSandbox({ command: ['env'], root: process.argv[1] }).createSession({
      identity: 'a',
      onFirstCreate: session => session.run({ command: process.argv[2] }).then(() => process.exit()),
    });`;
  execFileSync(process.execPath, [
    '--experimental-strip-types',
    '--input-type=module',
    `--eval=${script}`,
    root,
    daemon.detachedCommand,
  ]);
  expect(await daemon.isRunning()).toBe(true);

  await createTestSession(provider, { identity: 'a', onFirstCreate: () => Promise.resolve() });
  expect(await daemon.isRunning()).toBe(false);
  expect((await readdir(join(root, 'exec/bootstraps'))).join()).not.toContain('draft');
});

describe('a dropped SSH connection', () => {
  beforeEach(context => requireProgram(context, 'OpenSSH', isSshServerAvailable()));

  async function connect() {
    const server = await startSshServer();
    onTestFinished(() => server.stop());
    const root = await temporaryDirectory();
    const session = await createTestSession(createExecSandbox({ command: server.command, root }));
    return { server, session };
  }

  it('is not taken for an exit, and leaves the sandbox and kill() usable', async () => {
    const { server, session } = await connect();
    const [daemon, worker] = [createSleeper(), createSleeper()];
    const child = await session.spawn({ command: `${daemon.detachedCommand}; ${worker.command}` });
    await expect.poll(worker.isRunning).toBe(true);

    server.dropConnections();
    await expect(child.wait()).rejects.toMatchObject({ code: 'connection-lost' });
    expect(await output(session, 'echo back')).toBe('back\n');
    await child.kill();
    await expect.poll(worker.isRunning).toBe(false);
    expect(await daemon.isRunning()).toBe(true);
  });

  it('fails a read instead of shortening the file', async () => {
    const { server, session } = await connect();
    const stream = await session.readFile({ path: '/dev/zero' });
    server.dropConnections();
    await expect(buffer(stream!)).rejects.toMatchObject({ code: 'connection-lost' });
  });
});
