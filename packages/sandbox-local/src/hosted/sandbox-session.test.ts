import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createHostedService } from '../../../test-kit/src/hosted-service.ts';
import { findProcesses, killProcesses, RUN_VARIABLE } from '../../../test-kit/src/processes.ts';
import { createSandboxSession } from '../index.ts';
import { commandCases, stdinCases } from '../testing/command-cases.ts';
import { fileCases } from '../testing/file-cases.ts';
import { createSleeper, temporaryDirectory } from '../testing/helpers.ts';

async function open(alter = (exec, options) => exec(options)) {
  const [cwd, run] = [await temporaryDirectory(), randomUUID()];
  onTestFinished(() => void killProcesses(run));
  const { exec, writeFile } = createHostedService({
    cwd,
    env: { [RUN_VARIABLE]: run },
    echoesStdin: true,
  });
  const session = createSandboxSession({ exec: options => alter(exec, options), writeFile });
  return { ...session, defaultWorkingDirectory: cwd, processes: () => findProcesses(run) };
}

const withoutStdin = async (exec, options) => ({ ...(await exec(options)), write: undefined });

describe('a service with stdin', () => {
  commandCases(open);
  stdinCases(open);
  fileCases(open);
});

describe('a service without stdin, which gives bytes', () => {
  const create = () =>
    open((exec, options) =>
      withoutStdin(exec, { ...options, onStdout: chunk => options.onStdout(Buffer.from(chunk)) }),
    );
  commandCases(create);
  fileCases(create);
});

it('refuses stdin where there is none, before the command runs', async () => {
  const session = await open(withoutStdin);
  await expect(session.spawn({ command: 'touch ran', stdin: true })).rejects.toThrow('no `write`');
  expect(await session.readTextFile({ path: 'ran' })).toBeNull();
});

it('keeps text whole when the service decodes every byte by itself', async () => {
  const session = await open((exec, options) =>
    exec({
      ...options,
      onStdout: chunk =>
        Buffer.from(chunk).forEach(byte => options.onStdout(Buffer.of(byte).toString())),
    }),
  );
  expect((await session.run({ command: 'printf 작업' })).stdout).toBe('작업');
});

it('leaves no process behind a command whose stdin stays open', async () => {
  const session = await open();
  const child = await session.spawn({ command: 'echo done', stdin: true });
  expect([await text(child.stdout), await child.wait()]).toEqual(['done\n', { exitCode: 0 }]);
  await expect.poll(session.processes).toEqual([]);
});

it.each([
  ['ends the stream with code 0', cut => cut.resolve({ exitCode: 0 })],
  ['times the command out', cut => cut.reject(new Error('deadline exceeded'))],
])('reports a lost command, and still kills it, when the service %s', async (_name, harm) => {
  const cuts = [];
  const session = await open(async (exec, options) => {
    const [child, cut] = [await exec(options), Promise.withResolvers()];
    cuts.push(cut);
    return { ...child, wait: () => Promise.race([child.wait(), cut.promise]) };
  });
  const sleeper = createSleeper();
  const child = await session.spawn({ command: sleeper.command });
  await expect.poll(sleeper.isRunning).toBe(true);

  harm(cuts[0]);

  await expect(child.wait()).rejects.toMatchObject({ code: 'connection-lost' });
  await child.kill();
  await expect.poll(sleeper.isRunning).toBe(false);
});

it('fails rather than give output that the service damaged', async () => {
  const session = await open((exec, options) =>
    exec({ ...options, onStdout: chunk => options.onStdout(chunk.replace(/A{20}/, 'noise')) }),
  );
  await expect(session.run({ command: 'head -c 999 /dev/zero' })).rejects.toThrow(
    'damaged its output',
  );
});

it("gives the service's own error, or the tool that its image lacks", async () => {
  const cause = new Error('Sandbox not found');
  await expect(
    (await open(() => Promise.reject(cause))).run({ command: ':' }),
  ).rejects.toMatchObject({ code: 'unavailable', cause });
  await expect((await open()).run({ command: ':', env: { PATH: '/nowhere' } })).rejects.toThrow(
    'base64 is not installed',
  );
});
