import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@ai-sdk/test-kit';
import { expect, it } from 'vitest';
import { onSeeing, useTool } from '../../lib/replies.ts';
import { createCliRig, type CliRig } from '../../testing/cli-rig.ts';

const bash = (command: string): ReturnType<typeof useTool> => useTool('bash', { command });

async function stateOf(rig: CliRig): Promise<string> {
  return JSON.parse((await rig.start(['--list', '--json']).done).stdout).state;
}

it('works on under rules, waits for an answer, and goes on once it has one', async context => {
  const rig = await createCliRig(context);
  rig.model.script(
    bash('touch allowed'),
    bash('touch .env'),
    // The first of these still runs when the second makes the turn wait.
    onSeeing('Secrets are mine', {
      toolCalls: ['while ! ls asked; do sleep 0.05; done', 'mkdir asked'].map(command =>
        call('bash', { command }),
      ),
    }),
    'Done.',
  );
  const rules = [
    '--allow=touch *',
    '--allow=ls *',
    '--allow=sleep *',
    '--deny=touch .env # Secrets are mine',
  ];

  const started = await rig.start(['--background', '--dir', 'app', ...rules, 'Go']).done;
  expect(started).toMatchObject({ code: 0, stdout: expect.stringMatching(/^\w{8}\n$/) });
  const resume = ['--resume', started.stdout.trim()];

  expect(await rig.start(resume).done).toMatchObject({
    code: 5,
    stderr: expect.stringContaining('waits for approval of bash mkdir asked'),
  });
  expect(await stateOf(rig)).toBe('waiting');
  expect(['allowed', '.env', 'asked'].filter(name => rig.exists(name))).toEqual(['allowed']);

  expect(await rig.start([...resume, '--yes']).done).toMatchObject({ code: 0, stdout: 'Done.\n' });
  expect(rig.exists('asked')).toBe(true);
  expect(await stateOf(rig)).toBe('ended');
});

it('calls the model for a sandbox that cannot, and takes up a first turn whose process was killed', async context => {
  const rig = await createCliRig(context);
  const env = { ...rig.model.env, ...rig.workplace.breakProgram('bwrap') };
  rig.model.script(bash('echo ran >> runs; until [ -e go ]; do sleep 0.05; done'), 'Done.');
  const args = ['--background', '--allow-unconfined', '--yes', '--dir', 'app', 'Go'];
  expect((await rig.start(args, env).done).code).toBe(0);
  await expect.poll(() => rig.exists('runs')).toBe(true);

  rig.workplace.killWorkers();
  expect(await stateOf(rig)).toBe('running');
  writeFileSync(join(rig.workplace.home, 'app/go'), '');

  expect(await rig.start(['--resume', 'last'], env).done).toMatchObject({
    code: 0,
    stdout: 'Done.\n',
  });
});

it('caps a turn that began in the foreground with no cap, once it goes on in the background', async context => {
  const rig = await createCliRig(context);
  const look = (pattern: string): ReturnType<typeof useTool> => useTool('glob', { pattern });
  rig.model.script(bash('sleep 300'), look('a'), look('b'), 'Past the cap.');
  const first = rig.start(['--yes', 'Go']);
  await expect.poll(() => rig.workplace.isRunning('sleep 300')).toBe(true);
  first.child.kill('SIGKILL');
  await first.done;

  const sentOn = await rig.start(['--resume', 'last', '--background', '--max-steps', '3']).done;

  expect(sentOn).toMatchObject({ code: 0, stderr: expect.stringContaining('had no cap') });
  expect((await rig.start(['--resume', 'last']).done).code).toBe(4);
  expect(rig.model.requests).toHaveLength(3);
});

it('leaves a task running when its follower is interrupted, and ends it with --stop', async context => {
  const rig = await createCliRig(context);
  rig.model.script(bash('sleep 300'));
  await rig.start(['--background', '--yes', 'Wait']).done;
  const follower = rig.start(['--resume', 'last']);
  await expect.poll(() => follower.output.stderr).toContain('sleep 300');

  follower.child.kill('SIGINT');

  expect(await follower.done).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('The task goes on'),
  });
  await expect.poll(() => rig.workplace.isRunning('sleep 300')).toBe(true);
  expect((await rig.start(['--stop', 'last']).done).code).toBe(0);
  expect(rig.workplace.isRunning('sleep 300')).toBe(false);
  expect(await stateOf(rig)).toBe('ended');
});

it('reports a wrong model itself, and keeps no session', async context => {
  const rig = await createCliRig(context);

  const started = rig.start(['--background', '--model', 'anthropic/claude-sonet', 'Hi']);

  expect(await started.done).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Choose another with --model'),
  });
  expect((await rig.start(['--list']).done).stdout).toBe('');
});
