import type { AssistantMessage, Event, Message, Part, ToolPart } from '@opencode-ai/sdk/v2/client';
import { GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import { withoutAlias } from '../../protocol/host-model.ts';
import type { TurnEventOf, Usage } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { OpenCodeError } from './failures.ts';
import { usageOf } from './step-usage.ts';
import { toToolCall, type ToolCall } from './tool-calls.ts';

export type Translated =
  | TurnEventOf<'start' | 'delta' | 'block-end'>
  /** A message of the turn's own session is new or has been updated. */
  | { type: 'message'; messageId: string; isInput: boolean }
  | { type: 'step-start' }
  | { type: 'step-end'; reason: string }
  /** One response's usage, whether of a step, a subagent or a summary. */
  | { type: 'usage'; openCodeSessionId: string; usage: Usage }
  /** The model has called a tool or ended its reply. */
  | { type: 'progress'; openCodeSessionId: string }
  | { type: 'retry'; openCodeSessionId: string; attempt: number; message: string }
  /** The session's run is over, however it ended. */
  | { type: 'idle'; openCodeSessionId: string }
  | { type: 'overflow'; openCodeSessionId: string; error: OpenCodeError }
  /** The request for a compaction, or the summary that answers it. */
  | { type: 'compaction-message'; messageId: string }
  | { type: 'compaction'; messageId: string; summary: string; tokensBefore: number | undefined }
  /** A tool call is being written, has started or has ended. */
  | { type: 'tool'; call: ToolCall; messageId: string; files: PromptPart[] };

/** Turns OpenCode's events for one session and its subagents into a turn's events. Does no I/O. */
export class Translator {
  /** The session's last error event. A prompt that fails outright gives only HTTP 500, and this is the cause. */
  lastError: OpenCodeError | undefined;
  readonly #openCodeSessionId: string;
  readonly #textKind: 'text' | 'reasoning';
  /** The subagents' sessions, each with the part of the `task` call that started it in this OpenCode. */
  readonly #subagents = new Map<string, string | undefined>();
  readonly #replies = new Map<string, 'reply' | 'summary' | 'subagent'>();
  readonly #openBlocks = new Map<string, 'text' | 'reasoning'>();
  /** The replies that have called a tool. */
  readonly #callers = new Set<string>();
  /** The session's newest assistant message, which holds the outcome when the turn is over. */
  #lastReply: AssistantMessage | undefined;
  #lastUserMessage: Message | undefined;
  #inStep = false;
  #summary = { messageId: '', text: '', reason: '' };
  #contextTokens: number | undefined;

  /** `proseAsReasoning` reports the model's prose as reasoning, so that the only text is the structured output. */
  constructor(options: { openCodeSessionId: string; proseAsReasoning?: boolean }) {
    this.#openCodeSessionId = options.openCodeSessionId;
    this.#textKind = options.proseAsReasoning ? 'reasoning' : 'text';
  }

  /** Whether OpenCode has replied, and another prompt could still bring the turn to a good end. */
  get canGoOn(): boolean {
    const reply = this.#lastReply;
    return reply !== undefined && (!reply.error || reply.error.name === 'StructuredOutputError');
  }

  /** Whether the latest response is the summary of a compaction. */
  get isSummarizing(): boolean {
    return this.#lastReply?.summary === true;
  }

  /** What the last reply gave as its structured output. OpenCode stores that unchecked. */
  get structuredOutput(): unknown {
    return this.#lastReply?.structured;
  }

  /** Whether a user message arrived after the last reply began, so that the model has not read it. */
  get hasUnreadMessage(): boolean {
    return this.#lastUserMessage?.id !== this.#lastReply?.parentID;
  }

  /** Whether OpenCode has done nothing with the prompt but compact. */
  get hasOnlyCompacted(): boolean {
    return ![...this.#replies.values()].includes('reply');
  }

  /** Whether the latest summary is usable. OpenCode itself accepts one that is empty or cut off. */
  get hasWholeSummary(): boolean {
    return this.#summary.text.trim() !== '' && this.#summary.reason !== 'unknown';
  }

  /** Why the last reply failed, if it did. */
  get failure(): OpenCodeError | undefined {
    const { error } = this.#lastReply ?? {};
    // When a summary overflows too, OpenCode puts words of its own in place of the provider's.
    return error?.name === 'ContextOverflowError' ? (this.lastError ?? error) : error;
  }

  /** Includes the events of a subagent that an earlier OpenCode started. */
  addSubagent(openCodeSessionId: string): void {
    this.#subagents.set(openCodeSessionId, undefined);
  }

  taskPartOf(openCodeSessionId: string): string | undefined {
    return this.#subagents.get(openCodeSessionId);
  }

  translate(event: Event): Translated[] {
    switch (event.type) {
      case 'message.updated':
        return this.#onMessage(event.properties.info);
      case 'message.part.updated':
        return this.#onPart(event.properties.part);
      case 'message.part.delta': {
        // Text and reasoning both arrive as `field: "text"`, so only their part tells them apart.
        const { partID: id, delta: text } = event.properties;
        const kind = this.#openBlocks.get(id);
        return kind && text ? [{ type: 'delta', kind, id, text }] : [];
      }
      case 'session.compacted': {
        if (event.properties.sessionID !== this.#openCodeSessionId) return [];
        const { messageId, text: summary } = this.#summary;
        return [{ type: 'compaction', messageId, summary, tokensBefore: this.#contextTokens }];
      }
      case 'session.status': {
        const { status, sessionID: openCodeSessionId } = event.properties;
        if (status.type === 'idle') return [{ type: 'idle', openCodeSessionId }];
        if (status.type !== 'retry') return [];
        // A summary that is retried begins again.
        if (openCodeSessionId === this.#openCodeSessionId) this.#summary.text = '';
        const { attempt, message } = status;
        return [{ type: 'retry', openCodeSessionId, attempt, message }];
      }
      case 'session.error': {
        const { error, sessionID: openCodeSessionId = '' } = event.properties;
        if (openCodeSessionId === this.#openCodeSessionId) this.lastError = error;
        const overflows = error?.name === 'ContextOverflowError';
        return overflows ? [{ type: 'overflow', openCodeSessionId, error }] : [];
      }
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
    const isInput = info.role === 'user';
    const items: Translated[] = [{ type: 'message', messageId: info.id, isInput }];
    if (info.role === 'user') {
      // OpenCode updates older user messages again later, to add their diffs.
      if (isNewer(info, this.#lastUserMessage)) this.#lastUserMessage = info;
      return items;
    }

    const isFirst = !this.#lastReply;
    const isNewSummary = info.summary && !this.#replies.has(info.id);
    this.#lastReply = info;
    this.#replies.set(info.id, info.summary ? 'summary' : 'reply');
    const { providerID } = info;
    const modelID = withoutAlias(info.modelID);
    const modelId = providerID === GATEWAY_PROVIDER ? modelID : `${providerID}/${modelID}`;
    if (isFirst) items.push({ type: 'start', modelId });
    if (!isNewSummary) return items;
    this.#summary = { messageId: info.id, text: '', reason: '' };
    return [...items, { type: 'compaction-message', messageId: info.id }];
  }

  #onPart(part: Part): Translated[] {
    if (part.type === 'compaction' && part.sessionID === this.#openCodeSessionId) {
      return [{ type: 'compaction-message', messageId: part.messageID }];
    }
    const role = this.#replies.get(part.messageID);
    if (role === undefined) return [];
    if (part.type === 'tool') return this.#onTool(part);

    const items: Translated[] = [];
    if (part.type === 'step-finish') {
      const { sessionID: openCodeSessionId, reason } = part;
      items.push({ type: 'usage', openCodeSessionId, usage: usageOf(part) });
      const calledTool = this.#callers.delete(part.messageID);
      if (role === 'summary') this.#summary.reason = reason;
      // A subagent's answer is no progress: if it is compacted afterwards, OpenCode asks it for more,
      // and that can repeat for ever.
      const answered = role === 'reply' && !['unknown', 'tool-calls'].includes(reason);
      if (calledTool || answered) items.push({ type: 'progress', openCodeSessionId });
    }
    if (part.type === 'text' && role === 'summary' && part.time?.end)
      this.#summary.text += part.text;
    return role === 'reply' ? [...items, ...this.#onReplyPart(part)] : items;
  }

  #onTool(part: ToolPart): Translated[] {
    const attachments = part.state.status === 'completed' ? (part.state.attachments ?? []) : [];
    const item: Translated = {
      type: 'tool',
      call: toToolCall(part),
      messageId: part.messageID,
      files: attachments.map(({ mime, url, filename }) => ({ type: 'file', mime, url, filename })),
    };
    if (part.state.status === 'pending') return [item];
    // OpenCode turns a call that was cut off in mid-response into a call of the tool `invalid`.
    if (part.tool !== 'invalid') this.#callers.add(part.messageID);
    const child = part.tool === 'task' ? part.state.metadata?.sessionId : undefined;
    if (typeof child === 'string') this.#subagents.set(child, part.id);
    return [item];
  }

  #onReplyPart(part: Part): Translated[] {
    switch (part.type) {
      case 'step-start': {
        // A response that broke off is retried from its start. Its text stays in a step of its own.
        const broken = this.#inStep ? this.#endStep('error') : [];
        this.#inStep = true;
        return [...broken, { type: 'step-start' }];
      }
      case 'step-finish': {
        const usage = usageOf(part);
        this.#contextTokens = usage.input + usage.cacheRead + usage.cacheWrite + usage.output;
        return this.#endStep(part.reason);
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

  #endStep(reason: string): Translated[] {
    const blockEnds = [...this.#openBlocks.keys()].map(id => ({ type: 'block-end', id }) as const);
    this.#openBlocks.clear();
    this.#inStep = false;
    return [...blockEnds, { type: 'step-end', reason }];
  }
}

function isNewer(message: Message, other: Message | undefined): boolean {
  if (!other) return true;
  const later = message.time.created - other.time.created;
  return later === 0 ? message.id > other.id : later > 0;
}
