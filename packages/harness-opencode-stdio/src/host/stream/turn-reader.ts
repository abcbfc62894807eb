import { randomUUID } from 'node:crypto';
import type { HarnessV1StreamPart, HarnessV1ToolSpec } from '@ai-sdk/harness';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Failure } from '../../protocol/failure.ts';
import {
  endsTurn,
  isBookkeeping,
  type TurnEvent,
  type TurnEventOf,
} from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { defer } from '../../wire/deferred.ts';
import type { Report } from '../transport/report.ts';
import type { TurnPosition } from './turn-position.ts';
import type { Follower } from '../transport/daemon-client.ts';
import { checkHostToolInput } from './host-tool-input.ts';
import { PartEmitter } from './part-emitter.ts';
import { PausedStepUsage } from './paused-step-usage.ts';
import { receiptPart } from './read-receipt.ts';
import { finishParts, progressPart } from './stream-parts.ts';
import { NO_USAGE } from '../../protocol/usage.ts';

type State =
  /** The daemon has not said yet where the turn stands. */
  | { type: 'subscribing' }
  /** `opening` lasts until the first read receipt goes out. */
  | { type: 'opening' | 'flowing' | 'after-step' }
  /** Waits for the framework to read the receipt. After an ask it may pause and never read it. */
  | { type: 'held'; after: 'opening' | 'step' | 'ask'; onRelease?: () => void }
  | { type: 'over' };

interface Queued {
  /** A call that is asked a second time has none, because the cursor has passed it already. */
  seq?: number;
  event: TurnEvent | FrameOf<'progress'>;
  /** The input of a host tool's call, once the tool's schema has accepted it. */
  parsedInput?: string;
}

const EMITTING: readonly State['type'][] = ['opening', 'flowing', 'after-step'];

export interface TurnReaderOptions {
  /** Advanced in place as events are emitted. */
  position: TurnPosition;
  setup: TurnSetup;
  /** Whether the slice begins with the turn's prompt. */
  isFirst: boolean;
  workDir: string;
  /** The host's tools, with the schemas that check their input. */
  tools: readonly HarnessV1ToolSpec[];
  /** Gives the daemon an error as the result of a call whose input the tool's schema has refused. */
  refuseCall: (callId: string, reason: string) => void;
  /** No call goes to the framework, which may run it at once, before this has resolved. */
  beforeTools: () => Promise<void>;
  /** Host calls that ended during a suspend. The framework hands their results over like answers. */
  completedCalls: readonly string[];
  toError: (failure: Failure) => Error;
  onFinish: () => void;
  emit: (part: HarnessV1StreamPart) => void;
  report: Report;
  /** The reader needs no more frames from the daemon. */
  onUnfollow: () => void;
}

/**
 * Reads one slice of a turn: the part that one `doPromptTurn` or `doContinueTurn` delivers. It emits
 * only what the framework is sure to consume, so the cursor is exact wherever the slice ends.
 */
export class TurnReader implements Follower {
  readonly #options: TurnReaderOptions;
  readonly #parts: PartEmitter;
  readonly #usage: PausedStepUsage;
  readonly #done = defer();
  /** The calls of host tools that this slice has handed over, and that have no result yet. */
  readonly #openCalls = new Set<string>();
  #queue: Queued[] = [];
  #isCheckingInput = false;
  #state: State = { type: 'subscribing' };
  #subscription: { id: string; confirmed: boolean } | undefined;
  #received: number;
  #modelId: string | undefined;
  #hasAnsweredUnseenAsk = false;

  constructor(options: TurnReaderOptions) {
    this.#options = options;
    const { emit, position, report, workDir } = options;
    this.#usage = new PausedStepUsage(position);
    this.#parts = new PartEmitter({ emit, position, usage: this.#usage, report, workDir });
    this.#received = position.cursor;
  }

  get done(): Promise<void> {
    return this.#done.promise;
  }

  subscribe(): FrameOf<'follow'> {
    const { position, setup, isFirst } = this.#options;
    const isWithPrompt = isFirst && !this.#subscription;
    this.#subscription = { id: randomUUID(), confirmed: false };
    return {
      type: 'follow',
      subscription: this.#subscription.id,
      turn: position.id,
      after: this.#received,
      setup: isWithPrompt ? undefined : setup,
      wasFollowing: isFirst || this.#state.type !== 'subscribing',
    };
  }

  receive(frame: FrameOf<'following' | 'event' | 'progress'>): void {
    const subscription = this.#subscription;
    if (frame.type === 'following') {
      if (frame.subscription !== subscription?.id) return;
      subscription.confirmed = true;
      this.#confirm(frame);
    } else if (subscription?.confirmed && frame.turn === this.#options.position.id) {
      if (frame.type === 'progress') this.#addProgress(frame);
      else this.#addEvent(frame);
    }
    this.#pump();
  }

  /** Notes that the host has answered a call or an approval request. */
  noteAnswer(askId: string, { isToolResult }: { isToolResult: boolean }): void {
    this.#parts.answered.add(askId);
    this.#openCalls.delete(askId);
    // An answer that comes before the first read ends a pause, and the framework reports it itself.
    const { settled, unseenAsks = [] } = this.#options.position;
    if (isToolResult && !this.#isUnread) return;
    if (isToolResult && !settled.includes(askId)) settled.push(askId);
    this.#hasAnsweredUnseenAsk ||= unseenAsks.includes(askId);
    if (!this.#options.completedCalls.includes(askId)) this.#usage.noteAnsweredPause();
  }

  /**
   * Calls `action` unless the slice has ended in a pause. After an ask that is known only when the
   * framework reads on. With several asks open, it is still waiting for a host tool and has not paused.
   */
  unlessPaused(action: () => void): void {
    const state = this.#state;
    if (state.type === 'held' && state.after === 'ask' && this.#parts.openAsks <= 1)
      state.onRelease = action;
    else if (state.type !== 'over') action();
  }

  /** Emits nothing more, but leaves `done` open. */
  freeze(): void {
    if (EMITTING.includes(this.#state.type)) this.#parts.closeBlocks();
    this.#state = { type: 'over' };
    this.#queue = [];
    this.#options.onUnfollow();
  }

  end(): void {
    this.freeze();
    this.#done.resolve();
  }

  fail(error: unknown): void {
    this.freeze();
    this.#done.reject(error);
  }

  /** Whether the framework has yet to read the first part. */
  get #isUnread(): boolean {
    const state = this.#state;
    if (state.type === 'held') return state.after === 'opening';
    return state.type === 'subscribing' || state.type === 'opening';
  }

  #addEvent(frame: FrameOf<'event'>): void {
    this.#received = frame.seq;
    this.#queue.push(frame);
    if (endsTurn(frame.event)) this.#options.onUnfollow();
  }

  /** Keeps only a call's latest output, so the queue stays small while the framework does not read. */
  #addProgress(frame: FrameOf<'progress'>): void {
    const others = this.#queue.filter(
      ({ event }) => event.type !== 'progress' || event.callId !== frame.callId,
    );
    this.#queue = [...others, { event: frame }];
  }

  #confirm({ failure, modelId, answered, unanswered }: FrameOf<'following'>): void {
    if (failure) return this.fail(this.#options.toError(failure));
    for (const askId of answered) this.#parts.answered.add(askId);
    if (this.#state.type !== 'subscribing') return;
    this.#state = { type: 'opening' };
    if (modelId !== undefined) this.#queue.push({ event: { type: 'start', modelId } });
    this.#queue.push(...unanswered.map(event => ({ event })));
  }

  #pump(): void {
    let taken = 0;
    for (let next; EMITTING.includes(this.#state.type) && (next = this.#queue[taken]); taken++) {
      const { seq, event, parsedInput } = next;
      if (event.type === 'progress') {
        this.#options.emit(progressPart(event));
        continue;
      }
      // The framework decides on `stopWhen` at the part after a step, and drops that part if it stops.
      if (this.#state.type === 'after-step' && startsStep(event)) {
        this.#hold('step');
        break;
      }
      if (this.#waitsForInputCheck(next)) break;
      // The cursor stays before the last event, so a suspend that comes late still finds the end.
      if (seq !== undefined && !endsTurn(event)) this.#options.position.cursor = seq;
      this.#deliver(event, { isRepeat: seq === undefined, parsedInput });
    }
    this.#queue.splice(0, taken);
  }

  /** Starts the check of a host tool's input, which may be asynchronous, unless it has been made. */
  #waitsForInputCheck(queued: Queued): boolean {
    const { event: call, parsedInput } = queued;
    if (this.#isCheckingInput) return true;
    if (call.type !== 'call' || call.runBy !== 'host' || parsedInput !== undefined) return false;
    const tool = this.#options.tools.find(({ name }) => name === call.name);
    if (!tool || !this.#parts.isOpenAsk(call)) return false;
    this.#isCheckingInput = true;
    const isReady = this.#openCalls.size === 0 ? this.#options.beforeTools() : undefined;
    void Promise.all([checkHostToolInput(tool, call.input), isReady]).then(([checked]) => {
      this.#isCheckingInput = false;
      if ('parsed' in checked) {
        queued.parsedInput = checked.parsed;
        this.#openCalls.add(call.callId);
      } else if (this.#state.type !== 'over') {
        this.#parts.answered.add(call.callId);
        this.#options.refuseCall(call.callId, checked.refusal);
      }
      this.#pump();
    });
    return true;
  }

  #deliver(
    event: TurnEvent,
    { isRepeat, parsedInput }: { isRepeat: boolean; parsedInput?: string },
  ): void {
    if (isBookkeeping(event)) return;
    switch (event.type) {
      case 'error':
        this.#parts.flushCarriedUsage('error');
        return this.fail(this.#options.toError(event.failure));
      case 'finish':
        return this.#finish(event);
      case 'start':
        this.#modelId = event.modelId;
        return this.#hold(this.#state.type === 'opening' ? 'opening' : 'step');
      default:
        if (isRepeat && event.type === 'call' && !this.#parts.isOpenAsk(event)) return;
        if (this.#parts.emit(event, parsedInput)) this.#hold('ask');
        else if (event.type === 'step-end') this.#state = { type: 'after-step' };
    }
  }

  #finish(event: TurnEventOf<'finish'>): void {
    const { emit, position, onFinish } = this.#options;
    const output = event.output && {
      ...event.output,
      usage: this.#usage.forStep(event.output.usage),
    };
    this.#parts.flushCarriedUsage(event.reason);
    for (const part of finishParts({ ...event, output }, position.id)) emit(part);
    onFinish();
    this.end();
  }

  #hold(after: 'opening' | 'step' | 'ask'): void {
    const held: State = (this.#state = { type: 'held', after });
    const release = (): void => {
      if (this.#state !== held) return;
      this.#state = { type: 'flowing' };
      // After an answer the framework drops the next step, taking it for the paused one. Here that
      // would be an earlier step which the user has not seen yet, so it gets an empty one to drop.
      if (after === 'opening' && this.#hasAnsweredUnseenAsk)
        this.#parts.emit({ type: 'step-end', reason: 'tool-calls', usage: NO_USAGE });
      held.onRelease?.();
      this.#pump();
    };
    this.#options.emit(receiptPart(this.#modelId, release));
  }
}

function startsStep(event: TurnEvent): boolean {
  if (event.type === 'finish') return event.output !== undefined;
  if (event.type === 'notice') return event.retry !== undefined;
  return event.type !== 'error' && !isBookkeeping(event);
}
