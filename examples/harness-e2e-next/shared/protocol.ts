// What the browser and the server say to each other.
import { harnessV1QuestionsToolOutputSchema } from '@ai-sdk/harness';
import type { openCodeStdio, SessionChanges } from '@ai-sdk/harness-opencode-stdio';
import type { InferUIMessageChunk, InferUITools, UIMessage } from 'ai';
import { z } from 'zod';

export const chatIdSchema = z.uuid('A chat id is a UUID.');
export const runIdSchema = z.string().regex(/^wrun_[0-9A-Z]{26}$/, 'This is not a run id.');

/** A run is a chat of one turn, which a workflow drives. */
export const isRun = (id: string): boolean => id.startsWith('wrun_');
export const apiOf = (id: string): string => `/api/${isRun(id) ? 'runs' : 'chats'}/${id}`;

const promptSchema = z
  .string()
  .trim()
  .min(1, 'The prompt is empty.')
  .max(100_000, 'A prompt may have up to 100,000 characters. Shorten this one.');

export const taskSchema = z.object({ prompt: promptSchema });

/** The session keeps the history, so a request carries only what is new. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('prompt'), prompt: promptSchema }),
  z.object({ type: z.literal('approval'), approvalId: z.string(), approved: z.boolean() }),
  z.object({
    type: z.literal('answer'),
    toolCallId: z.string(),
    output: harnessV1QuestionsToolOutputSchema,
  }),
  z.object({ type: z.literal('follow') }),
  z.object({ type: z.literal('undo'), turnId: z.string() }),
]);

export type Command = z.infer<typeof commandSchema>;

/** A `running` turn goes on in the sandbox, and a `waiting` one needs an answer first. */
export type TurnStatus = 'idle' | 'running' | 'waiting';

interface Slice {
  number: number;
  pid: number;
}

/** A reply's id is that of its turn. It gets `costUsd` when it ends: `null` if the model has no prices. */
export type Message = UIMessage<
  { prompt?: string; error?: string; costUsd?: number | null; files?: SessionChanges['files'] },
  { turn: TurnStatus; notice: string; slice: Slice },
  InferUITools<typeof openCodeStdio.builtinTools>
>;
export type Part = Message['parts'][number];
export type Chunk = InferUIMessageChunk<Message>;

export interface ChatView {
  title: string;
  /** Grows with every change. */
  updatedAt: number;
  messages: Message[];
  turn: TurnStatus;
  /** The retry that a running turn is waiting for. */
  retry?: string;
  /** Why the session could not be used, as opposed to why a turn failed. */
  error?: string;
  slices: Slice[];
}
