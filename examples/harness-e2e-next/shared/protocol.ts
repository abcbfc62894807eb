// What the browser and the server say to each other.
import { harnessV1QuestionsToolOutputSchema } from '@ai-sdk/harness';
import type { openCodeStdio } from '@ai-sdk/harness-opencode-stdio';
import type { InferUIMessageChunk, InferUITools, UIMessage } from 'ai';
import { z } from 'zod';

export const chatIdSchema = z.uuid('A chat id is a UUID.');
export const runIdSchema = z.string().regex(/^wrun_[0-9A-Z]{26}$/, 'This is not a run id.');

const promptSchema = z.string().trim().min(1).max(100_000);

export const taskSchema = z.object({ prompt: promptSchema });

/** The server keeps the history, so a request carries only what is new. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('prompt'), prompt: promptSchema }),
  z.object({ type: z.literal('approval'), approvalId: z.string(), approved: z.boolean() }),
  z.object({
    type: z.literal('answer'),
    toolCallId: z.string(),
    output: harnessV1QuestionsToolOutputSchema,
  }),
  z.object({ type: z.literal('follow') }),
]);

export type Command = z.infer<typeof commandSchema>;

/** A `running` turn goes on in the sandbox, and a `waiting` one needs an answer first. */
export type TurnStatus = 'idle' | 'running' | 'waiting';

export type Message = UIMessage<
  { prompt: string },
  { turn: TurnStatus; notice: string; slice: { number: number; pid: number } },
  InferUITools<typeof openCodeStdio.builtinTools>
>;
export type Part = Message['parts'][number];
export type Chunk = InferUIMessageChunk<Message>;

export interface ChatView {
  messages: Message[];
  turn: TurnStatus;
}
