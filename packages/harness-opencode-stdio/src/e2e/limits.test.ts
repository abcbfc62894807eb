import { createHash } from 'node:crypto';
import { OpenCodeStdioLimitError } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { tool } from 'ai';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { createRig, UPLINKS } from './rig.ts';

const MB = 2 ** 20;
const digest = text => createHash('sha256').update(text).digest('hex');
const nested = depth => Array.from({ length: depth }).reduce(inner => ({ inner }), 'core');

describe.each(UPLINKS)('large values over %s', uplink => {
  it(
    'arrive whole as a tool input, a tool result and an attachment of 20 MB',
    { timeout: 300_000 },
    async () => {
      const big = 'line 작업 😀\n'.repeat(Math.ceil((20 * MB) / 17));
      const pdf = Buffer.alloc(20 * MB, '%PDF');
      const inputs = [];
      const mirror = tool({
        inputSchema: z.object({ text: z.string() }),
        execute: ({ text }) => (inputs.push(digest(text)), `>${text}`),
      });
      const rig = await createRig({ uplink, agent: { tools: { mirror } } });
      rig.model.script({ toolCalls: [call('mirror', { text: big })], chunkSize: 4 * MB }, 'Done.');

      const turn = await rig.ask(await rig.open(), [
        { type: 'file', mediaType: 'application/pdf', data: pdf },
      ]);

      expect(turn.error).toBeUndefined();
      expect([inputs, digest(turn.results[0].output)]).toEqual([[digest(big)], digest(`>${big}`)]);
      const { messages } = JSON.parse(rig.lastRequest().text);
      expect(digest(messages[0].content[0].source.data)).toBe(digest(pdf.toString('base64')));
      expect(digest(messages.at(-1).content[0].content)).toBe(digest(`>${big}`));
    },
  );
});

it('refuses what is over the size or nesting limit, and stays usable', async () => {
  const circular = {};
  circular.self = circular;
  const results = { huge: 'x'.repeat(129 * MB), deep: nested(201), circular, fine: nested(150) };
  const give = tool({
    inputSchema: z.looseObject({ what: z.string() }),
    execute: ({ what }) => results[what],
  });
  const rig = await createRig({ agent: { tools: { give } } });
  const session = await rig.open();

  const { error } = await rig.ask(session, results.huge);
  expect(OpenCodeStdioLimitError.isInstance(error)).toBe(true);
  expect(error.message).toMatch(/over the limit of 128 MiB/);

  rig.model.script(
    {
      toolCalls: [
        ...Object.keys(results).map(what => call('give', { what })),
        call('give', { what: 'fine', more: nested(250) }),
      ],
    },
    'Done.',
  );
  expect((await rig.ask(session, 'Go')).text).toBe('Done.');
  expect(
    JSON.parse(rig.lastRequest().text)
      .messages.at(-1)
      .content.map(part => part.content),
  ).toEqual([
    expect.stringContaining('over the limit of 128 MiB'),
    expect.stringContaining('more than 200 levels'),
    expect.stringContaining('circular'),
    JSON.stringify(results.fine),
    expect.stringContaining('nested over 200 levels'),
  ]);
});

it(
  'runs a turn to its end on a small heap while the host reads nothing',
  { timeout: 300_000 },
  async () => {
    const TEXT_MB = 80;
    const rig = await createRig({ sandbox: { env: { NODE_OPTIONS: '--max-old-space-size=64' } } });
    const stalled = Promise.withResolvers();
    const step = at => ({
      content: 'x'.repeat(5 * MB),
      chunkSize: MB / 16,
      toolCalls: [call('glob', { pattern: `${at}` })],
    });
    rig.model.script(
      () => stalled.promise.then(() => step(0)),
      ...Array.from({ length: TEXT_MB / 5 - 1 }, (_, at) => step(at + 1)),
      '!',
    );
    // This host's relay stays attached, as that of a frozen function does.
    let frozen = false;
    const spawn = async options => {
      const relay = await rig.sandbox.spawn(options);
      return {
        ...relay,
        kill: () => (frozen ? Promise.resolve() : relay.kill()),
        wait: () => Promise.resolve({ exitCode: 0 }),
        stdout: relay.stdout.pipeThrough(new TransformStream(), { preventCancel: true }),
      };
    };
    const session = await rig.open({ sandboxSession: { ...rig.sandbox, spawn } });
    await rig.agent.stream({ session, prompt: 'Go' });
    await expect.poll(() => rig.model.requests).toHaveLength(1);
    frozen = true;
    const continueFrom = await session.suspendTurn();
    const before = rig.processes('daemon');

    stalled.resolve();
    await expect.poll(() => rig.model.requests.length, { timeout: 240_000 }).toBe(TEXT_MB / 5 + 1);
    expect(rig.processes('relay')).not.toEqual([]);
    const turn = await rig.proceed(await rig.open({ continueFrom }));

    expect([turn.text.length, turn.text.at(-1)]).toEqual([TEXT_MB * MB + 1, '!']);
    expect(rig.processes('daemon')).toEqual(before);
  },
);
