import type { UIMessageChunk } from 'ai';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { askIdOf, endsTurn, INTERRUPTED, type CallEvent } from '../../protocol/turn-event.ts';
import type { TurnEvent, TurnEventOf } from '../../protocol/turn-event.ts';
import { HARNESS_ID } from '../../version.ts';
import { toFinishReason, toClientContent } from './stream-parts.ts';
import { costUsdOf } from '../../protocol/usage.ts';

/** The metadata of a message from `watchTurn` or `toUIMessages`. */
export interface TurnMetadata {
  status: 'running' | 'finished' | 'aborted' | 'failed';
  /** Where the message ends, if it ends at a pause. `watchTurn` takes it as `after`. */
  cursor?: number;
  rawFinishReason?: string;
  error?: string;
  costUsd?: number;
  /** Set once its processes have ended on the way, so that a command may have run twice. */
  redriven?: boolean;
  /** The failed model call that the turn is trying again, or was when it ended. `null` once one works. */
  retry?: { attempt: number; message: string } | null;
}

/** Turns one turn's events, from its first, into the chunks of one UI message. */
export class UiChunks {
  readonly #after: number;
  readonly #endAtPause: boolean;
  readonly #enqueue: (chunk: UIMessageChunk) => void;
  readonly #openBlocks = new Map<string, 'text' | 'reasoning'>();
  /** The calls that have no result yet. */
  readonly #openCalls = new Map<
    string,
    { call: CallEvent; isShown: boolean; isDenied?: boolean }
  >();
  #isInStep = false;
  /** Whether the last step holds nothing but text, so that a second try of its response replaces it. */
  #isOnlyText = false;
  #wasStepCut = false;
  #isRetrying = false;
  /** Events up to `after` only rebuild the state in which the reader's message ended. */
  #isMuted: boolean;

  constructor(
    { turn, after, endAtPause }: { turn: string; after: number; endAtPause: boolean },
    enqueue: (chunk: UIMessageChunk) => void,
  ) {
    this.#after = after;
    this.#endAtPause = endAtPause;
    this.#enqueue = enqueue;
    this.#isMuted = after > 0;
    enqueue({ type: 'start', messageId: turn, messageMetadata: { status: 'running' } });
  }

  add(seq: number, event: TurnEvent): void {
    // An event that ends the turn must get through, even to a reader whose cursor is too high.
    if (endsTurn(event)) this.#isMuted = false;
    this.#translate(seq, event);
    if (!this.#isMuted || seq < this.#after) return;
    this.#showOpenAsks();
    this.#isMuted = false;
  }

  showProgress({ callId, output }: FrameOf<'progress'>): void {
    if (!this.#openCalls.get(callId)?.isShown) return;
    const chunk = { toolCallId: callId, output: { output }, preliminary: true };
    this.#emit({ type: 'tool-output-available', ...chunk });
  }

  pause(cursor: number): void {
    this.#isMuted = false;
    this.#showOpenAsks();
    this.#finish({ status: 'running', cursor }, 'tool-calls');
  }

  #translate(seq: number, event: TurnEvent): void {
    switch (event.type) {
      case 'delta':
        return this.#addText(event);
      case 'block-end':
        return this.#closeBlock(event.id);
      case 'call':
        return this.#addCall(event);
      case 'decision':
        return this.#addDecision(event);
      case 'result':
        return this.#addResult(event);
      case 'steer':
        this.#isOnlyText = false;
        return this.#emit({ type: 'data-steer', data: { text: event.text } });
      case 'compaction':
        this.#isOnlyText = false;
        return this.#emit({ type: 'data-compaction', data: { summary: event.summary } });
      case 'notice':
        return event.retry && this.#addRetry(event.retry);
      case 'redrive':
        this.#wasStepCut ||= this.#isInStep;
        return this.#emit({ type: 'message-metadata', messageMetadata: { redriven: true } });
      case 'step-end':
        this.#wasStepCut ||= this.#isInStep && event.reason === 'error';
        return this.#closeStep();
      case 'finish':
        if (event.output)
          this.#addText({ kind: 'text', id: `output-${seq}`, text: event.output.json });
        return this.#finish(
          { status: 'finished', rawFinishReason: event.reason, costUsd: costUsdOf(event.usage) },
          event.reason,
        );
      case 'error':
        return this.#fail(event);
      default:
        // The other events are the daemon's own, or repeat what a call and its result say.
        return;
    }
  }

  #addRetry(retry: NonNullable<TurnMetadata['retry']>): void {
    this.#isRetrying = true;
    this.#emit({ type: 'data-retry', data: retry, transient: true });
    this.#emit({ type: 'message-metadata', messageMetadata: { retry } });
  }

  #endRetry(): void {
    if (this.#isRetrying)
      this.#emit({ type: 'message-metadata', messageMetadata: { retry: null } });
    this.#isRetrying = false;
  }

  #addText({ kind, id, text }: Omit<TurnEventOf<'delta'>, 'type'>): void {
    this.#endRetry();
    this.#openStep();
    if (!this.#openBlocks.has(id)) this.#emit({ type: `${kind}-start`, id });
    this.#openBlocks.set(id, kind);
    this.#emit({ type: `${kind}-delta`, id, delta: text });
  }

  #addCall(call: CallEvent): void {
    this.#endRetry();
    // When OpenCode asks about a call that is already running, the call comes again with an approval id.
    const wasShown = this.#openCalls.get(call.callId)?.isShown;
    this.#openCalls.set(call.callId, { call, isShown: false });
    if (wasShown && !this.#endAtPause) this.#show(call.callId, { withInput: false });
    else if (!this.#endAtPause || askIdOf(call) === undefined) this.#show(call.callId);
  }

  /**
   * `useChat` sends its answers once every call of the last step is answered or done. A subagent's
   * `task` call is neither while the subagent waits. So the open asks get a last step to themselves.
   */
  #showOpenAsks(): void {
    this.#closeStep();
    for (const callId of this.#openCalls.keys()) this.#show(callId);
    this.#closeStep();
  }

  #show(callId: string, { withInput = true, isAnswered = false } = {}): void {
    const entry = this.#openCalls.get(callId);
    if (!entry || entry.isShown) return;
    entry.isShown = true;
    const { name, input, dynamic, runBy, parentCallId: parentToolCallId, approvalId } = entry.call;
    this.#openStep();
    this.#isOnlyText = false;
    if (withInput) {
      this.#emit({
        type: 'tool-input-available',
        toolCallId: callId,
        toolName: name,
        input: JSON.parse(input),
        // `useChat` would run a client-side tool for any other call.
        providerExecuted: runBy === 'runtime' || isAnswered,
        ...(dynamic && { dynamic }),
        ...(parentToolCallId && { providerMetadata: { [HARNESS_ID]: { parentToolCallId } } }),
      });
    }
    if (approvalId) this.#emit({ type: 'tool-approval-request', approvalId, toolCallId: callId });
  }

  #addDecision({ approvalId, approved, reason }: TurnEventOf<'decision'>): void {
    const entry = [...this.#openCalls.values()].find(({ call }) => call.approvalId === approvalId);
    if (!entry) return;
    const toolCallId = entry.call.callId;
    this.#show(toolCallId);
    this.#emit({ type: 'tool-approval-response', approvalId, approved, reason });
    entry.isDenied = !approved;
    if (!approved) this.#emit({ type: 'tool-output-denied', toolCallId });
  }

  #addResult({
    callId: toolCallId,
    output,
    content,
    isError,
  }: Omit<TurnEventOf<'result'>, 'type' | 'name'>): void {
    const entry = this.#openCalls.get(toolCallId);
    this.#show(toolCallId, { isAnswered: true });
    this.#openCalls.delete(toolCallId);
    if (!entry || entry.isDenied) return;
    if (!isError)
      return this.#emit({
        type: 'tool-output-available',
        toolCallId,
        output: content ? toClientContent(content) : (output ?? null),
      });
    const errorText = typeof output === 'string' ? output : JSON.stringify(output ?? null);
    this.#emit({ type: 'tool-output-error', toolCallId, errorText });
  }

  #fail({ failure: { kind, message } }: TurnEventOf<'error'>): void {
    for (const callId of this.#openCalls.keys())
      this.#addResult({ callId, output: INTERRUPTED, isError: true });
    this.#closeStep();
    const isAborted = kind === 'aborted';
    const messageMetadata: TurnMetadata = isAborted
      ? { status: 'aborted' }
      : { status: 'failed', error: message };
    this.#emit({ type: 'message-metadata', messageMetadata });
    this.#emit(isAborted ? { type: 'abort' } : { type: 'error', errorText: message });
  }

  #finish(messageMetadata: TurnMetadata, reason: string): void {
    this.#closeStep();
    this.#emit({ type: 'finish', finishReason: toFinishReason(reason).unified, messageMetadata });
  }

  #openStep(): void {
    if (this.#isInStep) return;
    // The reset leaves the `step-start` part of the response that broke off, so no second one is needed.
    this.#emit({ type: this.#wasStepCut && this.#isOnlyText ? 'reset-step' : 'start-step' });
    this.#isInStep = this.#isOnlyText = true;
    this.#wasStepCut = false;
  }

  #closeStep(): void {
    for (const id of this.#openBlocks.keys()) this.#closeBlock(id);
    if (this.#isInStep) this.#emit({ type: 'finish-step' });
    this.#isInStep = false;
  }

  #closeBlock(id: string): void {
    const kind = this.#openBlocks.get(id);
    if (kind) this.#emit({ type: `${kind}-end`, id });
    this.#openBlocks.delete(id);
  }

  #emit(chunk: UIMessageChunk): void {
    if (!this.#isMuted) this.#enqueue(chunk);
  }
}
