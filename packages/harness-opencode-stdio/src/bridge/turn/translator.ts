import type {
  AssistantMessage,
  Event,
  Message,
  Part,
  StepFinishPart,
  ToolPart,
} from '@opencode-ai/sdk/v2/client';
import { GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import type { TurnEventOf, Usage } from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { OpenCodeError } from '../opencode/failures.ts';

export type Translated =
  | TurnEventOf<'start' | 'delta' | 'block-end' | 'notice' | 'step-end'>
  | Omit<TurnEventOf<'compaction'>, 'trigger'>
  | { type: 'step-start' }
  /** A tool call has started or ended. `parentPartId` is the `task` call it runs under. */
  | { type: 'tool'; part: ToolPart; parentPartId: string | undefined };

/** Turns OpenCode's events for one session and its subagents into a turn's events. Does no I/O. */
export class Translator {
  /** The session's newest assistant message, which holds the outcome when the turn is over. */
  lastReply: AssistantMessage | undefined;
  /** A prompt that fails outright gives only HTTP 500; the cause arrives as an event. */
  lastError: OpenCodeError | undefined;
  readonly #openCodeSessionId: string;
  readonly #textKind: 'text' | 'reasoning';
  readonly #subagents = new Map<string, string>();
  readonly #replies = new Map<string, 'reply' | 'summary' | 'subagent'>();
  readonly #openBlocks = new Map<string, 'text' | 'reasoning'>();
  #lastUserMessage: Message | undefined;
  #inStep = false;
  /** What subagents have used. It counts towards the step that runs them. */
  #subagentUsage = NO_USAGE;
  #summary = { text: '', usage: NO_USAGE };
  #contextTokens: number | undefined;

  /** With `proseAsReasoning`, the turn's text is left free for structured output. */
  constructor(options: { openCodeSessionId: string; proseAsReasoning?: boolean }) {
    this.#openCodeSessionId = options.openCodeSessionId;
    this.#textKind = options.proseAsReasoning ? 'reasoning' : 'text';
  }

  /** Whether a message arrived too late for the run that was under way. */
  get hasUnreadMessage(): boolean {
    return this.#lastUserMessage?.id !== this.lastReply?.parentID;
  }

  translate(event: Event): Translated[] {
    switch (event.type) {
      case 'message.updated':
        return this.#onMessage(event.properties.info);
      case 'message.part.updated':
        return this.#onPart(event.properties.part);
      case 'message.part.delta': {
        // Text and reasoning both arrive as `field: "text"`.
        const { partID: id, delta: text } = event.properties;
        const kind = this.#openBlocks.get(id);
        return kind && text ? [{ type: 'delta', kind, id, text }] : [];
      }
      case 'session.compacted': {
        if (event.properties.sessionID !== this.#openCodeSessionId) return [];
        const { text: summary, usage } = this.#summary;
        this.#summary = { text: '', usage: NO_USAGE };
        return [{ type: 'compaction', summary, usage, tokensBefore: this.#contextTokens }];
      }
      case 'session.status': {
        const { status } = event.properties;
        if (status.type !== 'retry') return [];
        const message = `Retry ${status.attempt} of a model call: ${status.message}`;
        return [{ type: 'notice', level: 'warn', subsystem: 'retry', message }];
      }
      case 'session.error':
        if (event.properties.sessionID === this.#openCodeSessionId)
          this.lastError = event.properties.error;
        return [];
      default:
        return [];
    }
  }

  #onMessage(info: Message): Translated[] {
    if (info.sessionID !== this.#openCodeSessionId) {
      if (info.role === 'assistant' && this.#subagents.has(info.sessionID)) {
        this.#replies.set(info.id, 'subagent');
      }
      return [];
    }
    // Older user messages are updated again later, with their diffs.
    if (info.role === 'user') {
      if (isNewer(info, this.#lastUserMessage)) this.#lastUserMessage = info;
      return [];
    }

    const isFirst = !this.lastReply;
    this.lastReply = info;
    this.#replies.set(info.id, info.summary ? 'summary' : 'reply');
    const { providerID, modelID } = info;
    const modelId = providerID === GATEWAY_PROVIDER ? modelID : `${providerID}/${modelID}`;
    return isFirst ? [{ type: 'start', modelId }] : [];
  }

  #onPart(part: Part): Translated[] {
    const role = this.#replies.get(part.messageID);
    if (role === undefined) return [];
    if (part.type === 'tool') return this.#onTool(part);
    if (role === 'reply') return this.#onReplyPart(part);

    if (part.type === 'step-finish' && role === 'subagent') {
      this.#subagentUsage = addUsage(this.#subagentUsage, usageOf(part));
    } else if (part.type === 'step-finish') {
      this.#summary.usage = usageOf(part);
    } else if (part.type === 'text' && role === 'summary' && part.time?.end) {
      this.#summary.text += part.text;
    }
    return [];
  }

  #onTool(part: ToolPart): Translated[] {
    if (part.state.status === 'pending') return [];
    const child = part.tool === 'task' ? part.state.metadata?.sessionId : undefined;
    if (typeof child === 'string') this.#subagents.set(child, part.id);
    return [{ type: 'tool', part, parentPartId: this.#subagents.get(part.sessionID) }];
  }

  #onReplyPart(part: Part): Translated[] {
    switch (part.type) {
      case 'step-start': {
        // A response that broke off is retried from its start. Its text stays in a step of its own.
        const broken = this.#inStep ? this.#endStep('error', NO_USAGE) : [];
        this.#inStep = true;
        return [...broken, { type: 'step-start' }];
      }
      case 'step-finish': {
        const usage = usageOf(part);
        this.#contextTokens = usage.input + usage.cacheRead + usage.cacheWrite + usage.output;
        return this.#endStep(part.reason, usage);
      }
      case 'text':
      case 'reasoning':
        if (part.time?.end === undefined) {
          this.#openBlocks.set(part.id, part.type === 'text' ? this.#textKind : 'reasoning');
          return [];
        }
        return this.#openBlocks.delete(part.id) ? [{ type: 'block-end', id: part.id }] : [];
      default:
        return [];
    }
  }

  #endStep(reason: string, ownUsage: Usage): Translated[] {
    const blockEnds = [...this.#openBlocks.keys()].map(id => ({ type: 'block-end', id }) as const);
    const usage = addUsage(ownUsage, this.#subagentUsage);
    this.#openBlocks.clear();
    this.#subagentUsage = NO_USAGE;
    this.#inStep = false;
    return [...blockEnds, { type: 'step-end', reason, usage }];
  }
}

function isNewer(message: Message, other: Message | undefined): boolean {
  if (!other) return true;
  const later = message.time.created - other.time.created;
  return later === 0 ? message.id > other.id : later > 0;
}

function usageOf({ tokens, cost }: StepFinishPart): Usage {
  const { input, output, reasoning, cache } = tokens;
  return { input, output, reasoning, cacheRead: cache.read, cacheWrite: cache.write, cost };
}
