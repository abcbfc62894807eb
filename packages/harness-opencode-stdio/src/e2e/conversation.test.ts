import { readdirSync } from 'node:fs';
import { HarnessCapabilityUnsupportedError } from '@ai-sdk/harness';
import { OpenCodeStdioOutputError } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { Output, tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { approve, CLAUDE, createRig, GPT, PIXEL, watch } from './rig.ts';

const output = Output.object({
  schema: z.object({ city: z.string(), degrees: z.number().max(60) }),
});
const structured = value => call('StructuredOutput', value);
const compactions = turn =>
  turn.results.filter(part => part.toolName === 'compaction').map(part => part.output);
const FULL = { input_tokens: 2_000_000, output_tokens: 5 };

describe('a conversation', () => {
  it(
    'gives validated structured output, and normal turns after it',
    { tags: 'smoke' },
    async () => {
      const rig = await createRig();
      const by = rig.createAgent({ output });
      let session = await rig.open();

      rig.model.script(
        { content: 'Let me look.', toolCalls: [call('bash', { command: 'echo 21' })] },
        { content: 'Here it is:', toolCalls: [structured({ city: 'Seoul', degrees: 21 })] },
      );
      const good = await rig.ask(session, 'Weather?', { by });
      expect(await good.result.output).toEqual({ city: 'Seoul', degrees: 21 });
      expect(good).toMatchObject({
        text: '{"city":"Seoul","degrees":21}',
        reasoning: 'Let me look.Here it is:',
      });
      expect(good.finish).toMatchObject({ finishReason: 'stop', totalUsage: { inputTokens: 20 } });
      expect(good.calls.map(part => part.toolName)).toEqual(['bash']);

      rig.model.script({ toolCalls: [structured({ value: [1, 'two'] })] });
      expect(
        (await rig.createAgent({ output: Output.json() }).generate({ session, prompt: 'Any' }))
          .output,
      ).toEqual([1, 'two']);

      rig.model.script(
        ...Array(3).fill('It is warm.'),
        ...Array(3).fill({ toolCalls: [structured({ city: 'Seoul', degrees: 210 })] }),
      );
      const [prose, unfit] = [
        await rig.ask(session, 'Weather?', { by }),
        await rig.ask(session, 'Weather?', { by }),
      ];
      expect(
        [prose.error, unfit.error].map(error => OpenCodeStdioOutputError.isInstance(error)),
      ).toEqual([true, true]);
      expect(unfit.error.message).toContain('#/degrees');

      rig.model.script('Plain.', 'Plain again.', 'A summary.');
      expect((await rig.ask(session, 'Talk')).text).toBe('Plain.');
      session = await rig.open({ resumeFrom: await session.stop() });
      expect((await rig.ask(session, 'Talk')).text).toBe('Plain again.');
      expect(rig.lastRequest().tools.has('StructuredOutput')).toBe(false);
      await session.compact();
    },
  );

  it('applies per-turn model, instructions, tools and skills, and keeps the history', async () => {
    const turns = [CLAUDE, GPT].map((model, at) => ({
      model,
      instructions: `Rule number ${at}.`,
      tools: { [`tool${at}`]: tool({ inputSchema: z.object({}), execute: () => at }) },
      skills: [
        {
          name: `skill-${at}`,
          description: `Use: "when" #${at}\n--- really`,
          content: `Body ${at}`,
          files: [{ path: 'docs/비밀.md', content: `Secret ${at}` }],
        },
      ],
    }));
    const prepareCall = ({ options, ...rest }) => ({ ...rest, ...turns[options] });
    const rig = await createRig({ agent: { prepareCall, permissionMode: 'allow-reads' } });
    const session = await rig.open();

    for (const at of [0, 1]) {
      const skillFile = `${rig.stateDir()}/skills/skill-${at}/docs/비밀.md`;
      rig.model.script(
        {
          toolCalls: [
            call('skill', { name: `skill-${at}` }),
            call('read', { filePath: skillFile }),
            call(`tool${at}`, {}),
          ],
        },
        `Answer ${at}.`,
      );
      const turn = await rig.ask(session, `Question ${at}.`, { options: at });

      expect(turn).toMatchObject({ text: `Answer ${at}.`, toolErrors: [] });
      expect(turn.steps[0].response.modelId).toBe(turns[at].model);
      const { text, tools } = rig.lastRequest();
      for (const wanted of [
        `Rule number ${at}.`,
        `<name>skill-${at}<`,
        `#${at}\\n--- really`,
        `Body ${at}`,
        `Secret ${at}`,
        'Question 0.',
      ]) {
        expect(text).toContain(wanted);
      }
      expect([
        text.includes(`Rule number ${1 - at}`),
        text.includes(`<name>skill-${1 - at}<`),
        tools.has(`tool${1 - at}`),
      ]).toEqual([false, false, false]);
    }
    expect(readdirSync(rig.workDir)).toEqual([]);

    rig.model.script('Other.');
    await rig.ask(await rig.open({ sessionId: 'other' }), 'Hi', {
      by: rig.createAgent({ prepareCall: undefined }),
    });
    expect(rig.lastRequest().text).not.toContain('skill-1');
  });

  it('takes images, PDFs and text files, and says when the model cannot', async () => {
    const rig = await createRig();
    const session = await rig.open();
    const pdf = {
      type: 'file',
      mediaType: 'application/pdf',
      data: Buffer.from('%PDF-1.4 tiny'),
      filename: 'a.pdf',
    };
    rig.model.script('Seen.');

    await rig.ask(session, [
      { type: 'text', text: 'Look' },
      { type: 'image', image: PIXEL },
      pdf,
      {
        type: 'file',
        mediaType: 'text/csv',
        data: Buffer.from('\ufeff도시,값\r\n'),
        filename: 'b.csv',
      },
    ]);
    expect(JSON.parse(rig.lastRequest().text).messages[0].content).toMatchObject([
      { text: 'Look' },
      { type: 'image', source: { media_type: 'image/png', data: PIXEL } },
      { type: 'document', source: { data: pdf.data.toString('base64') } },
      { text: '<file name="b.csv">\n도시,값\r\n\n</file>' },
    ]);

    const { error } = await rig.ask(session, [
      { type: 'file', mediaType: 'audio/wav', data: 'AAAA' },
    ]);
    expect(HarnessCapabilityUnsupportedError.isInstance(error)).toBe(true);
    expect(error.message).toMatch(/cannot take audio\/wav/);
    expect(rig.model.requests).toHaveLength(1);
  });

  it('is steered in mid-turn, even during its last response', { tags: 'smoke' }, async () => {
    const rig = await createRig();
    const steered = Promise.withResolvers();
    rig.model.script(
      { content: 'Red. ', pause: { after: 'Red', until: steered.promise } },
      'Blue.',
      'Next.',
    );
    const session = await rig.open();
    const stream = watch(await rig.agent.stream({ session, prompt: 'Pick a colour' }));

    await expect.poll(stream.text).toBe('Red. ');
    await rig.agent.experimental_steer({ session, text: 'Not red!' });
    steered.resolve();

    expect((await stream.done).text).toBe('Red. Blue.');
    expect(rig.lastRequest().text).toContain('Not red!');
    expect((await rig.ask(session, 'More')).text).toBe('Next.');
  });

  it('is compacted on request, between turns and within one', { tags: 'smoke' }, async () => {
    const rig = await createRig({ agent: { permissionMode: 'allow-reads' } });
    let session = await rig.open();
    await session.compact();
    rig.model.script(
      'First.',
      'Summary one.',
      { toolCalls: [call('bash', { command: 'true' })] },
      'Summary two.',
      'Done.',
    );
    await rig.ask(session, 'Hi');

    await session.compact('Keep the colours.');
    expect(rig.lastRequest().text).toContain('Keep the colours.');
    session = await rig.open({ resumeFrom: await session.stop() });
    const paused = await rig.ask(session, 'Go on');
    expect(compactions(paused)).toMatchObject([{ trigger: 'manual', summary: 'Summary one.' }]);
    expect(rig.lastRequest().text).toContain('Summary one.');

    await session.compact('Keep the shapes.');
    const end = await rig.proceed(session, approve(paused.approvals[0]));
    expect(rig.model.requests[3].text).toContain('Keep the shapes.');
    expect(compactions(end)).toMatchObject([{ trigger: 'manual', summary: 'Summary two.' }]);
    expect(end.text).toBe('Done.');
  });

  it('is compacted automatically, and the summary stays out of the reply', async () => {
    const rig = await createRig({
      agent: { instructions: 'Standing order.', inactiveTools: ['write'] },
    });
    const session = await rig.open();
    const work = { toolCalls: [call('bash', { command: 'true' })], usage: FULL };

    rig.model.script(work, 'Summary one.', { content: 'Final.', usage: FULL }, 'Summary two.');
    const first = await rig.ask(session, 'Go');
    expect(compactions(first)).toMatchObject([
      { trigger: 'auto', summary: 'Summary one.', tokensBefore: 2_000_005 },
    ]);
    expect([first.text, await first.result.text]).toEqual(['Final.', 'Final.']);
    expect(rig.model.requests[2].text).toContain('Standing order.');
    expect(rig.model.requests[2].tools.has('write')).toBe(false);

    rig.model.script(work, 'Summary three.', 'Prose.', {
      toolCalls: [structured({ city: 'Busan', degrees: 1 })],
    });
    const second = await rig.ask(session, 'Weather?', { by: rig.createAgent({ output }) });
    expect(compactions(second).map(({ summary }) => summary)).toEqual([
      'Summary two.',
      'Summary three.',
    ]);
    expect(await second.result.output).toEqual({ city: 'Busan', degrees: 1 });
  });
});
