import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { asSchema } from 'ai';
import { describe, expect, it } from 'vitest';
import { createRig, GPT, patch, task } from './rig.ts';

it('declares every tool of the pinned OpenCode, with all of its arguments', async () => {
  const rig = await createRig({ sandbox: { env: { OPENCODE_ENABLE_EXA: '1' } } });
  rig.model.script({ toolCalls: [call('no_such_tool', {})] }, 'Done.', 'Done.');
  const session = await rig.open();
  const turn = await rig.ask(session, 'Hi');
  await rig.ask(session, 'Hi', { by: rig.createAgent({ model: GPT }) });

  const offered = Object.fromEntries(
    rig.model.requests
      .flatMap(({ tools }) => [...tools])
      .map(([name, schema]) => [name, Object.keys(schema.properties).sort()]),
  );
  // `invalid` is never offered: OpenCode puts it in the place of a call that it cannot run.
  offered[turn.calls[0].toolName] = Object.keys(turn.calls[0].input).sort();
  const camel = name =>
    name.replace(/_(path|string|all)$/, (_, word) => word[0].toUpperCase() + word.slice(1));
  const declared = {};
  for (const [name, tool] of Object.entries(openCodeStdio.builtinTools)) {
    const names = Object.keys((await asSchema(tool.inputSchema).jsonSchema).properties);
    declared[tool.nativeName ?? name] = names
      .filter(key => key !== 'allowPartialAnswers')
      .map(camel)
      .sort();
  }

  expect(declared).toEqual(offered);
  expect(turn.toolErrors).toHaveLength(1);
});

describe('built-in tools', () => {
  it('use the common argument names, and show every changed file', { tags: 'smoke' }, async () => {
    const rig = await createRig();
    rig.model.script(
      {
        toolCalls: [
          call('write', { filePath: 'a.txt', content: 'one\n', file_path: 'decoy.txt' }, 'same'),
        ],
      },
      { toolCalls: [call('read', { filePath: 'a.txt' }, 'same'), call('read', { wrong: 1 })] },
      {
        toolCalls: [
          call('edit', { filePath: 'a.txt', oldString: 'one', newString: 'two', replaceAll: true }),
        ],
      },
      'Edited.',
      {
        toolCalls: [
          patch(
            '*** Add File: b.txt',
            '+b',
            '*** Add File: c.txt',
            '+c',
            '*** Update File: a.txt',
            '@@',
            '-two',
            '+three',
          ),
        ],
      },
      {
        toolCalls: [
          patch(
            '*** Delete File: b.txt',
            '*** Update File: c.txt',
            '*** Move to: d.txt',
            '@@',
            '-c',
            '+d',
          ),
        ],
      },
      'Patched.',
    );
    const session = await rig.open();

    const edits = await rig.ask(session, 'Edit');
    expect(
      edits.calls.map(({ toolName, input, invalid }) => [toolName, invalid ? 'invalid' : input]),
    ).toEqual([
      ['write', { file_path: 'a.txt', content: 'one\n' }],
      ['read', { file_path: 'a.txt' }],
      ['read', 'invalid'],
      ['edit', { file_path: 'a.txt', old_string: 'one', new_string: 'two', replace_all: true }],
    ]);
    expect(new Set(edits.calls.map(part => part.toolCallId)).size).toBe(4);
    expect(edits.calls.every(part => part.providerExecuted)).toBe(true);
    expect(edits.results.at(-1).output.diff).toContain('-one\n+two');

    const patches = await rig.ask(session, 'Patch', { by: rig.createAgent({ model: GPT }) });
    expect(
      patches.calls
        .filter(part => part.toolName === 'fileChange')
        .map(({ input }) => `${input.event} ${input.path}`),
    ).toEqual([
      'create b.txt',
      'create c.txt',
      'modify a.txt',
      'delete b.txt',
      'delete c.txt',
      'create d.txt',
    ]);
    expect(rig.read('a.txt')).toBe('three\n');
  });

  it('are neither offered nor run when inactive, in a subagent or through a patch', async () => {
    const rig = await createRig({ agent: { inactiveTools: ['write'] } });
    const write = call('write', { filePath: 'new.txt', content: 'x' });
    rig.write('old.txt', 'old\n');
    rig.model.script(
      { toolCalls: [write] },
      { toolCalls: [task('Write it')] },
      { toolCalls: [write] },
      'I cannot.',
      'No.',
      {
        toolCalls: [
          patch('*** Add File: new.txt', '+x'),
          patch('*** Update File: old.txt', '@@', '-old', '+new'),
        ],
      },
      'Half.',
    );
    const session = await rig.open();

    expect((await rig.ask(session, 'Write')).text).toBe('No.');
    expect(
      rig.model.requests.map(({ tools }) => ['write', 'edit'].filter(name => tools.has(name))),
    ).toEqual(Array(5).fill(['edit']));

    const patched = await rig.ask(session, 'Patch', { by: rig.createAgent({ model: GPT }) });
    expect(patched.toolErrors.map(part => part.error)).toEqual([
      expect.stringContaining('write is inactive'),
    ]);
    expect(rig.exists('new.txt')).toBe(false);
    expect(rig.read('old.txt')).toBe('new\n');
  });

  it('refuse to edit a file that is not UTF-8, and say why', async () => {
    const rig = await createRig();
    const bytes = Buffer.from('port=1\nname=café\n', 'latin1');
    rig.write('a.ini', bytes);
    const edit = call('edit', { filePath: 'a.ini', oldString: 'port=1', newString: 'port=2' });
    rig.model.script({ toolCalls: [edit] }, 'Done.');

    await rig.ask(await rig.open(), 'Go');

    expect(readFileSync(join(rig.workDir, 'a.ini'))).toEqual(bytes);
    expect(rig.lastRequest().text).toContain('a.ini is not UTF-8');
  });

  it('are limited to activeTools', async () => {
    const rig = await createRig({ agent: { activeTools: ['read', 'grep'] } });
    rig.model.script('Hello.');
    await rig.ask(await rig.open(), 'Hi');
    expect([...rig.lastRequest().tools.keys()]).toEqual(['grep', 'read']);
  });

  it('cannot be limited to activeTools beside an MCP server', async () => {
    const mcpServers = { notes: { type: 'local', command: ['true'] } };
    const rig = await createRig({ settings: { mcpServers }, agent: { activeTools: ['read'] } });
    expect((await rig.ask(await rig.open(), 'Hi')).error.message).toMatch(/Use `inactiveTools`/);
  });
});
