import { call } from '@ai-sdk/test-kit';
import { describe, expect, it } from 'vitest';
import { createOtherHost } from './other-host.ts';
import { answer, approve, bash, createRig, summarize, UPLINKS } from './rig.ts';

const together = (...slices) => summarize(slices.flatMap(slice => slice.parts));
const metadata = slice => slice.finish.providerMetadata['opencode-stdio'];

describe('a new host process for every step', () => {
  async function setUp({ uplink, ...defaults } = {}) {
    const rig = await createRig({ uplink });
    const host = createOtherHost(rig, { uplink, ...defaults });
    return {
      rig,
      host,
      takeBack: ({ state }) => rig.open({ resumeFrom: state }),
    };
  }

  it.each(UPLINKS)(
    'suspends at the start, in text and in a host tool over %s, and loses or repeats nothing',
    async uplink => {
      const { rig, host, takeBack } = await setUp({ uplink });
      const rest = Promise.withResolvers();
      rig.model.script(
        {
          content: 'one two three',
          chunkSize: 4,
          toolCalls: [call('count', {})],
          pause: { after: 'one ', until: rest.promise },
        },
        ' four',
        'Second turn.',
      );

      const first = await host.invoke({ prompt: 'Count', suspendAt: 'start' });
      const second = await host.invoke({ state: first.state, suspendAt: 'text-delta' });
      rest.resolve();
      const third = await host.invoke({ state: second.state, suspendAt: 'execute' });
      const fourth = await host.invoke({ state: third.state, suspendAt: 'start' });
      const fifth = await host.invoke({ state: fourth.state });

      const turn = together(first, second, third, fourth, fifth);
      expect(turn.text).toBe('one two three four');
      expect([turn.calls.length, turn.results.length, host.count()]).toEqual([1, 1, 1]);
      expect(rig.lastRequest().text).toContain('counted');
      expect(third.parts.filter(part => part.type.startsWith('text-'))[0].type).toBe('text-start');
      expect(metadata(fifth).redriven).toBe(false);
      expect(JSON.stringify(third.state.data).length).toBeLessThan(300);

      const next = await host.invoke({ state: fifth.state, prompt: 'More' });
      expect(next.text).toBe('Second turn.');
      expect(rig.lastRequest().text).toContain('one two three');
      expect(rig.processes('relay')).toEqual([]);
      await takeBack(next);
    },
  );

  it('goes one step at a time with stopWhen, and replays state that is used twice', async () => {
    const { rig, host, takeBack } = await setUp();
    rig.model.script(
      { content: 'A', toolCalls: [bash('echo x >> log')] },
      { content: 'B', toolCalls: [call('count', {}), bash('echo y >> log')] },
      'C',
    );

    const slices = [await host.invoke({ prompt: 'Go', oneStep: true })];
    while (slices.at(-1).state.continueFrom)
      slices.push(await host.invoke({ state: slices.at(-1).state, oneStep: true }));
    expect(slices.map(slice => [slice.text, slice.results.length, slice.steps.length])).toEqual([
      ['A', 1, 1],
      ['B', 2, 1],
      ['C', 0, 1],
    ]);

    // Also once every process is gone.
    rig.kill();
    const again = await host.invoke({ state: slices[0].state });
    expect(again.text).toBe('BC');
    expect(again.results.map(part => part.output)).toEqual(
      slices[1].results.map(part => part.output),
    );
    expect([
      host.count(),
      rig.read('log'),
      rig.model.requests.length,
      metadata(again).redriven,
    ]).toEqual([1, 'x\ny\n', 3, false]);
    await takeBack(again);
  });

  it(
    'takes an approval, an answer and a client result from later processes',
    { tags: 'smoke' },
    async () => {
      const { rig, host, takeBack } = await setUp({
        uplink: 'files',
        permissionMode: 'allow-reads',
      });
      const questions = [{ question: 'Sure?', header: 'Sure', options: [] }];
      rig.model.script(
        { toolCalls: [bash('echo x >> log')] },
        { toolCalls: [call('question', { questions })] },
        { toolCalls: [call('client', {})] },
        'Done.',
      );

      const first = await host.invoke({ prompt: 'Go' });
      const approved = { state: first.state, answers: approve(first.approvals[0]) };
      const second = await host.invoke(approved);
      const value = {
        action: 'answered',
        answers: { 'question-1': { optionIds: [], freeform: 'Quite sure' } },
      };
      const third = await host.invoke({
        state: second.state,
        answers: answer(second.calls[0], { type: 'json', value }),
      });
      const fourth = await host.invoke({
        state: third.state,
        answers: answer(third.calls[0], { type: 'text', value: 'From the client' }),
      });

      expect(together(first, second, third, fourth).results.map(part => part.toolName)).toEqual([
        'bash',
      ]);
      expect(fourth.text).toBe('Done.');
      expect(rig.lastRequest().text).toMatch(/Quite sure.*From the client/);
      expect((await host.invoke(approved)).text).toBe('Done.');
      expect(rig.read('log')).toBe('x\n');
      await takeBack(fourth);
    },
  );

  it('recovers a turn after every process was killed, and asks about a new call', async () => {
    const { rig, host, takeBack } = await setUp({ permissionMode: 'allow-reads' });
    rig.model.script(
      { toolCalls: [call('count', {}), bash('touch harmless')] },
      { toolCalls: [bash('touch different')] },
      { toolCalls: [call('client', {})] },
      'Done.',
    );

    const first = await host.invoke({ prompt: 'The original request' });
    rig.kill();
    const second = await host.invoke({ state: first.state, answers: approve(first.approvals[0]) });
    expect(rig.lastRequest().text).toMatch(/The original request.*restarted.*counted/);
    expect(second.approvals.map(part => part.toolCall.input.command)).toEqual(['touch different']);
    expect([rig.exists('harmless'), rig.exists('different')]).toEqual([true, false]);

    const third = await host.invoke({
      state: second.state,
      answers: approve(second.approvals[0], false),
    });
    rig.kill();
    const fourth = await host.invoke({
      state: third.state,
      answers: answer(third.calls[0], { type: 'text', value: 'From the client' }),
    });

    expect([fourth.text, metadata(fourth).redriven, host.count()]).toEqual(['Done.', true, 1]);
    expect(rig.lastRequest().text).toContain('From the client');
    await takeBack(fourth);
  });

  it('opens the last saved state after a host died, and ends the abandoned turn first', async () => {
    const { rig, host, takeBack } = await setUp();
    rig.model.script('Saved.', { toolCalls: [bash('sleep 300')] }, 'Fresh.');

    const saved = await host.invoke({ prompt: 'First' });
    await host.invoke({ state: saved.state, prompt: 'Second', dieAt: 'tool-call' });
    await expect.poll(() => rig.isRunning('sleep 300')).toBe(true);
    const next = await host.invoke({ state: saved.state, prompt: 'Third' });

    expect(next).toMatchObject({ text: 'Fresh.', calls: [], results: [], toolErrors: [] });
    expect(rig.isRunning('sleep 300')).toBe(false);
    expect(rig.lastRequest().text).toContain('Saved.');
    await (await takeBack(next)).destroy();
  });
});
