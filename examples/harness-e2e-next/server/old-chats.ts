// Versions 1 and 2 of an entry held a copy of the chat's messages. A new app needs none of this file.
import { z } from 'zod';
import { endingOf, textOf, titleOf } from '../shared/messages.ts';
import { turnStatusSchema, type Message } from '../shared/protocol.ts';

const messagesSchema = z.array(z.custom<Message>());

const oldSchema = z.object({
  messages: messagesSchema,
  // Version 1.
  state: z.object({ continueFrom: z.unknown().optional() }).optional(),
  // Version 2.
  updatedAt: z.number().optional(),
  turn: turnStatusSchema.optional(),
  orphans: messagesSchema.optional(),
  unsent: z.object({ prompt: z.string() }).optional(),
});

export function fromEarlierRelease(stored: unknown): object {
  const { messages, state, updatedAt, orphans, unsent, ...old } = oldSchema.parse(stored);
  const turn = old.turn ?? (state?.continueFrom ? 'running' : 'idle');
  const costs = messages.flatMap(({ metadata }) => metadata?.costUsd ?? []);
  return {
    title: titleOf(textOf(messages[0])),
    updatedAt,
    turn,
    ending: endingOf(messages.at(-1)?.metadata),
    costUsd: costs.length > 0 ? costs.reduce((sum, cost) => sum + cost) : undefined,
    isSettled: turn !== 'running',
    draft: unsent?.prompt,
    orphans,
    unchecked: messages,
  };
}
