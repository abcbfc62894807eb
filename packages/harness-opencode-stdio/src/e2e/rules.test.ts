import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@ai-sdk/test-kit';
import { expect, it } from 'vitest';
import { approve, askAndDecide, bash, createRig, task, viaJson } from './rig.ts';

const agent = { permissionMode: 'allow-reads' };

it(
  'runs, asks about and denies the calls of an agent, its subagent and an MCP server',
  { tags: 'smoke' },
  async () => {
    const command = [process.execPath, join(import.meta.dirname, '__fixtures__/mcp-server.mjs')];
    const rules = [
      { action: 'ask', tool: 'bash', match: 'touch asked *', reason: 'Leave that for later.' },
      { action: 'allow', tool: 'bash', match: 'touch *' },
      { action: 'deny', tool: ['edit', 'write'], match: '.github/**', reason: 'CI is not yours.' },
      { action: 'allow', tool: 'notes_*' },
    ];
    const rig = await createRig({
      agent,
      settings: { rules, mcpServers: { notes: { type: 'local', command } } },
    });
    rig.model.script(
      {
        toolCalls: [
          bash('touch a && touch b'),
          bash('touch c; env touch asked'),
          call('notes_save', { text: 'x' }),
        ],
      },
      { toolCalls: [task('Go on')] },
      { toolCalls: [bash('touch d'), call('write', { filePath: '.github/ci.yml', content: '' })] },
      'Half done.',
      'Done.',
    );

    const turn = await askAndDecide(rig, await rig.open(), 'Go', () => [false]);

    expect(turn.approvals.map(({ toolCall }) => toolCall.input.command)).toEqual([
      'touch c; env touch asked',
    ]);
    expect(readdirSync(rig.workDir).sort()).toEqual(['a', 'b', 'd', 'notes.txt']);
    expect(rig.model.requests[1].text).toContain('Leave that for later.');
    expect(rig.model.requests[3].text).toContain('A rule denies this tool call: CI is not yours.');
  },
);

it('holds while no host is attached', async () => {
  const rules = [
    { action: 'allow', tool: 'bash', match: 'touch *' },
    { action: 'deny', tool: '*' },
  ];
  const rig = await createRig({ agent, settings: { rules, modelTransport: 'sandbox' } });
  const left = Promise.withResolvers();
  const replies = [
    { toolCalls: [bash('mkdir denied')] },
    { toolCalls: [bash('touch allowed')] },
    'Done.',
  ];
  rig.model.otherwise(async () => (await left.promise, replies.shift()));
  const session = await rig.open();
  await rig.agent.stream({ session, prompt: 'Go' });
  await expect.poll(() => rig.model.requests).toHaveLength(1);

  const resumeFrom = await session.detach();
  left.resolve();

  await expect.poll(() => readdirSync(rig.workDir)).toEqual(['allowed']);
  expect((await rig.proceed(await rig.open({ resumeFrom }))).text).toBe('Done.');
});

it('denies a call that is approved after an idle exit, when the rules then say so', async () => {
  const rig = await createRig({ ownSandbox: true, agent, settings: { idleTimeoutMs: 500 } });
  rig.model.script({ toolCalls: [bash('touch late')] }, 'Done.');
  const session = await rig.open();
  const paused = await rig.ask(session, 'Go');
  const resumeFrom = viaJson(await session.detach());
  await expect.poll(() => rig.processes()).toEqual([]);
  const rules = [
    { action: 'deny', tool: 'bash', match: 'touch *', reason: 'The rules have changed.' },
  ];
  const by = rig.createAgent({ settings: { rules } });

  await rig.proceed(await rig.open({ resumeFrom }, by), { by, ...approve(paused.approvals[0]) });

  expect(rig.exists('late')).toBe(false);
  expect(rig.lastRequest().text).toContain('The rules have changed.');
});

it('fails a prompt when a rule names a tool that the turn lacks', async () => {
  const rig = await createRig({ settings: { rules: [{ action: 'deny', tool: 'shell' }] } });
  const { error } = await rig.ask(await rig.open(), 'Go');
  expect(error.message).toMatch(/`rules.0` can never match "shell"/);
});

it('keeps the shell parser out of the files that the daemon loads at its start', async () => {
  const rig = await createRig();
  await rig.open();
  const bootstraps = join(rig.workspace, '.harness-bootstrap');
  const runtime = join(bootstraps, readdirSync(bootstraps)[0], 'runtime');
  const source = name => readFileSync(join(runtime, name), 'utf8');
  const loadedWith = name => [
    name,
    ...[...source(name).matchAll(/^import\b.*"\.\/(.+)";$/gm)].flatMap(([, file]) =>
      loadedWith(file),
    ),
  ];

  const withParser = readdirSync(runtime).filter(
    name => name.endsWith('.mjs') && source(name).includes('HereDocDelimiter'),
  );

  expect(withParser).not.toEqual([]);
  expect(loadedWith('daemon.mjs').filter(name => withParser.includes(name))).toEqual([]);
});
