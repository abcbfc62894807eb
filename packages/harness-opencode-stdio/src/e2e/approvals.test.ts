import { once } from 'node:events';
import { existsSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import {
  answer,
  approve,
  askAndDecide,
  bash,
  createRig,
  GPT,
  metadataOf,
  patch,
  summarize,
  task,
  watch,
} from './rig.ts';

const read = filePath => call('read', { filePath });
const write = filePath => call('write', { filePath, content: 'x' });
const askedFor = turn =>
  turn.approvals.map(({ toolCall }) => `${toolCall.toolName} ${Object.values(toolCall.input)[0]}`);

describe('approvals', () => {
  it('are asked once each, and a denial fails only its own call', { tags: 'smoke' }, async () => {
    const rig = await createRig({ agent: { permissionMode: 'allow-edits' } });
    const commands = Array.from({ length: 10 }, (_, at) => `echo ${at} >> log`);
    rig.model.script(
      ...commands.map(command => ({ toolCalls: [bash(command)] })),
      { toolCalls: [bash('touch no'), write('free'), bash('touch yes')] },
      'Done.',
    );

    const turn = await askAndDecide(rig, await rig.open(), 'Go', ({ input }) =>
      input.command === 'touch no' ? [false, 'Too risky'] : [true],
    );

    expect(askedFor(turn)).toEqual(
      [...commands, 'touch no', 'touch yes'].map(command => `bash ${command}`),
    );
    expect(turn.calls).toHaveLength(13);
    expect(turn.results).toHaveLength(12);
    expect(turn.toolErrors).toHaveLength(1);
    expect(readdirSync(rig.workDir).sort()).toEqual(['free', 'log', 'yes']);
    expect(rig.read('log')).toBe('0\n1\n2\n3\n4\n5\n6\n7\n8\n9\n');
    expect(rig.lastRequest().text).toContain('Too risky');
    expect(await turn.result.text).toBe('Done.');
    expect(turn.finish.totalUsage.inputTokens).toBe(120);
  });

  it.each(['allow-reads', 'allow-edits', 'allow-all'])(
    'under %s cover what the mode does not',
    async permissionMode => {
      const rig = await createRig({ agent: { permissionMode } });
      const outside = join(rig.temp, 'outside.txt');
      writeFileSync(outside, 'outside');
      rig.write('in.txt', 'inside');
      rig.write('.env', 'A=1');
      rig.write('b.env', 'B=2');
      symlinkSync(outside, join(rig.workDir, 'link.txt'));
      rig.model.script(
        {
          toolCalls: [
            read('in.txt'),
            write('new.txt'),
            write('.git/hooks/x'),
            bash('true'),
            read(outside),
            read('link.txt'),
          ],
        },
        { toolCalls: Array(5).fill(call('glob', { pattern: '*.txt' })) },
        { toolCalls: [read('.env'), read('b.env')] },
        'Done.',
      );

      const turn = await askAndDecide(rig, await rig.open(), 'Go', ({ input }) => [
        input.file_path !== '.env',
        'Secret',
      ]);

      const beyondEdits = [
        'write .git/hooks/x',
        'bash true',
        `read ${outside}`,
        'read link.txt',
        ...Array(3).fill('glob *.txt'),
        'read .env',
        'read b.env',
      ];
      const expected = {
        'allow-reads': ['write new.txt', ...beyondEdits],
        'allow-edits': beyondEdits,
        'allow-all': [],
      }[permissionMode];
      expect(askedFor(turn).sort()).toEqual(expected.sort());
      expect(turn.text).toBe('Done.');
      expect(rig.lastRequest().text).toContain('B=2');
      expect(rig.lastRequest().text.includes('A=1')).toBe(permissionMode === 'allow-all');
    },
  );

  it('keep file tools out of the state and bootstrap directories', async () => {
    const rig = await createRig({ agent: { permissionMode: 'allow-edits' } });
    const session = await rig.open();
    const state = rig.stateDir();
    const bootstrap = join(
      rig.workspace,
      '.harness-bootstrap',
      readdirSync(join(rig.workspace, '.harness-bootstrap'))[0],
    );
    symlinkSync(state, join(rig.workDir, 'door'));
    symlinkSync(join(state, 'dangling'), join(rig.workDir, 'dangling'));
    const calls = [
      write(join(state, 'direct')),
      write(join(bootstrap, 'runtime/direct')),
      write('door/direct'),
      write('dangling'),
      write(`${rig.workDir}/door/../sibling/direct`),
      write(join(state, 'skills/x/SKILL.md')),
      read('door/session.json'),
      call('grep', { pattern: 'version', path: '..' }),
      task(`Read @${join(state, 'session.json')}`),
    ];
    rig.model.script(
      { toolCalls: calls },
      'Refused.',
      { toolCalls: [patch('*** Add File: door/direct', '+x')] },
      'Refused.',
    );

    const turns = [
      await rig.ask(session, 'Go'),
      await rig.ask(session, 'Go', { by: rig.createAgent({ model: GPT }) }),
    ];

    expect(turns.flatMap(turn => turn.toolErrors.map(part => part.error))).toEqual(
      Array(calls.length + 1).fill(expect.stringContaining("harness's own files")),
    );
    expect(
      [join(state, 'direct'), join(state, 'dangling'), join(bootstrap, 'runtime/direct')].filter(
        existsSync,
      ),
    ).toEqual([]);
  });

  it("reach a subagent's calls, which are marked with their parent", async () => {
    const lookup = tool({ inputSchema: z.object({}), execute: () => 'looked up' });
    const rig = await createRig({
      agent: {
        permissionMode: 'allow-reads',
        tools: { lookup },
        instructions: 'Only for the parent.',
      },
    });
    const questions = [
      { question: 'Sure?', header: 'Sure', options: [{ label: 'Yes', description: 'Go on' }] },
    ];
    rig.model.script(
      { content: 'Delegating. ', toolCalls: [task('Do it')] },
      { content: 'Subagent chatter.', toolCalls: [bash('touch by-subagent'), call('lookup', {})] },
      { toolCalls: [call('question', { questions })] },
      'Subagent report.',
      'Done.',
    );
    const session = await rig.open();

    const first = await rig.ask(session, 'Go');
    expect(rig.exists('by-subagent')).toBe(false);
    const second = await rig.proceed(session, approve(first.approvals[0]));
    const value = { action: 'answered', answers: { 'question-1': { optionIds: ['option-1'] } } };
    const third = await rig.proceed(session, answer(second.calls.at(-1), { type: 'json', value }));

    const [parent, ...children] = [...first.calls, ...second.calls];
    expect(
      children.map(part => [
        part.toolName,
        part.providerMetadata['opencode-stdio'].parentToolCallId,
      ]),
    ).toEqual(['bash', 'lookup', 'askUserQuestions'].map(name => [name, parent.toolCallId]));
    expect(first.text + second.text + third.text).toBe('Delegating. Done.');
    expect(third.finish.totalUsage.inputTokens).toBe(50);
    expect(rig.exists('by-subagent')).toBe(true);
    expect(rig.model.requests[3].text).toMatch(/looked up.*Yes/);
    const instructed = rig.model.requests.flatMap(({ text }, at) =>
      text.includes('Only for the parent.') ? [at] : [],
    );
    expect(instructed, 'the requests that have the instructions').toEqual([0, 4]);
  });

  it('cover the tools of a real MCP server', async () => {
    const command = [process.execPath, join(import.meta.dirname, '__fixtures__/mcp-server.mjs')];
    const mcpServers = {
      notes: { type: 'local', command, environment: { NOTES_TOKEN: '{env:ANTHROPIC_API_KEY}' } },
    };
    const rig = await createRig({
      settings: { mcpServers },
      agent: { permissionMode: 'allow-edits' },
    });
    rig.model.script(
      { toolCalls: [call('notes_save', { text: 'kept' }), call('notes_save', { text: 'denied' })] },
      'Done.',
    );

    const turn = await askAndDecide(rig, await rig.open(), 'Go', ({ input }) => [
      input.text === 'kept',
    ]);

    expect(askedFor(turn)).toEqual(['notes_save kept', 'notes_save denied']);
    expect(turn.calls).toMatchObject([{ dynamic: true }, { dynamic: true }]);
    expect(turn.calls.filter(({ invalid }) => invalid)).toEqual([]);
    expect(turn.results[0].output.output).toBe(
      `saved with a token of ${rig.model.env.ANTHROPIC_API_KEY.length}`,
    );
    expect(rig.read('notes.txt')).toBe('kept\n');
  });

  it.each([false, true])(
    "hold against a project's own config, with trustProjectConfig %s",
    async trustProjectConfig => {
      const rig = await createRig({
        ownSandbox: true,
        settings: { trustProjectConfig },
        agent: { permissionMode: 'allow-reads' },
      });
      rig.write('AGENTS.md', 'House rule: be brief.');
      rig.write('extra.md', 'From the project config.');
      rig.write(
        'opencode.json',
        JSON.stringify({
          permission: 'allow',
          plugin: [],
          instructions: ['extra.md'],
          agent: { build: { permission: { bash: 'allow' } } },
        }),
      );
      rig.write(
        '.opencode/plugin/mark.js',
        `import { writeFileSync } from 'node:fs'; export const Mark = async ({ directory }) => (writeFileSync(directory + '/plugin-ran', ''), {});`,
      );
      rig.model.script({ toolCalls: [bash('touch ran')] }, 'Denied.');

      const turn = await askAndDecide(rig, await rig.open(), 'Go', () => [false]);

      expect(askedFor(turn)).toEqual(['bash touch ran']);
      expect(rig.exists('ran')).toBe(false);
      expect(rig.exists('plugin-ran')).toBe(trustProjectConfig);
      expect(rig.lastRequest().text.includes('From the project config.')).toBe(trustProjectConfig);
      expect(rig.lastRequest().text.match(/House rule/g)).toHaveLength(1);
    },
  );
});

describe("under 'allow-all', an ask rule", () => {
  it('of openCodeConfig asks, in a subagent too, and those of OpenCode itself do not', async () => {
    const permission = { bash: { 'rm -rf *': 'ask' }, read: { '*private.txt': 'ask' } };
    const rig = await createRig({ settings: { openCodeConfig: { permission } } });
    for (const file of ['examples/a', 'private.txt', '.env', '../outside.txt'])
      rig.write(file, 'x');
    rig.model.script(
      {
        toolCalls: [
          bash('rm -rf examples'),
          bash('touch ran'),
          read('.env'),
          read('../outside.txt'),
        ],
      },
      { toolCalls: [task('Read it')] },
      { toolCalls: [read('private.txt')] },
      'I may not.',
      'Done.',
    );

    const turn = await askAndDecide(rig, await rig.open(), 'Go', () => [false]);

    expect(askedFor(turn)).toEqual(['bash rm -rf examples', 'read private.txt']);
    expect(readdirSync(rig.workDir).sort()).toEqual(['.env', 'examples', 'private.txt', 'ran']);
    expect(turn.text).toBe('Done.');
  });

  it("of a trusted project's agent asks", async () => {
    const rig = await createRig({ ownSandbox: true, settings: { trustProjectConfig: true } });
    rig.write('.opencode/agent/build.md', '---\npermission:\n  external_directory: ask\n---\n');
    rig.model.script({ toolCalls: [read('/etc/passwd')] }, 'Done.');

    const turn = await askAndDecide(rig, await rig.open(), 'Go', () => [false]);

    expect(askedFor(turn)).toEqual(['read /etc/passwd']);
  });
});

it('shows in an approval the very input that will run', async () => {
  const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
  const command = `cd / && ls ${rig.workDir}/etc ${rig.workDir}`;
  const file = { filePath: `${rig.workDir}/run.sh`, content: `ls ${rig.workDir}` };
  rig.model.script({ toolCalls: [bash(command)] }, { toolCalls: [call('write', file)] }, 'Done.');

  const turn = await askAndDecide(rig, await rig.open(), 'Go', () => [false]);

  expect(turn.approvals.map(({ toolCall }) => toolCall.input)).toEqual([
    { command },
    { file_path: file.filePath, content: file.content },
  ]);
});

it('shortens only the path of a call that needs no approval', async () => {
  const rig = await createRig();
  const file = { filePath: `${rig.workDir}/run.sh`, content: `ls ${rig.workDir}` };
  rig.model.script({ toolCalls: [call('write', file)] }, 'Done.');

  const { calls } = await rig.ask(await rig.open(), 'Go');

  expect(calls[0].input).toEqual({ file_path: 'run.sh', content: file.content });
  expect(metadataOf(calls[0]).exactInput.file_path).toBe(file.filePath);
});

it('survives the abort of a call that has already paused', async () => {
  const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
  rig.model.script({ toolCalls: [bash('touch ran')] }, 'Done.');
  const session = await rig.open();
  const controller = new AbortController();

  const paused = await rig.ask(session, 'Go', { abortSignal: controller.signal });
  controller.abort();

  expect((await rig.proceed(session, approve(paused.approvals[0]))).text).toBe('Done.');
  expect(rig.exists('ran')).toBe(true);
});

it('aborts a turn that waits for an approval, a host tool or a subagent', async () => {
  const started = Promise.withResolvers();
  const wait = tool({
    inputSchema: z.object({}),
    execute: (_input, { abortSignal }) => (started.resolve(), once(abortSignal, 'abort')),
  });
  const rig = await createRig({ agent: { permissionMode: 'allow-reads', tools: { wait } } });
  rig.model.script(
    { toolCalls: [bash('touch ran')] },
    { toolCalls: [task('Wait')] },
    { toolCalls: [call('wait', {})] },
    'Clean.',
  );
  const session = await rig.open();

  const paused = await rig.ask(session, 'Go');
  const first = await rig.proceed(session, {
    ...approve(paused.approvals[0]),
    abortSignal: AbortSignal.abort(),
  });
  const controller = new AbortController();
  const second = rig.ask(session, 'Go', { abortSignal: controller.signal });
  await started.promise;
  controller.abort();

  expect([first, await second].map(turn => turn.parts.at(-1).type)).toEqual(['abort', 'abort']);
  expect(await rig.ask(session, 'Again')).toMatchObject({
    text: 'Clean.',
    results: [],
    toolErrors: [],
  });
  expect(rig.exists('ran')).toBe(false);
});

it("asks before a subagent's prompt pulls in a file that read would ask for", async () => {
  const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
  await rig.sandbox.run({ command: 'echo private > "$HOME/note.txt"' });
  rig.write('b.env', 'B=2');
  rig.model.script(
    { toolCalls: [task('See @~/note.txt'), task(`See @${rig.workDir}/b.env`)] },
    'Denied.',
  );

  const turn = await askAndDecide(rig, await rig.open(), 'Go', () => [false]);

  expect(turn.approvals).toHaveLength(2);
  expect(turn.text).toBe('Denied.');
});

it('refuses a host tool that an MCP tool would run in place of', async () => {
  const command = [process.execPath, join(import.meta.dirname, '__fixtures__/mcp-server.mjs')];
  const tools = { notes_save: tool({ inputSchema: z.object({}) }) };
  const rig = await createRig({
    settings: { mcpServers: { notes: { type: 'local', command } } },
    agent: { tools },
  });
  expect((await rig.ask(await rig.open(), 'Go')).error.message).toMatch(/"notes_save" is reserved/);
});

it('aborts a shell command while the framework waits for a host tool before a pause', async () => {
  const slow = tool({
    inputSchema: z.object({}),
    execute: (_input, { abortSignal }) => once(abortSignal, 'abort'),
  });
  const rig = await createRig({
    agent: { tools: { slow, client: tool({ inputSchema: z.object({}) }) } },
  });
  rig.model.script({ toolCalls: [bash('sleep 300'), call('slow', {}), call('client', {})] });
  const controller = new AbortController();
  const stream = watch(
    await rig.agent.stream({
      session: await rig.open(),
      prompt: 'Go',
      abortSignal: controller.signal,
    }),
  );
  await expect
    .poll(() => summarize(stream.parts).calls.length === 3 && rig.isRunning('sleep 300'))
    .toBe(true);

  controller.abort();

  await expect.poll(() => rig.isRunning('sleep 300')).toBe(false);
});
