// What happens in a turn. The journal stores these, so a change here is a change of its format.
import * as v from 'valibot';
import { failureSchema } from './failure.ts';
import { promptPartSchema } from './turn-setup.ts';

/** `input` leaves out cached tokens and `output` leaves out reasoning, as in OpenCode. */
export const usageSchema = v.object({
  input: v.number(),
  output: v.number(),
  reasoning: v.number(),
  cacheRead: v.number(),
  cacheWrite: v.number(),
  cost: v.number(),
  /** Some of it was served by a model with no prices, so `cost` is only the part that is known. */
  isUnpriced: v.optional(v.boolean()),
});

/** How full the main conversation's context was at its last response. Some models have no known limit. */
export const contextSchema = v.object({
  usedTokens: v.number(),
  limitTokens: v.optional(v.number()),
});

const stepTotals = { usage: usageSchema, context: v.optional(contextSchema) };

export const diagnosticSchema = v.object({
  level: v.picklist(['error', 'warn', 'info', 'debug']),
  subsystem: v.string(),
  message: v.string(),
});

const blockKind = v.picklist(['text', 'reasoning']);

const toolIdentity = {
  callId: v.string(),
  name: v.string(),
  /** Neither a built-in nor a host tool, so the host has no schema for it. */
  dynamic: v.optional(v.boolean()),
  /** The `task` call of the subagent that made this call. */
  parentCallId: v.optional(v.string()),
};

export const callSchema = v.object({
  type: v.literal('call'),
  ...toolIdentity,
  nativeName: v.optional(v.string()),
  input: v.string(),
  runBy: v.picklist(['runtime', 'host']),
  /** Set when the call waits for the host's approval. */
  approvalId: v.optional(v.string()),
  /** A rule asks for the approval, and not merely the permission mode. */
  askedByRule: v.optional(v.boolean()),
  /** The patterns with which `allow` rules would have let a command line run without the approval. */
  allowPatterns: v.optional(v.array(v.string())),
});

export const compactionSchema = v.object({
  type: v.literal('compaction'),
  trigger: v.picklist(['manual', 'auto']),
  summary: v.string(),
  tokensBefore: v.optional(v.number()),
});

export const turnEventSchema = v.variant('type', [
  v.object({ type: v.literal('start'), modelId: v.string() }),
  v.object({ type: v.literal('delta'), kind: blockKind, id: v.string(), text: v.string() }),
  v.object({ type: v.literal('block-end'), id: v.string() }),
  v.object({
    type: v.literal('input-delta'),
    ...toolIdentity,
    runBy: callSchema.entries.runBy,
    text: v.string(),
  }),
  callSchema,
  v.object({
    type: v.literal('decision'),
    approvalId: v.string(),
    approved: v.boolean(),
    reason: v.optional(v.string()),
  }),
  v.object({ type: v.literal('run'), callId: v.string() }),
  v.object({
    type: v.literal('result'),
    ...toolIdentity,
    output: v.unknown(),
    /** A client's result that has files, in place of `output`. */
    content: v.optional(v.array(promptPartSchema)),
    isError: v.boolean(),
  }),
  v.object({
    type: v.literal('file-change'),
    change: v.picklist(['create', 'modify', 'delete']),
    path: v.string(),
  }),
  compactionSchema,
  v.object({
    type: v.literal('notice'),
    ...diagnosticSchema.entries,
    retry: v.optional(v.object({ attempt: v.number(), message: v.string() })),
  }),
  // A queued message came while no OpenCode could take it. It goes with the redrive's prompt.
  v.object({ type: v.literal('steer'), text: v.string(), isQueued: v.optional(v.boolean()) }),
  v.object({ type: v.literal('compaction-requested'), instructions: v.optional(v.string()) }),
  v.object({ type: v.literal('compaction-done') }),
  // The subagent of the `task` call `callId` is about to call its model.
  v.object({ type: v.literal('subagent-step'), callId: v.string(), openCodeSessionId: v.string() }),
  v.object({ type: v.literal('context'), ...contextSchema.entries }),
  v.object({ type: v.literal('host-wait'), isWaiting: v.boolean() }),
  v.object({ type: v.literal('usage'), usage: usageSchema }),
  v.object({ type: v.literal('budget'), modelCalls: v.number(), elapsedMs: v.number() }),
  v.object({ type: v.literal('idle') }),
  v.object({ type: v.literal('redrive') }),
  v.object({ type: v.literal('step-held'), reason: v.string() }),
  v.object({ type: v.literal('step-end'), reason: v.string(), ...stepTotals }),
  v.object({
    type: v.literal('finish'),
    reason: v.string(),
    usage: usageSchema,
    redriven: v.boolean(),
    /** Structured output, which is a last step of its own. */
    output: v.optional(v.object({ json: v.string(), ...stepTotals })),
  }),
  v.object({ type: v.literal('error'), failure: failureSchema }),
]);

export type Usage = v.InferOutput<typeof usageSchema>;
export type Tokens = Omit<Usage, 'cost' | 'isUnpriced'>;
export type ContextUse = v.InferOutput<typeof contextSchema>;
export type Diagnostic = v.InferOutput<typeof diagnosticSchema>;
export type TurnEvent = v.InferOutput<typeof turnEventSchema>;
export type TurnEventOf<Type extends TurnEvent['type']> = Extract<TurnEvent, { type: Type }>;
export type CallEvent = TurnEventOf<'call'>;

/** The id under which the host answers a call, or `undefined` when it waits for nothing. */
export function askIdOf(call: CallEvent): string | undefined {
  return call.runBy === 'host' ? call.callId : call.approvalId;
}

export const INTERRUPTED = 'The call was interrupted.';

export function resultFor(call: CallEvent, output: unknown, isError: boolean): TurnEvent {
  const { callId, name, dynamic, parentCallId } = call;
  return { type: 'result', callId, name, dynamic, parentCallId, output, isError };
}

const BOOKKEEPING = [
  'run',
  'usage',
  'budget',
  'idle',
  'step-held',
  'steer',
  'compaction-requested',
  'compaction-done',
  'subagent-step',
  'context',
  'host-wait',
] as const;

export type BookkeepingEvent = TurnEventOf<(typeof BOOKKEEPING)[number]>;

/** Whether the event is only for a later daemon or the history, and adds nothing to the stream. */
export function isBookkeeping(event: TurnEvent): event is BookkeepingEvent {
  return BOOKKEEPING.some(type => type === event.type);
}

export function endsTurn(event: TurnEvent): event is TurnEventOf<'finish' | 'error'> {
  return event.type === 'finish' || event.type === 'error';
}
