import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { call } from '@ai-sdk/test-kit';
import { describe, expect, it } from 'vitest';
import { onSeeing, useTool } from '../lib/replies.ts';
import { canEmulateTerminal, createCliRig } from '../testing/cli-rig.ts';

const APPROVAL = '/N]: ';
const CHAT = '\u001B[0J> ';
const [CTRL_C, CTRL_D] = ['\u0003', '\u0004'];

describe.runIf(canEmulateTerminal)("on a terminal (needs util-linux's script)", () => {
  it('asks about each command, shows all of it, and takes no type-ahead for a yes', async context => {
    const rig = await createCliRig(context);
    const hidden = 'echo \u001B]0;$(touch denied)\u0007';
    rig.model.script(
      {
        toolCalls: [call('bash', { command: hidden }), call('bash', { command: 'touch allowed' })],
      },
      'Finished.',
    );
    const cli = rig.startOnTerminal(['--dir', 'app'], 'A piped prompt');

    await cli.reply('Starting OpenCode', 'y\r');
    await cli.waitFor('command: echo \\u001b]0;$(touch denied)\\u0007');
    await cli.reply(APPROVAL, '\r');
    await cli.waitFor('command: touch allowed');
    await cli.reply(APPROVAL, 'y\r');

    expect(await cli.done).toMatchObject({ code: 0, stdout: expect.stringContaining('Finished.') });
    expect([rig.exists('denied'), rig.exists('allowed')]).toEqual([false, true]);
    expect(cli.output.stdout).not.toContain('\u001B]0;');
  });

  it('chats: a paste, a question, a failure, and Ctrl-C in a command and at an approval', async context => {
    const rig = await createCliRig(context);
    const options = ['Tabs', 'Spaces'].map(label => ({ label, description: '' }));
    const questions = [{ question: 'Indent with?', header: 'Indent', options }];
    rig.model.script(
      onSeeing('one\\ntwo', useTool('question', { questions })),
      onSeeing('=\\"Spaces', 'Spaces it is.'),
      { failure: { status: 400, message: 'Not today.' } },
      useTool('bash', { command: 'sleep 300' }),
      useTool('bash', { command: 'touch never' }),
      onSeeing('Still there', 'Still here.'),
    );
    const cli = rig.startOnTerminal(['--dir', 'app']);

    await cli.reply(CHAT, 'one\rtwo\r');
    await cli.reply('2 lines]', '\r');
    await cli.reply('Enter to skip: ', '2\r');
    await cli.waitFor('Spaces it is.');
    await cli.reply(CHAT, 'Fail\r');
    await cli.waitFor('Not today.');
    await cli.reply(CHAT, 'Sleep\r');
    await cli.reply(APPROVAL, 'y\r');
    await expect.poll(() => rig.workplace.isRunning('sleep 300')).toBe(true);
    cli.child.stdin.write(CTRL_C);
    await cli.waitFor('Interrupted.');
    await cli.reply(CHAT, 'Touch\r');
    await cli.reply(APPROVAL, CTRL_C);
    await cli.waitFor('Interrupted.');
    await cli.reply(CHAT, 'Still there?\r');
    await cli.waitFor('Still here.');
    await cli.reply(CHAT, CTRL_D);

    expect((await cli.done).code).toBe(0);
    expect(rig.exists('never')).toBe(false);
  });

  it('keeps a long paste whole, remembers "always", and undoes a turn', async context => {
    const rig = await createCliRig(context);
    const trace = Array.from(
      { length: 700 },
      (_, at) => `    at fünction${at} (file.js:${at})`,
    ).join('\n');
    const command = 'echo run >> runs; echo $((6 * 7)); until [ -e go ]; do sleep 0.05; done';
    const run = useTool('bash', { command });
    rig.model.script(
      onSeeing(JSON.stringify(`Why? ${trace} Tell me.`), run),
      run,
      useTool('bash', { command: `${command}; touch chained` }),
      'It is **done**.',
      'Hello again.',
      'A summary.',
      () => Promise.race([]),
    );
    const cli = rig.startOnTerminal(['--dir', 'app']);

    await cli.reply(
      'Starting OpenCode',
      `Why? \u001B[200~${trace.replaceAll('\n', '\r')}\u001B[201~`,
    );
    await cli.reply('700 lines]', ' Tell me.\r');
    await cli.reply(APPROVAL, 'sure\r');
    await cli.reply(APPROVAL, 'always\r');
    await cli.waitFor('  42');
    writeFileSync(join(rig.workplace.home, 'app/go'), '');
    await cli.waitFor('touch chained');
    await cli.reply(APPROVAL, 'n\r');
    await cli.waitFor('Created runs');
    expect(stripVTControlCharacters(cli.output.stdout)).toContain('It is done.');
    expect([
      readFileSync(join(rig.workplace.home, 'app/runs'), 'utf8'),
      rig.exists('chained'),
    ]).toEqual(['run\nrun\n', false]);

    await cli.reply(CHAT, 'half a line');
    await cli.reply('half a line', CTRL_C);
    await cli.reply(CHAT, '/diff\r');
    await cli.waitFor('+run');
    await cli.reply(CHAT, '/undo\r');
    await cli.waitFor('delete runs');
    expect(rig.exists('runs')).toBe(true);
    await cli.reply('Go on? [Y/n]: ', '\r');
    await cli.waitFor('Undone: Why?');
    expect(rig.exists('runs')).toBe(false);
    for (const [line, answer] of [
      ['/help', '/compact'],
      ['Hello', 'Hello again.'],
      ['/compact', 'Compacted.'],
      ['/nope', 'no command /nope'],
      ['/diff runs', '/diff takes nothing after it'],
    ]) {
      await cli.reply(CHAT, `${line}\r`);
      await cli.waitFor(answer);
    }
    await cli.reply(CHAT, '/compact\r');
    await cli.reply('Compacting', CTRL_C);
    await cli.waitFor('goes on');
    await cli.reply(CHAT, '/exit\r');
    expect((await cli.done).code).toBe(0);

    const resumed = rig.startOnTerminal(['--resume', 'last']);
    await resumed.waitFor('Hello again.');
    await resumed.reply(CHAT, CTRL_D);
    expect((await resumed.done).code).toBe(0);
  });

  it('says in /diff which turn was not recorded and what it called, beside the diff of the rest', async context => {
    const rig = await createCliRig(context);
    const write = (filePath: string) => useTool('write', { filePath, content: `in ${filePath}` });
    rig.model.script(write('old'), 'Written.', write('new'), 'Written too.');
    // With no git a turn records nothing, as none did in the first release.
    const env = { ...rig.model.env, ...rig.workplace.breakProgram('git') };
    expect((await rig.start(['--dir', 'app', 'The first'], env).done).code).toBe(0);
    const cli = rig.startOnTerminal(['--resume', 'last']);

    await cli.reply(CHAT, '/diff\r');
    await cli.waitFor('Turn 1 (The first) is not in the diff');
    await cli.waitFor('write old');
    await cli.reply(CHAT, 'The second\r');
    await cli.waitFor('Written too.');
    await cli.reply(CHAT, '/diff\r');
    await cli.waitFor('+in new');
    await cli.waitFor('Turn 1 (The first) is not in the diff');
    await cli.reply(CHAT, CTRL_D);

    expect((await cli.done).stdout).not.toMatch(/Error|trackChanges|changed nothing|Turn 2 \(/);
  });

  it("answers a background task by a pattern, and undoes and redoes it around the user's edit", async context => {
    const rig = await createCliRig(context);
    const path = (name: string): string => join(rig.workplace.home, 'app', name);
    const commands = ['touch one', 'touch two', 'touch three > chained'];
    rig.model.script(
      ...commands.map(command => useTool('bash', { command })),
      onSeeing('Not that file', 'Understood.'),
    );
    expect((await rig.start(['--background', '--dir', 'app', 'Go']).done).code).toBe(0);
    const cli = rig.startOnTerminal(['--resume', 'last']);

    await cli.waitFor('always in this session: touch *');
    await cli.reply(APPROVAL, 'p\r');
    await cli.waitFor('command: touch three > chained');
    await cli.reply(APPROVAL, 'n Not that file\r');
    await cli.waitFor('Understood.');
    await cli.waitFor('/help lists');
    writeFileSync(path('two'), 'mine');
    await cli.reply(CHAT, '/undo\r');
    await cli.waitFor('keep two: it was edited since');
    await cli.reply('Go on? [Y/n]: ', 'y\r');
    await cli.waitFor('Undone: Go');
    expect(readdirSync(path('.'))).toEqual(['two']);

    await cli.reply(CHAT, '/redo\r');
    await cli.reply('Go on? [Y/n]: ', 'y\r');
    await cli.waitFor('Redone: Go');
    await cli.reply(CHAT, CTRL_D);
    expect((await cli.done).code).toBe(0);
    expect(readdirSync(path('.'))).toEqual(['one', 'two']);
    expect(readFileSync(path('two'), 'utf8')).toBe('mine');
  });
});
