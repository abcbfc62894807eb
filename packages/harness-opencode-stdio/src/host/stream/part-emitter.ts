import type { HarnessV1StreamPart } from '@ai-sdk/harness';
import {
  askIdOf,
  type BookkeepingEvent,
  type CallEvent,
  type ContextUse,
  type TurnEvent,
} from '../../protocol/turn-event.ts';
import { NO_USAGE } from '../../protocol/usage.ts';
import type { Report } from '../transport/report.ts';
import type { TurnPosition } from './turn-position.ts';
import type { PausedStepUsage } from './paused-step-usage.ts';
import {
  finishStepPart,
  toolCallPart,
  toolInputStartPart,
  toolResultPart,
} from './stream-parts.ts';

/** Emits the events of one slice as parts that are well-formed wherever the slice starts and ends. */
export class PartEmitter {
  /** The host calls and approval requests that have an answer. */
  readonly answered: Set<string> = new Set();
  readonly #usage: PausedStepUsage;
  readonly #workDir: string;
  readonly #emit: (part: HarnessV1StreamPart) => void;
  readonly #position: TurnPosition;
  readonly #report: Report;
  readonly #openBlocks = new Map<string, 'text' | 'reasoning' | 'tool-input'>();
  readonly #calls = new Map<string, CallEvent>();
  #context: ContextUse | undefined;

  constructor(options: {
    emit: (part: HarnessV1StreamPart) => void;
    position: TurnPosition;
    usage: PausedStepUsage;
    report: Report;
    workDir: string;
  }) {
    this.#usage = options.usage;
    this.#workDir = options.workDir;
    this.#emit = options.emit;
    this.#position = options.position;
    this.#report = options.report;
  }

  /** How many of the calls and approval requests emitted here have no answer yet. */
  get openAsks(): number {
    return [...this.#calls.values()].filter(call => this.isOpenAsk(call)).length;
  }

  isOpenAsk(call: CallEvent): boolean {
    const askId = askIdOf(call);
    return askId !== undefined && !this.answered.has(askId);
  }

  /** Gives `true` when the event asks the host for something, so that the framework may pause. */
  emit(
    event: Exclude<TurnEvent, { type: 'start' | 'finish' | 'error' } | BookkeepingEvent>,
    parsedInput?: string,
  ): boolean {
    switch (event.type) {
      case 'call':
        return this.#emitCall(event, parsedInput);
      case 'delta':
        if (!this.#openBlocks.has(event.id))
          this.#emit({ type: `${event.kind}-start`, id: event.id });
        this.#openBlocks.set(event.id, event.kind);
        this.#emit({ type: `${event.kind}-delta`, id: event.id, delta: event.text });
        break;
      case 'input-delta':
        if (!this.#openBlocks.has(event.callId)) this.#emit(toolInputStartPart(event));
        this.#openBlocks.set(event.callId, 'tool-input');
        this.#emit({ type: 'tool-input-delta', id: event.callId, delta: event.text });
        break;
      case 'block-end':
        this.#closeBlock(event.id);
        break;
      case 'result': {
        const { settled } = this.#position;
        this.#position.settled = settled.filter(id => id !== event.callId);
        if (!settled.includes(event.callId)) this.#emit(toolResultPart(event));
        break;
      }
      case 'file-change':
        this.#emit({ type: 'file-change', event: event.change, path: event.path });
        break;
      case 'compaction': {
        const { type, trigger, summary, tokensBefore } = event;
        this.#emit({ type, trigger, summary, tokensBefore });
        break;
      }
      case 'step-end':
        this.closeBlocks();
        this.#context = event.context;
        this.#emit(finishStepPart({ ...event, usage: this.#usage.forStep(event.usage) }));
        break;
      case 'notice':
        this.#report(event.level, event.subsystem, event.message);
        if (event.retry) this.#emit({ type: 'raw', rawValue: { type: 'retry', ...event.retry } });
        break;
      case 'redrive':
        this.#report('warn', 'redrive', "The turn's processes had ended, so it is redriven.");
        break;
      case 'decision':
        break;
    }
    return false;
  }

  /** Reports in empty steps the usage of a last step whose end the framework has dropped. */
  flushCarriedUsage(reason: string): void {
    for (let left = this.#usage.emptyStepsNeeded; left > 0; left--)
      this.emit({ type: 'step-end', reason, usage: NO_USAGE, context: this.#context });
  }

  closeBlocks(): void {
    for (const id of this.#openBlocks.keys()) this.#closeBlock(id);
  }

  #closeBlock(id: string): void {
    const kind = this.#openBlocks.get(id);
    if (kind) this.#emit({ type: `${kind}-end`, id });
    this.#openBlocks.delete(id);
  }

  #emitCall(call: CallEvent, parsedInput: string | undefined): boolean {
    this.#closeBlock(call.callId);
    const asks = this.isOpenAsk(call);
    if (asks) this.closeBlocks();
    // When OpenCode asks about a call that is already running, the call comes again with an approval id.
    if (!this.#calls.has(call.callId))
      this.#emit(
        toolCallPart(call, {
          runsOnHost: asks && call.runBy === 'host',
          workDir: this.#workDir,
          parsedInput,
        }),
      );
    this.#calls.set(call.callId, call);
    if (asks && call.approvalId !== undefined) {
      this.#emit({
        type: 'tool-approval-request',
        approvalId: call.approvalId,
        toolCallId: call.callId,
      });
    }
    return asks;
  }
}
