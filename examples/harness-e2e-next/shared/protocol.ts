// What the browser and the server say to each other.
import { harnessV1QuestionsToolOutputSchema } from '@ai-sdk/harness';
import type {
  openCodeStdio,
  SessionChanges,
  SessionStatus,
  TurnUIMessage,
} from '@ai-sdk/harness-opencode-stdio';
import type { InferUITools, UIMessage } from 'ai';
import { z } from 'zod';

export const chatIdSchema = z.uuid('A chat id is a UUID.');
export const runIdSchema = z.string().regex(/^wrun_[0-9A-Z]{26}$/, 'This is not a run id.');
export const idSchema = z.union([chatIdSchema, runIdSchema], 'This is no id of a chat or a run.');

/** A run is a chat of one turn, which a workflow looks after. */
export const isRun = (id: string): boolean => id.startsWith('wrun_');
export const apiOf = (id: string): string => `/api/${isRun(id) ? 'runs' : 'chats'}/${id}`;

const promptSchema = z
  .string()
  .trim()
  .min(1, 'The prompt is empty.')
  .max(100_000, 'A prompt may have up to 100,000 characters. Shorten this one.');

export const taskSchema = z.object({ prompt: promptSchema });

/** The `cursor` of the paused message, so that the response continues that message. */
const after = z.int().min(0).optional();

const moveOptions = {
  dryRun: z.boolean().optional(),
  conflicts: z.enum(['keep', 'overwrite']).optional(),
};

/** The session keeps the history, so a request carries only what is new. */
export const commandSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('prompt'), prompt: promptSchema }),
  z.object({
    type: z.literal('approval'),
    approvalId: z.string(),
    approved: z.boolean(),
    reason: z.string().max(10_000, 'A reason may have up to 10,000 characters.').optional(),
    after,
  }),
  z.object({
    type: z.literal('answer'),
    toolCallId: z.string(),
    output: harnessV1QuestionsToolOutputSchema,
    after,
  }),
  z.object({ type: z.literal('undo'), turnId: z.string(), ...moveOptions }),
  z.object({ type: z.literal('redo'), ...moveOptions }),
]);

type Command = z.infer<typeof commandSchema>;
export type Answer = Extract<Command, { type: 'approval' | 'answer' }>;
export type Move = Extract<Command, { type: 'undo' | 'redo' }>;

/** A `running` turn goes on in the sandbox, and a `waiting` one needs an answer first. */
export const turnStatusSchema = z.enum(['idle', 'running', 'waiting']);
type TurnStatus = z.infer<typeof turnStatusSchema>;

/** A reply's id is that of its turn. Only messages that an earlier release stored have notices. */
export type Message = UIMessage<
  Partial<NonNullable<TurnUIMessage['metadata']>>,
  { notice: string; compaction: { summary: string } },
  InferUITools<typeof openCodeStdio.builtinTools>
>;
export type Part = Message['parts'][number];
export type ToolPart = Extract<Part, { toolCallId: string }>;

export interface ChatSummary {
  id: string;
  title: string;
  updatedAt: number;
  turn: TurnStatus;
  /** Changes whenever a page that shows the chat has to load it again. */
  revision: string;
  /** How the last turn ended, unless the model finished it. `'Empty'` if there is none. */
  ending?: string;
  costUsd?: number;
  context?: SessionStatus['context'];
  /** Why the session could not be used, as opposed to why a turn failed. */
  error?: string;
}

export interface ChatView
  extends Omit<ChatSummary, 'id' | 'ending'>, Pick<SessionStatus, 'turnId' | 'waitingFor'> {
  /** Of an unfinished turn, only the prompt. The stream has its reply. */
  messages: Message[];
  /** A prompt that the user gets back, as after an undo. */
  draft?: string;
  canRedo?: boolean;
}

/** `patch` is missing where `patchRefusal` says why. */
export type Changes = Omit<SessionChanges, 'patch'> & { patch?: string };
