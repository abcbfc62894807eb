import { call } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { expect, it, vi } from 'vitest';
import { z } from 'zod';
import { approve, bash, createRig, GPT, patch, viaJson } from './rig.ts';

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
