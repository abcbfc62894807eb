import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Translator } from './translator.ts';

// From OpenCode 1.19.5: a retry, reasoning, a subagent that runs bash, and an automatic compaction.
const events = readFileSync(new URL('__fixtures__/recorded-turn.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(line => JSON.parse(line));
const openCodeSessionId = events[0].properties.sessionID;

function translateAll(options, input = events) {
  const translator = new Translator({ openCodeSessionId, ...options });
  const items = input.flatMap(event => translator.translate(event));
  return { translator, items, of: type => items.filter(item => item.type === type) };
}

it('keeps subagents and the summary out of the text', () => {
  const { of } = translateAll();
  expect(of('delta').map(({ kind, text }) => `${kind}:${text}`)).toEqual([
    'reasoning:Think.',
    'text:Delega',
    'text:ting.',
    'text:Done.',
  ]);
  expect(of('compaction')).toMatchObject([{ summary: 'The summary.' }]);
  expect(of('start')).toEqual([{ type: 'start', modelId: 'anthropic/claude-sonnet-4-5' }]);
  expect(of('retry')).toMatchObject([{ attempt: 1, message: 'Slow down' }]);
});

it("reports every response's usage, a subagent's too", () => {
  const { of } = translateAll();
  expect(of('step-end').map(({ reason }) => reason)).toEqual(['tool-calls', 'stop']);
  expect(of('usage').map(({ usage }) => usage.input)).toEqual([10, 10, 2_000_000, 10, 10]);
});

it("links a subagent's calls to its task", () => {
  const { of, translator } = translateAll();
  const [task, bash] = ['task', 'bash'].map(name =>
    of('tool').find(({ call }) => call.tool === name),
  );
  expect(translator.taskPartOf(task.call.openCodeSessionId)).toBeUndefined();
  expect(translator.taskPartOf(bash.call.openCodeSessionId)).toBe(task.call.partId);
});

it('can leave the text free for structured output', () => {
  expect(
    new Set(
      translateAll({ proseAsReasoning: true })
        .of('delta')
        .map(({ kind }) => kind),
    ),
  ).toEqual(new Set(['reasoning']));
});

it('ignores every other session', () => {
  expect(translateAll({ openCodeSessionId: 'ses_other' }).of('delta')).toEqual([]);
});

it('tells a message that came too late from an old one that was updated', () => {
  const [first] = events;
  const late = structuredClone(first);
  Object.assign(late.properties.info, {
    id: 'msg_late',
    time: { created: Number.MAX_SAFE_INTEGER },
  });
  expect(
    [first, late].map(extra => translateAll({}, [...events, extra]).translator.hasUnreadMessage),
  ).toEqual([false, true]);
});
