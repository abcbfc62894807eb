import { randomUUID } from 'node:crypto';
import type { HarnessV1StreamPart } from '@ai-sdk/harness';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure } from '../../opencode-stdio-errors.ts';
import { endsTurn, type TurnEvent } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { defer } from '../../wire/deferred.ts';
import type { Report } from '../transport/report.ts';
import type { TurnPosition } from './turn-position.ts';
import type { Follower } from '../transport/daemon-client.ts';
import { PartEmitter } from './part-emitter.ts';
import { receiptPart } from './read-receipt.ts';
import { finishParts } from './stream-parts.ts';

type State =
  | { type: 'flowing'; afterStep: boolean }
  /** Until the framework shows that it is still reading. After an ask, it may have paused instead. */
  | { type: 'held'; afterAsk: boolean; onRelease?: () => void }
  | { type: 'over' };

export interface TurnReaderOptions {
  /** Advanced in place as events are emitted. */
  position: TurnPosition;
  /** Given when continuing a turn. */
  setup?: TurnSetup;
  emit: (part: HarnessV1StreamPart) => void;
  report: Report;
  /** It needs no more frames. */
  onUnfollow: () => void;
}

/**
 * The part of a turn that one `doPromptTurn` or `doContinueTurn` delivers. It emits only what the
 * framework is sure to consume, so the cursor is exact wherever the reader ends.
 */
export class TurnReader implements Follower {
  readonly #options: TurnReaderOptions;
  readonly #parts: PartEmitter;
  readonly #done = defer();
  /** Calls that are asked again have no `seq`: the cursor has passed them. */
  #queue: { seq?: number; event: TurnEvent }[] = [];
  #state: State = { type: 'flowing', afterStep: false };
  #subscription: { id: string; confirmed: boolean } | undefined;
  #wasConfirmed = false;
  #wasRead = false;
  #received: number;
  #modelId: string | undefined;

  constructor(options: TurnReaderOptions) {
    this.#options = options;
    this.#parts = new PartEmitter(options);
    this.#received = options.position.cursor;
  }

  get done(): Promise<void> {
    return this.#done.promise;
  }

  subscribe(): FrameOf<'follow'> {
    const { position, setup } = this.#options;
    this.#subscription = { id: randomUUID(), confirmed: false };
    return {
      type: 'follow',
      subscription: this.#subscription.id,
      turn: position.id,
      after: this.#received,
      // A daemon that dies under a following host is an error, not a reason to drive on.
      setup: this.#wasConfirmed ? undefined : setup,
    };
  }

  receive(frame: FrameOf<'following' | 'event'>): void {
    const subscription = this.#subscription;
    if (frame.type === 'following') {
      if (frame.subscription !== subscription?.id) return;
      subscription.confirmed = true;
      this.#confirm(frame);
    } else if (subscription?.confirmed && frame.turn === this.#options.position.id) {
      this.#received = frame.seq;
      this.#queue.push(frame);
      if (endsTurn(frame.event)) this.#options.onUnfollow();
    }
    this.#pump();
  }

  /** Notes that the host has answered a call or an approval request. */
  noteAnswer(askId: string, { isToolResult }: { isToolResult: boolean }): void {
    this.#parts.answered.add(askId);
    // The framework hands over the answers to a pause before it reads, and reports those itself.
    const { settled } = this.#options.position;
    if (isToolResult && !this.#wasRead && !settled.includes(askId)) settled.push(askId);
  }

  /**
   * Calls `action` now, unless the framework's call may have ended in a pause; then only once it
   * turns out that it has not. It does not pause before the host tools that it runs have returned.
   */
  whileRead(action: () => void): void {
    const state = this.#state;
    if (state.type === 'held' && state.afterAsk && this.#parts.openAsks <= 1)
      state.onRelease = action;
    else if (state.type !== 'over') action();
  }

  /** Emits nothing more, but leaves `done` open. */
  freeze(): void {
    if (this.#state.type === 'flowing') this.#parts.closeBlocks();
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

  #confirm({ failure, modelId, answered, unanswered }: FrameOf<'following'>): void {
    if (failure) return this.fail(fromFailure(failure));
    for (const askId of answered) this.#parts.answered.add(askId);
    if (this.#wasConfirmed) return;
    this.#wasConfirmed = true;
    if (modelId !== undefined) this.#queue.push({ event: { type: 'start', modelId } });
    this.#queue.push(...unanswered.map(event => ({ event })));
  }

  #pump(): void {
    let taken = 0;
    for (let next; this.#state.type === 'flowing' && (next = this.#queue[taken]); taken++) {
      const { seq, event } = next;
      // The framework decides on `stopWhen` at the part after a step, and drops that part if it stops.
      if (this.#state.afterStep && startsStep(event)) {
        this.#hold({ afterAsk: false });
        break;
      }
      // The cursor stays before the last event, so a suspend that comes late still finds the end.
      if (seq !== undefined && !endsTurn(event)) this.#options.position.cursor = seq;
      this.#deliver(event, { isRepeat: seq === undefined });
    }
    this.#queue.splice(0, taken);
  }

  #deliver(event: TurnEvent, { isRepeat }: { isRepeat: boolean }): void {
    const { emit, position } = this.#options;
    switch (event.type) {
      case 'error':
        return this.fail(fromFailure(event.failure));
      case 'finish':
        for (const part of finishParts(event, position.id)) emit(part);
        return this.end();
      case 'start':
        this.#modelId = event.modelId;
        return this.#hold({ afterAsk: false });
      default:
        if (
          isRepeat &&
          event.type === 'call' &&
          this.#parts.answered.has(event.approvalId ?? event.callId)
        ) {
          return;
        }
        if (this.#parts.emit(event)) this.#hold({ afterAsk: true });
        else if (event.type === 'step-end') this.#state = { type: 'flowing', afterStep: true };
    }
  }

  #hold({ afterAsk }: { afterAsk: boolean }): void {
    const held: State = (this.#state = { type: 'held', afterAsk });
    const release = (): void => {
      this.#wasRead = true;
      if (this.#state !== held) return;
      this.#state = { type: 'flowing', afterStep: false };
      held.onRelease?.();
      this.#pump();
    };
    this.#options.emit(receiptPart(this.#modelId, release));
  }
}

function startsStep(event: TurnEvent): boolean {
  if (event.type === 'finish') return event.output !== undefined;
  return event.type !== 'error' && event.type !== 'notice';
}
