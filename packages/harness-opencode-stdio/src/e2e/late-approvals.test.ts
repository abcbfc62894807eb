import { call } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { approve, bash, createRig, GPT, patch, task, viaJson } from './rig.ts';

const agent = { permissionMode: 'allow-reads' };

it(
  'runs the approved call once after an idle exit, and passes a late denial on',
  { tags: 'smoke' },
  async () => {
    const rig = await createRig({ ownSandbox: true, agent, settings: { idleTimeoutMs: 500 } });
    const calls = [
      bash('echo once >> log; echo it-ran'),
      call('write', { filePath: 'no', content: '' }),
    ];
    rig.model.script({ toolCalls: calls }, 'Done.');
    let session = await rig.open();
    const first = await rig.ask(session, 'Go');
    const resumeFrom = viaJson(await session.detach());
    await expect.poll(() => rig.processes()).toEqual([]);

    session = await rig.open({ resumeFrom });
    const second = await rig.proceed(session, approve(first.approvals[0]));
    const end = await rig.proceed(session, approve(second.approvals[0], false, 'Not today'));

    expect(end).toMatchObject({
      text: 'Done.',
      approvals: [],
      results: [{ output: { output: 'it-ran\n' } }],
    });
    expect([rig.read('log'), rig.exists('no'), rig.model.requests.length]).toEqual([
      'once\n',
      false,
      2,
    ]);
    expect(rig.lastRequest().text).toMatch(/returned:.*it-ran.*Not today/);
  },
);

it('lets a subagent go on, as the agent that it was, after an idle exit', async () => {
  const rig = await createRig({
    ownSandbox: true,
    agent: { ...agent, instructions: 'For the main agent only.' },
    settings: {
      idleTimeoutMs: 500,
      openCodeConfig: { agent: { general: { prompt: 'You are the helper.' } } },
    },
  });
  rig.model.script(
    { toolCalls: [task('Help')] },
    { toolCalls: [bash('echo it-ran')] },
    { toolCalls: [bash('echo again')] },
    'Helped.',
    'Done.',
  );
  let session = await rig.open();
  const first = await rig.ask(session, 'Go');
  const resumeFrom = viaJson(await session.detach());
  await expect.poll(() => rig.processes()).toEqual([]);

  session = await rig.open({ resumeFrom });
  const second = await rig.proceed(session, approve(first.approvals[0]));
  const end = await rig.proceed(session, approve(second.approvals[0]));

  const resumed = JSON.stringify(rig.model.requests[2]);
  expect(resumed).toMatch(/returned:.*it-ran/);
  expect(resumed).toContain('You are the helper.');
  expect(resumed).not.toContain('For the main agent only.');
  expect(rig.lastRequest().text).toMatch(/Your call of task.*returned:.*Helped\./s);
  expect(end.text).toBe('Done.');
});

it('tells the model that a call which it was still writing at a restart never ran', async () => {
  const rig = await createRig();
  const pause = { after: 'input_json_delta', until: new Promise(() => undefined) };
  rig.model.script(
    { content: 'Now.', toolCalls: [bash('touch half')], chunkSize: 5, pause },
    'Done.',
  );
  const session = await rig.open();
  await rig.agent.stream({ session, prompt: 'Go' });
  await expect.poll(() => rig.journals()).toContain('block-end');
  const continueFrom = viaJson(await session.suspendTurn());
  rig.kill();

  await rig.proceed(await rig.open({ continueFrom }));

  expect(rig.lastRequest().text).toMatch(/was interrupted.*shows as interrupted never ran/s);
  expect(rig.exists('half')).toBe(false);
});

it('runs an approved patch after the sandbox was stopped under an attached host', async () => {
  const rig = await createRig({ agent: { ...agent, model: GPT } });
  rig.model.script({ toolCalls: [patch('*** Add File: a.txt', '+late')] }, 'Done.');
  const session = await rig.open();
  const paused = await rig.ask(session, 'Go');
  rig.kill();

  const end = await rig.proceed(session, approve(paused.approvals[0]));

  expect([end.text, end.approvals, rig.read('a.txt')]).toEqual(['Done.', [], 'late\n']);
});

it('does not run a host tool that OpenCode refuses to call', async () => {
  const execute = vi.fn(() => 'ran');
  const rig = await createRig({
    settings: { openCodeConfig: { permission: { '*': 'deny', read: 'allow' } } },
    agent: { tools: { deploy: tool({ inputSchema: z.object({}), execute }) } },
  });
  rig.model.script({ toolCalls: [call('deploy', {})] }, 'Done.');

  const turn = await rig.ask(await rig.open(), 'Go');

  expect([execute.mock.calls, turn.toolErrors.length, turn.text]).toEqual([[], 1, 'Done.']);
  expect(rig.lastRequest().text).toContain('unavailable tool');
});
