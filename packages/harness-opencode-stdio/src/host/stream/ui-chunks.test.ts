import { readUIMessageStream } from 'ai';
import { expect, it } from 'vitest';
import { UiChunks } from './ui-chunks.ts';

const say = text => ({ type: 'delta', kind: 'text', id: text, text });
const call = { type: 'call', callId: 'a', name: 'bash', input: '{}', runBy: 'runtime' };
const stepEnd = reason => ({ type: 'step-end', reason });
const retry = { type: 'notice', retry: { attempt: 1, message: 'Slow down.' } };
const redrive = { type: 'redrive' };

async function toMessage(events) {
  const chunks = [];
  const translator = new UiChunks({ turn: 't', after: 0, endAtPause: false }, it =>
    chunks.push(it),
  );
  events.forEach((event, at) => translator.add(at + 1, event));
  const stream = ReadableStream.from(chunks);
  return (await Array.fromAsync(readUIMessageStream({ stream, terminateOnError: true }))).at(-1);
}

it.each([
  ['a retry', [say('cut'), stepEnd('error'), retry, say('whole')], ['whole']],
  ['a redrive', [say('cut'), redrive, stepEnd('other'), say('whole')], ['whole']],
  ['no second try', [say('cut'), stepEnd('error')], ['cut']],
  ['a call in it', [say('cut'), call, stepEnd('error'), say('next')], ['cut', 'next']],
  [
    'no text of its own',
    [say('first'), stepEnd('stop'), redrive, stepEnd('error'), say('next')],
    ['first', 'next'],
  ],
])('shows a response that broke off as the history does, with %s', async (_name, events, texts) => {
  const { parts } = await toMessage(events);
  expect(parts.flatMap(({ text }) => text ?? [])).toEqual(texts);
});

it('names the failed model call until one works', async () => {
  expect((await toMessage([retry])).metadata.retry).toEqual(retry.retry);
  expect((await toMessage([retry, say('Hello')])).metadata.retry).toBeNull();
});

it('says that a turn was redriven', async () => {
  expect((await toMessage([redrive])).metadata.redriven).toBe(true);
});
