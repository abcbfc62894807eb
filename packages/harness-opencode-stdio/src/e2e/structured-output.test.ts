import { readHistory } from '@ai-sdk/harness-opencode-stdio';
import { call } from '@ai-sdk/test-kit';
import { Output } from 'ai';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { createRig } from './rig.ts';

const give = value => ({ toolCalls: [call('StructuredOutput', value)] });

it('tells the model what does not fit, also while it thinks and every tool is denied', async () => {
  const rig = await createRig({
    settings: { reasoningVariant: 'high', openCodeConfig: { permission: { '*': 'deny' } } },
  });
  const by = rig.createAgent({
    output: Output.object({ schema: z.object({ mood: z.enum(['good']) }) }),
  });
  rig.model.script(give({ mood: 'Good' }), 'It is good.', give({ mood: 'good' }));

  const { output, totalUsage } = await by.generate({ session: await rig.open(), prompt: 'Mood?' });

  expect([output, totalUsage.inputTokens]).toEqual([{ mood: 'good' }, 30]);
  expect(rig.model.requests[1].text).toContain('#/mood');
  expect(JSON.parse(rig.lastRequest().text)).toMatchObject({
    thinking: { type: 'enabled' },
    tool_choice: { type: 'auto' },
  });
});

it('leaves no retry in the history once the output has come', async () => {
  const rig = await createRig();
  const session = await rig.open();
  const by = rig.createAgent({ output: Output.object({ schema: z.object({ mood: z.string() }) }) });
  const failure = { status: 429, message: 'Slow down', headers: { 'retry-after-ms': '1' } };
  rig.model.script({ failure }, give({ mood: 'good' }));

  await by.generate({ session, prompt: 'Mood?' });

  expect(rig.model.requests).toHaveLength(2);
  expect((await readHistory({ session }))[0]).not.toHaveProperty('retry');
});

it('keeps the references of a recursive schema right when it is wrapped', async () => {
  const rig = await createRig();
  const session = await rig.open();
  const node = z.object({
    name: z.string(),
    get children() {
      return z.array(node);
    },
  });
  const nested = z.array(z.lazy(() => z.union([z.number(), nested])));
  const tree = { name: 'a', children: [{ name: 'b', children: [] }] };

  for (const [output, given, expected, pointer] of [
    [Output.array({ element: node }), { elements: [tree] }, [tree], '#/properties/elements/items'],
    [Output.object({ schema: nested }), { value: [1, [2]] }, [1, [2]], '#/properties/value'],
  ]) {
    rig.model.script(give(given));
    expect((await rig.createAgent({ output }).generate({ session, prompt: 'Go' })).output).toEqual(
      expected,
    );
    expect(JSON.stringify(rig.lastRequest().tools.get('StructuredOutput'))).toContain(
      `"$ref":${JSON.stringify(pointer)}`,
    );
  }
});
