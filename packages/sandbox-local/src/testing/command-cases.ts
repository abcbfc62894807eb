import { randomBytes, randomUUID } from 'node:crypto';
import { buffer, text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import type { LocalSandboxSession } from '../index.ts';
import { commandLines, createSleeper, digestOf, output } from './helpers.ts';

export const AWKWARD_TEXT = `-n it's "작업" $HOME \`id\` $(id) \\ * ; %s\nsecond line `;

export function commandCases(createSession: () => Promise<LocalSandboxSession>): void {
  it('gives the exit code and both outputs exactly', async () => {
    const session = await createSession();
    for (const exitCode of [0, 3, 255]) {
      const command = `printf out; printf err >&2; exit ${exitCode}`;
      expect(await session.run({ command })).toEqual({ exitCode, stdout: 'out', stderr: 'err' });
    }
  });

  it('lets a command open its streams by their paths', async () => {
    const command = 'echo out > /dev/stdout; echo err > /dev/stderr; cat /dev/stdin';
    expect(await (await createSession()).run({ command })).toEqual({
      exitCode: 0,
      stdout: 'out\n',
      stderr: 'err\n',
    });
  });

  it('keeps variables and directories as text', async () => {
    const session = await createSession();
    const env = { VALUE: AWKWARD_TEXT };
    await session.run({ command: 'mkdir -- "$VALUE"', env });
    const { stdout } = await session.run({
      command: 'printf "%s|%s" "$VALUE" "$PWD"',
      workingDirectory: AWKWARD_TEXT,
      env,
    });
    expect(stdout).toBe(`${AWKWARD_TEXT}|${session.defaultWorkingDirectory}/${AWKWARD_TEXT}`);
  });

  it('refuses what a shell cannot carry, and a missing directory', async () => {
    const session = await createSession();
    await expect(session.run({ command: ':', env: { 'A;b': '' } })).rejects.toThrow('"A;b"');
    await expect(session.run({ command: ':', env: { A: '\0' } })).rejects.toThrow('NUL');
    await expect(session.run({ command: ':', workingDirectory: 'nowhere' })).rejects.toThrow(
      'nowhere',
    );
  });

  it('keeps variables off every command line', async () => {
    const session = await createSession();
    const sleeper = createSleeper();
    const secret = randomUUID();
    await session.spawn({ command: sleeper.command, env: { SECRET: secret } });
    await expect.poll(sleeper.isRunning).toBe(true);
    expect((await commandLines()).join('\n')).not.toContain(secret);
  });

  it('gives EOF to a process that did not ask for stdin', async () => {
    const child = await (await createSession()).spawn({ command: 'cat; echo done' });
    expect(child).not.toHaveProperty('stdin');
    expect(await text(child.stdout)).toBe('done\n');
  });

  it('does not wait for a background child that holds stdout', async () => {
    const sleeper = createSleeper();
    expect(await output(await createSession(), `${sleeper.command} & echo left`)).toBe('left\n');
    await expect.poll(sleeper.isRunning).toBe(true);
  });

  it('reports the exit of a process that shut its stdout down', async () => {
    const command = `node -e 'process.stdout.end("bye"); process.exitCode = 4'`;
    const result = await (await createSession()).run({ command });
    expect(result).toEqual({ exitCode: 4, stdout: 'bye', stderr: '' });
  });

  it('kills a process and its children, but not a daemon it detached', async () => {
    const [daemon, worker] = [createSleeper(), createSleeper()];
    const session = await createSession();
    const child = await session.spawn({
      command: `${daemon.detachedCommand}; ${worker.command} & yes`,
    });
    await expect.poll(worker.isRunning).toBe(true);
    await child.kill();
    await child.kill();
    expect(await child.wait()).toEqual({ exitCode: 137 });
    await expect.poll(worker.isRunning).toBe(false);
    expect(await daemon.isRunning()).toBe(true);
  });

  it('kills on abort and rejects with the reason', async () => {
    const session = await createSession();
    const sleeper = createSleeper();
    const controller = new AbortController();
    const options = { command: sleeper.command, abortSignal: controller.signal };
    const child = await session.spawn(options);
    await expect.poll(sleeper.isRunning).toBe(true);
    const reason = new Error('enough');
    controller.abort(reason);
    await expect(child.wait()).rejects.toBe(reason);
    await expect.poll(sleeper.isRunning).toBe(false);
    await expect(session.run(options)).rejects.toBe(reason);
  });
}

export function stdinCases(createSession: () => Promise<LocalSandboxSession>): void {
  it('converses over stdin, in binary', async () => {
    const child = await (await createSession()).spawn({ command: 'cat', stdin: true });
    const writer = child.stdin.getWriter();
    const reader = child.stdout.getReader();
    await writer.write(Buffer.from('ping'));
    expect((await reader.read()).value).toEqual(new TextEncoder().encode('ping'));
    reader.releaseLock();

    const bytes = randomBytes(3_000_000);
    const [echoed] = await Promise.all([buffer(child.stdout), writer.write(bytes), writer.close()]);
    expect(digestOf(echoed)).toBe(digestOf(bytes));
    expect(await child.wait()).toEqual({ exitCode: 0 });
  });

  it('lets a command read its input from /dev/stdin', async () => {
    const child = await (await createSession()).spawn({ command: 'cat /dev/stdin', stdin: true });
    await new Blob(['input']).stream().pipeTo(child.stdin);
    expect(await text(child.stdout)).toBe('input');
  });

  it('rejects a write to a process that has ended', async () => {
    const child = await (await createSession()).spawn({ command: ':', stdin: true });
    await child.wait();
    await expect(child.stdin.getWriter().write(Buffer.from('late'))).rejects.toThrow(/./);
  });
}

/** These cases need a sandbox with its own directory and with backpressure, which a hosted one lacks. */
export function directoryCases(createSession: () => Promise<LocalSandboxSession>): void {
  it('has its own HOME and none of the host’s secrets', async () => {
    const session = await createSession();
    expect(await output(session, 'cd && pwd')).toBe(
      `${session.defaultWorkingDirectory.replace(/workspace$/, 'home')}\n`,
    );
    const environment = await output(session, 'env');
    expect(environment).toContain('FROM_SETTINGS=yes');
    expect(environment).not.toContain('HOST_SECRET');
  });

  it('holds a process back until its output is read', async () => {
    const session = await createSession();
    const produce = 'head -c 30000000 /dev/zero';
    const child = await session.spawn({ command: `${produce}; touch finished` });
    // This process starts later and has twice the work, so it ends first only if the other is blocked.
    const rival = await session.spawn({ command: `${produce}; ${produce}` });
    await rival.stdout.pipeTo(new WritableStream());
    expect(await session.readTextFile({ path: 'finished' })).toBeNull();
    expect((await buffer(child.stdout)).length).toBe(30_000_000);
    expect(await session.readTextFile({ path: 'finished' })).toBe('');
  });

  it('fails a write without waiting for a source that has stalled', async () => {
    const content = new ReadableStream();
    await expect((await createSession()).writeFile({ path: '.', content })).rejects.toThrow(
      'write "."',
    );
  });
}
