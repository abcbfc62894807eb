// The turns that are timed. Each gives milliseconds.
import { call } from '@ai-sdk/test-kit';
import type { Conversation, Lab } from './contestant.ts';

export const WORD = 'Done';

export async function time(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

export async function repeat(times: number, measure: () => Promise<number>): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < times) samples.push(await measure());
  return samples;
}

/** A turn whose reply is one word for each delta. */
export async function timeReply(lab: Lab, conversation: Conversation, deltas = 1): Promise<number> {
  const content = WORD.repeat(deltas);
  await lab.model.load({ content, chunkSize: WORD.length });
  return time(() => conversation.ask(content));
}

/** From the model's call of a host tool to the request that brings it the result. */
export async function timeHostTool(
  { model }: Lab,
  conversation: Conversation,
  bytes = 1,
  word = 'x',
): Promise<number> {
  await model.load({ toolCalls: [call('fill', { bytes, word })] }, WORD);
  await conversation.ask(WORD);
  const [calledAt = NaN, returnedAt = NaN] = model.answeredAt;
  return returnedAt - calledAt;
}
