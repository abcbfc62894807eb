import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createHostedService } from '../../../test-kit/src/hosted-service.ts';
import { findProcesses, killProcesses, RUN_VARIABLE } from '../../../test-kit/src/processes.ts';
import { createSandboxSession } from '../index.ts';
import { AWKWARD_TEXT, commandCases, stdinCases } from '../testing/command-cases.ts';
import { fileCases } from '../testing/file-cases.ts';
import { createSleeper, output, temporaryDirectory } from '../testing/helpers.ts';

async function open(alter = (exec, options) => exec(options), settings = {}) {
  const [cwd, run] = [await temporaryDirectory(), randomUUID()];
  onTestFinished(() => void killProcesses(run));
  const { exec, writeFile } = createHostedService({
    cwd,
    env: { [RUN_VARIABLE]: run },
    echoesStdin: true,
  });
  const session = createSandboxSession({
    exec: options => alter(exec, options),
    writeFile,
    ...settings,
  });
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

it('writes no file for a large input, which may hold a key', async () => {
  const writeFile = vi.fn<() => void>();
  const child = await (
    await open(undefined, { writeFile })
  ).spawn({ command: 'wc -c', stdin: true });
  await new Blob([Buffer.alloc(700_001)]).stream().pipeTo(child.stdin);
  expect(Number(await text(child.stdout))).toBe(700_001);
  expect(writeFile).not.toHaveBeenCalled();
});

it('prints no line so long that a shared log could mix it with another', async () => {
  let printed = '';
  const session = await open((exec, options) =>
    exec({ ...options, onStdout: chunk => ((printed += chunk), options.onStdout(chunk)) }),
  );
  expect(await output(session, 'head -c 200000 /dev/zero')).toHaveLength(200_000);
  expect(Math.max(...printed.split('\n').map(line => line.length))).toBeLessThan(1000);
});

describe('a service that takes no variables', () => {
  const settings = { sendsEnvOnStdin: true };

  it('gets them over stdin, ahead of the input', async () => {
    const given = [];
    const session = await open(
      (exec, options) => (given.push(JSON.stringify(options)), exec(options)),
      settings,
    );
    const env = { VALUE: `hunter2 ${AWKWARD_TEXT}`.repeat(200) };
    const child = await session.spawn({ command: 'printf %s "$VALUE"; cat', env, stdin: true });
    await new Blob(['input']).stream().pipeTo(child.stdin);
    expect(await text(child.stdout)).toBe(`${env.VALUE}input`);
    expect(given.join()).not.toContain('hunter2');
  });

  it('is refused if it has no stdin either', async () => {
    const session = await open(withoutStdin, settings);
    await expect(session.run({ command: ':', env: { A: 'b' } })).rejects.toThrow(
      '`sendsEnvOnStdin` needs',
    );
  });
});

it('offers request transformations only where the service does', async () => {
  const addRequestTransformations = vi.fn<() => void>();
  expect(await open(undefined, { addRequestTransformations })).toMatchObject({
    addRequestTransformations,
  });
  expect(await open()).not.toHaveProperty('addRequestTransformations');
  await expect(open(undefined, { addRequestTransformations: [] })).rejects.toThrow(
    '`addRequestTransformations` to be a function',
  );
});

it('stops waiting for an upload on abort', async () => {
  const [controller, reason] = [new AbortController(), new Error('enough')];
  const writeFile = () => (controller.abort(reason), Promise.withResolvers().promise);
  const session = await open(undefined, { writeFile });
  await expect(
    session.writeTextFile({ path: '/file', content: '', abortSignal: controller.signal }),
  ).rejects.toBe(reason);
});

it('leaves no process behind a command whose stdin stays open', async () => {
  const session = await open();
  const child = await session.spawn({ command: 'echo done', stdin: true });
  expect(await text(child.stdout)).toBe('done\n');
  expect(await child.wait()).toEqual({ exitCode: 0 });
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

it("gives the service's own error", async () => {
  const cause = new Error('Sandbox not found');
  await expect(
    (await open(() => Promise.reject(cause))).run({ command: ':' }),
  ).rejects.toMatchObject({ code: 'unavailable', cause });
});

it('names the tool that the image lacks', async () => {
  await expect((await open()).run({ command: ':', env: { PATH: '/nowhere' } })).rejects.toThrow(
    'base64 is not installed',
  );
});
