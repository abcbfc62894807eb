import { HarnessCapabilityUnsupportedError } from '@ai-sdk/harness';
import { call } from '@ai-sdk/test-kit';
import { jsonSchema, tool } from 'ai';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod';
import { answer, approve, CLAUDE, createRig, GPT, PIXEL, viaJson } from './rig.ts';

const anyInput = z.object({});
const lastResults = rig => JSON.parse(rig.lastRequest().text).messages.at(-1).content;

const richSchema = description => ({
  type: 'object',
  description,
  properties: {
    kind: { enum: ['a', 'b', 3, null] },
    either: { anyOf: [{ type: 'string', pattern: '^x' }, { type: 'null' }, { const: 7 }] },
    counts: { type: 'object', additionalProperties: { type: 'integer', minimum: 1 } },
    tree: { $ref: '#/definitions/tree' },
    constructor: { type: ['string', 'null'], default: null },
  },
  required: ['kind'],
  definitions: {
    tree: {
      type: 'object',
      properties: { children: { type: 'array', items: { $ref: '#/definitions/tree' } } },
    },
  },
});

describe('host tools', () => {
  it('reach each model with their names and schemas unchanged, 200 at a time', async () => {
    const schemas = Array.from({ length: 200 }, (_, at) => [
      `Tool-${at}_x`,
      richSchema(`${at} `.padEnd(2000, '가')),
    ]);
    const tools = Object.fromEntries(
      schemas.map(([name, schema]) => [
        name,
        tool({ inputSchema: jsonSchema(schema), execute: input => input }),
      ]),
    );
    const rig = await createRig({ agent: { tools } });
    const session = await rig.open();
    const input = {
      kind: null,
      either: 7,
      counts: { a: 1 },
      tree: { children: [{ children: [] }] },
    };

    for (const model of [CLAUDE, GPT]) {
      rig.model.script({ toolCalls: [call('Tool-199_x', input)] }, 'Done.');
      const turn = await rig.ask(session, 'Go', { by: rig.createAgent({ model }) });
      expect(turn.results.map(part => part.output)).toEqual([input]);
      expect(schemas.map(([name]) => [name, rig.lastRequest().tools.get(name)])).toEqual(schemas);
    }
  });

  it('run in parallel', async () => {
    const [first, second] = [Promise.withResolvers(), Promise.withResolvers()];
    const tools = {
      first: tool({
        inputSchema: anyInput,
        execute: () => (first.resolve(), second.promise.then(() => 'one')),
      }),
      second: tool({
        inputSchema: anyInput,
        execute: () => (second.resolve(), first.promise.then(() => undefined)),
      }),
    };
    const rig = await createRig({ agent: { tools } });
    const between = call('bash', { command: 'echo between' });
    rig.model.script({ toolCalls: [call('first', {}), between, call('second', {})] }, 'Done.');

    const turn = await rig.ask(await rig.open(), 'Go');

    expect(
      Object.fromEntries(turn.results.map(part => [part.toolName, part.output])),
    ).toMatchObject({ first: 'one', second: null });
  });

  it('tell the model what they threw', async () => {
    const execute = () => Promise.reject(new Error('The kettle broke'));
    const rig = await createRig({
      agent: { tools: { boil: tool({ inputSchema: anyInput, execute }) } },
    });
    rig.model.script({ toolCalls: [call('boil', {})] }, 'Done.');

    await rig.ask(await rig.open(), 'Go');

    expect(lastResults(rig)).toMatchObject([
      { is_error: true, content: expect.stringContaining('The kettle broke') },
    ]);
  });

  it('never run on input that their JSON Schema refuses', async () => {
    const execute = vi.fn();
    const count = tool({ inputSchema: z.object({ count: z.number().min(1) }), execute });
    const rig = await createRig({ agent: { tools: { count } } });
    rig.model.script({ toolCalls: [call('count', { count: 0 })] }, 'Done.');

    await rig.ask(await rig.open(), 'Go');

    expect(execute).not.toHaveBeenCalled();
    expect(lastResults(rig)).toMatchObject([
      { is_error: true, content: expect.stringContaining('#/count: 0 is less than 1') },
    ]);
  });

  describe('with a schema that refines, fills in and transforms', () => {
    const inputSchema = z.object({
      name: z.string().refine(async name => name !== 'root', 'Not root'),
      limit: z.number().default(10),
      tags: z.string().transform(tags => tags.split(',')),
    });
    const calls = ['root', 'ada'].map(name => call('find', { name, tags: 'a,b' }));
    const parsed = { name: 'ada', limit: 10, tags: ['a', 'b'] };

    it('run on the parsed input that is shown, and the model is told of a refusal', async () => {
      const execute = vi.fn(() => 'found');
      const rig = await createRig({ agent: { tools: { find: tool({ inputSchema, execute }) } } });
      rig.model.script({ toolCalls: calls }, 'Done.');

      const turn = await rig.ask(await rig.open(), 'Go');

      expect(execute.mock.calls.map(([input]) => input)).toEqual([parsed]);
      expect(turn.calls[1].input).toEqual(parsed);
      expect(lastResults(rig)).toMatchObject([
        { is_error: true, content: expect.stringContaining('#/name: Not root') },
        { content: 'found' },
      ]);
    });

    it('do so too in a turn that is continued from stored state', async () => {
      const execute = vi.fn(() => 'found');
      const tools = { find: tool({ inputSchema, execute }), wait: tool({ inputSchema: anyInput }) };
      const rig = await createRig({ agent: { tools, toolApproval: { find: 'user-approval' } } });
      rig.model.script({ toolCalls: [call('wait', {})] }, { toolCalls: calls }, 'Done.');
      const resume = async session => rig.open({ resumeFrom: viaJson(await session.detach()) });
      const first = await rig.open();
      const waiting = await rig.ask(first, 'Go');

      const second = await resume(first);
      const asked = await rig.proceed(
        second,
        answer(waiting.calls[0], { type: 'text', value: 'ok' }),
      );
      const end = await rig.proceed(await resume(second), approve(asked.approvals[0]));

      expect(asked.approvals.map(({ toolCall }) => toolCall.input)).toEqual([parsed]);
      expect(execute.mock.calls.map(([input]) => input)).toEqual([parsed]);
      expect(end.text).toBe('Done.');
    });
  });

  it('that ignore an abort hold back the end of the stream, but not the abort', async () => {
    const [started, returned] = [Promise.withResolvers(), Promise.withResolvers()];
    const execute = () => (started.resolve(), returned.promise);
    const rig = await createRig({
      agent: { tools: { deaf: tool({ inputSchema: anyInput, execute }) } },
    });
    rig.model.script({ toolCalls: [call('bash', { command: 'sleep 301' }), call('deaf', {})] });
    const controller = new AbortController();
    const turn = rig.ask(await rig.open(), 'Go', { abortSignal: controller.signal });
    await started.promise;
    await expect.poll(() => rig.isRunning('sleep 301')).toBe(true);

    controller.abort();

    await expect.poll(() => rig.isRunning('sleep 301')).toBe(false);
    expect(await Promise.race([turn, Promise.resolve('open')])).toBe('open');
    returned.resolve('late');
    expect((await turn).parts.at(-1).type).toBe('abort');
  });

  it(
    'pause for a client and for approval, and pass an image to the model',
    { tags: 'smoke' },
    async () => {
      const deploy = vi.fn(() => 'deployed');
      const tools = {
        camera: tool({ inputSchema: anyInput }),
        deploy: tool({ inputSchema: z.object({ to: z.string() }), execute: deploy }),
      };
      const rig = await createRig({ agent: { tools, toolApproval: { deploy: 'user-approval' } } });
      rig.model.script(
        {
          toolCalls: [
            call('camera', {}),
            call('deploy', { to: 'staging' }),
            call('deploy', { to: 'production' }),
          ],
        },
        'All done.',
      );
      const session = await rig.open();

      const camera = await rig.ask(session, 'Go');
      expect(camera.calls.map(part => part.toolName)).toEqual(['camera']);
      // Continuing with no answer asks again, and does not hang.
      expect((await rig.proceed(session)).calls.map(part => part.toolCallId)).toEqual([
        camera.calls[0].toolCallId,
      ]);

      const value = [
        { type: 'text', text: 'A photo' },
        { type: 'file', mediaType: 'image/png', data: { type: 'data', data: PIXEL } },
      ];
      const staging = await rig.proceed(
        session,
        answer(camera.calls[0], { type: 'content', value }),
      );
      const production = await rig.proceed(session, approve(staging.approvals[0]));
      const end = await rig.proceed(
        session,
        approve(production.approvals[0], false, 'Not on a Friday'),
      );

      expect(deploy.mock.calls.map(([input]) => input)).toEqual([{ to: 'staging' }]);
      expect(
        [...staging.results, ...production.results, ...end.results].map(part => part.output),
      ).toEqual(['deployed']);
      expect(await end.result.text).toBe('All done.');
      expect(lastResults(rig).map(part => part.content)).toEqual([
        [
          { type: 'text', text: 'A photo' },
          expect.objectContaining({
            type: 'image',
            source: expect.objectContaining({ data: PIXEL }),
          }),
        ],
        'deployed',
        expect.stringContaining('Not on a Friday'),
      ]);
    },
  );

  it('take the place of a built-in of the same name', async () => {
    const bash = tool({
      inputSchema: z.object({ script: z.string() }),
      execute: ({ script }) => `pretended ${script}`,
    });
    const rig = await createRig({ agent: { tools: { bash }, permissionMode: 'allow-reads' } });
    rig.model.script({ toolCalls: [call('bash', { script: 'touch x' })] }, 'Done.');
    const session = await rig.open();

    expect((await rig.ask(session, 'Go')).results.map(part => part.output)).toEqual([
      'pretended touch x',
    ]);
    expect(Object.keys(rig.lastRequest().tools.get('bash').properties)).toEqual(['script']);

    const { error } = await rig.ask(session, 'Go', {
      by: rig.createAgent({ model: GPT, tools: { write: bash } }),
    });
    expect(HarnessCapabilityUnsupportedError.isInstance(error)).toBe(true);
  });

  it('answer questions with every action', async () => {
    const rig = await createRig();
    const options = ['Red', 'Blue'].map(label => ({ label, description: `${label} it is` }));
    const questions = [
      { question: 'Colour?', header: 'Colour', options, multiple: true },
      { question: 'Why?', header: 'Why', options: [] },
    ];
    const session = await rig.open();

    for (const [action, told] of [
      ['answered', '"Colour?"="Red, Blue", "Why?"="Just because"'],
      ['partially-answered', '"Colour?"="Red, Blue", "Why?"="Unanswered"'],
      ['declined', 'The user declined to answer'],
      ['cancelled', 'The user cancelled'],
    ]) {
      rig.model.script({ toolCalls: [call('question', { questions })] }, action);
      const [asked] = (await rig.ask(session, 'Ask me')).calls;
      expect(asked).toMatchObject({
        toolName: 'askUserQuestions',
        input: { questions: [{ question: 'Colour?', allowMultiple: true }, {}] },
      });

      const [colour, why] = asked.input.questions;
      const answers = {
        [colour.id]: { optionIds: colour.options.map(({ id }) => id) },
        ...(action === 'answered' && { [why.id]: { optionIds: [], freeform: 'Just because' } }),
      };
      const value = action.endsWith('answered') ? { action, answers } : { action };
      expect((await rig.proceed(session, answer(asked, { type: 'json', value }))).text).toBe(
        action,
      );
      expect(lastResults(rig)[0].content).toContain(told);
    }
  });
});
