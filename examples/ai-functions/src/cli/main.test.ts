import { globSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { expect, it } from 'vitest';
import { onSeeing, useTool } from '../lib/replies.ts';
import { createCliRig } from '../testing/cli-rig.ts';

it('runs the demo unattended, with no key and a stdin that never ends', async context => {
  const { code, stdout, stderr } = await (await createCliRig(context)).start([], {}, null).done;

  expect(code, `It wrote:\n${stderr}`).toBe(0);
  expect(stderr).toMatch(/Model: +scripted/);
  expect(stderr).toContain(`Isolation: ${(await isBubblewrapAvailable()) ? 'bubblewrap' : 'none'}`);
  expect(stderr).toMatch(
    /exit code 1.*\+ {2}return a \+ b.*pass 1.*Total: 50 tokens in, 25 out. Context: 0% full \(15 of 200,000\)\n$/s,
  );
  expect(stdout).toMatch(/the test passes\.\n$/);
  expect(stdout + stderr).not.toContain('\u001B');
});

// Where bubblewrap does not work, the rig passes --allow-unconfined to every run.
it.runIf(await isBubblewrapAvailable())(
  'refuses to run a real model with no isolation, even with --yes',
  async context => {
    const rig = await createCliRig(context);

    const env = { ...rig.model.env, ...rig.workplace.breakProgram('bwrap') };

    expect(await rig.start(['--yes', 'Hi'], env).done).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringMatching(
        /Isolation: none.*cannot create a sandbox.*--allow-unconfined/s,
      ),
    });
    expect(rig.model.requests).toEqual([]);
    expect(globSync('.local/state/*/*', { cwd: rig.workplace.home })).toEqual([]);
  },
);

it.for([
  [['--modle', 'x'], 'Unknown option'],
  [[' '], 'prompt is empty'],
  [['--demo', 'Hi'], 'Leave out --demo'],
  [['--dir', 'missing', 'Hi'], 'missing is not a directory'],
  [['--resume', '../app', 'Hi'], 'no saved session'],
  [['--resume', 'last', '--dir', 'app'], 'keeps its directory'],
  [['--max-cost', '1,50', 'Hi'], '--max-cost takes dollars'],
  [['--delete', '..'], 'no saved session'],
  [['--stop', 'last'], 'no saved session'],
  [[], 'There is no prompt'],
] as const)('refuses %j', async ([args, message], context) => {
  const cli = (await createCliRig(context)).start([...args]);
  expect(await cli.done).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
});

it('names the keys that a prompt needs, and has help', async context => {
  const rig = await createCliRig(context);
  expect(await rig.start(['Hi'], {}).done).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('ANTHROPIC_API_KEY'),
  });
  expect(await rig.start(['--help']).done).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--resume'),
  });
  expect((await rig.start(['--version']).done).stdout).toMatch(/^\d+\.\d+\.\d+/);
});

it('takes a prompt from stdin, writes JSON, and resumes with the same model and directory', async context => {
  const rig = await createCliRig(context);
  const { home } = rig.workplace;
  mkdirSync(join(home, 'elsewhere'));
  rig.model.script(
    onSeeing('$(locker) 4127', 'Noted.\u009B'),
    onSeeing('Noted.', useTool('bash', { command: 'touch made' })),
    '\u001B]0;title\u0007Done.\u001B[2J',
  );

  const env = { ...rig.model.env, INIT_CWD: join(home, 'elsewhere') };
  const first = rig.start(
    ['--json', '--model', 'openai/gpt-5', '--dir', '../app'],
    env,
    'Remember $(locker) 4127',
  );
  const { code, stdout } = await first.done;
  const events = stdout
    .trimEnd()
    .split('\n')
    .map(line => JSON.parse(line));

  expect(code, `It wrote:\n${stdout}`).toBe(0);
  expect(stdout).not.toContain('\u009B');
  expect(events[0]).toMatchObject({ type: 'session', project: join(home, 'app'), scripted: false });
  expect(events.find(({ type }) => type === 'text-delta').text).toBe('Noted.\u009B');
  expect(events.slice(-2).map(({ type }) => type)).toEqual(['finish', 'saved']);

  const second = await rig.start(['--resume', events.at(-1).sessionId, '--yes', 'Go on']).done;
  expect(second).toMatchObject({ code: 0, stdout: 'Done.\n' });
  expect(rig.exists('made')).toBe(true);
  expect(JSON.parse(rig.model.requests[2]?.text ?? '').model).toBe('gpt-5');
});

it('denies a shell command when there is nobody to ask', async context => {
  const rig = await createCliRig(context);
  rig.model.script(useTool('bash', { command: 'touch made' }), onSeeing('no terminal', 'Denied.'));

  const result = await rig.start(['--dir', 'app', 'Go']).done;

  expect(result).toEqual({
    code: 3,
    stdout: 'Denied.\n',
    stderr: expect.stringContaining('--yes'),
  });
  expect(rig.exists('made')).toBe(false);
});

it("shows a retry, then fails with the provider's message, once and as plain text", async context => {
  const rig = await createCliRig(context);
  rig.model.script(
    { failure: { status: 429, message: 'Slow down.', headers: { 'retry-after-ms': '1' } } },
    { failure: { status: 401, message: 'This key is \u001B[2Jrevoked.' } },
  );

  const { code, stderr } = await rig.start(['Go']).done;

  expect(code).toBe(1);
  expect(stderr).toMatch(/Retry 1.*Slow down/);
  expect(stderr.match(/This key is .*?revoked/g)).toEqual(['This key is revoked']);
});

it('ends a running command on SIGINT, and can resume afterwards', async context => {
  const rig = await createCliRig(context);
  rig.model.script(useTool('bash', { command: 'sleep 300' }), onSeeing('Wait a bit', 'Back.'));
  const cli = rig.start(['--yes', 'Wait a bit']);
  await expect.poll(() => rig.workplace.isRunning('sleep 300')).toBe(true);

  cli.child.kill('SIGINT');

  expect(await cli.done).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('Interrupted.'),
  });
  expect(rig.workplace.isRunning('sleep 300')).toBe(false);
  expect(await rig.start(['--resume', 'last', 'Hi']).done).toMatchObject({
    code: 0,
    stdout: 'Back.\n',
  });
});

it('stops cleanly on SIGTERM during set-up', async context => {
  const cli = (await createCliRig(context)).start(['--demo']);
  await expect.poll(() => cli.output.stderr).toContain('Starting OpenCode');
  cli.child.kill('SIGTERM');
  expect(await cli.done).toMatchObject({ code: 143, stderr: expect.not.stringContaining('Error') });
});

it('stops cleanly when its reader goes away', async context => {
  const cli = (await createCliRig(context)).start(['--demo']);
  cli.child.stdout.destroy();
  expect(await cli.done).toMatchObject({ code: 141, stderr: expect.not.stringContaining('Error') });
});

it('prints no stack when the reader of its help goes away', async context => {
  const cli = (await createCliRig(context)).start(['--help']);
  cli.child.stdout.destroy();
  expect((await cli.done).stderr).toBe('');
});

it('adds a pipe to the prompt, and does not wait for a silent one', async context => {
  const rig = await createCliRig(context);
  rig.model.script(onSeeing('Review this\\n\\n+ añadido', '**Fine**'), 'Hello.');

  const piped = await rig.start(['Review this'], undefined, '\uFEFF+ añadido\n').done;
  const silent = await rig.start(['Hi'], undefined, null).done;

  expect(piped).toEqual({
    code: 0,
    stdout: '**Fine**\n',
    stderr: expect.stringMatching(/Model: +\S*claude/),
  });
  expect(silent).toEqual({
    code: 0,
    stdout: 'Hello.\n',
    stderr: expect.stringContaining('--stdin'),
  });
});

it('shows the work, ends at a cap, and lists and deletes only sessions that began', async context => {
  const rig = await createCliRig(context);
  const todos = [{ content: 'Count', status: 'completed', priority: 'low' }];
  rig.model.script(
    useTool('todowrite', { todos }),
    useTool('write', { filePath: 'note', content: 'Noted' }),
    useTool('bash', { command: 'seq 500' }),
  );

  const capped = await rig.start(['--dir', 'app', '--yes', '--max-steps', '3', 'Count to 500'])
    .done;
  expect(capped).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(
      /\[x\] Count.*Noted.*more\n {2}489\n.*500\n.*Created note\nCost: \$0\.0*[1-9].*--max-steps/s,
    ),
  });

  for (const args of [[], ['--resume', 'last']]) {
    const mistyped = await rig.start([...args, '--model', 'anthropic/claude-sonet', 'Hi']).done;
    expect(mistyped).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Choose another with --model'),
    });
    expect(mistyped.stderr).not.toContain('openCodeConfig');
  }
  expect((await rig.start(['--list']).done).stdout).toMatch(
    /^\w{8} .* ended .*app {2}Count to 500\n$/,
  );
  rig.model.script(useTool('bash', { command: 'true' }));
  expect(
    (await rig.start(['--resume', 'last', '--yes', '--max-cost', '0.0000001', 'More']).done).code,
  ).toBe(4);

  rig.model.script(useTool('bash', { command: 'sleep 300' }));
  const busy = rig.start(['--resume', 'last', '--yes', 'Wait']);
  await expect.poll(() => rig.workplace.isRunning('sleep 300')).toBe(true);
  expect((await rig.start(['--delete', 'last']).done).stderr).toContain('is in use');
  busy.child.kill('SIGKILL');
  await busy.done;
  expect((await rig.start(['--delete', 'last']).done).code).toBe(0);
  expect([(await rig.start(['--list']).done).stdout, rig.exists('note')]).toEqual(['', true]);
  expect(globSync('.cache/ai-sdk-sandbox/*/sandboxes/*', { cwd: rig.workplace.home })).toEqual([]);
});
