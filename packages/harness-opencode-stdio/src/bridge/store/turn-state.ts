import {
  askIdOf,
  endsTurn,
  type CallEvent,
  type TurnEvent,
  type TurnEventOf,
  type Usage,
} from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';

/** A call of the step that is still open, with what has become of it. */
export interface StepCall {
  seq: number;
  call: CallEvent;
  decision?: TurnEventOf<'decision'>;
  result?: TurnEventOf<'result'>;
}

/** Where a turn stands. It follows from the turn's events alone, so a new daemon can rebuild it. */
export class TurnState {
  seq = 0;
  /** Known once OpenCode has taken the prompt. */
  modelId: string | undefined;
  usage: Usage = NO_USAGE;
  stepHasContent = false;
  lastStepReason: string | undefined;
  redriven = false;
  ended = false;
  readonly stepCalls: Map<string, StepCall> = new Map();
  readonly callIds: Set<string> = new Set();
  /** The ids of the host calls and approval requests that need no answer any more. */
  readonly answered: Set<string> = new Set();

  /** The calls that wait for the host. */
  get unanswered(): StepCall[] {
    if (this.ended) return [];
    return [...this.stepCalls.values()].filter(({ call }) => {
      const askId = askIdOf(call);
      return askId !== undefined && !this.answered.has(askId);
    });
  }

  record(event: TurnEvent): void {
    this.seq++;
    if (endsTurn(event)) {
      this.ended = true;
      // Nobody is left to take an answer, so a replay must not run or ask anything.
      for (const { call } of this.stepCalls.values()) this.#close(call);
      this.stepCalls.clear();
      return;
    }
    switch (event.type) {
      case 'start':
        this.modelId = event.modelId;
        return;
      case 'redrive':
        this.redriven = true;
        return;
      case 'notice':
      case 'block-end':
        return;
      case 'step-end':
        this.usage = addUsage(this.usage, event.usage);
        this.lastStepReason = event.reason;
        this.stepHasContent = false;
        this.stepCalls.clear();
        return;
      default:
        this.#recordContent(event);
    }
  }

  #recordContent(event: TurnEvent): void {
    this.stepHasContent = true;
    if (event.type === 'compaction') this.usage = addUsage(this.usage, event.usage);
    if (event.type === 'call') {
      this.callIds.add(event.callId);
      this.stepCalls.set(event.callId, { seq: this.seq, call: event });
    }
    if (event.type === 'decision') {
      this.answered.add(event.approvalId);
      for (const entry of this.stepCalls.values()) {
        if (entry.call.approvalId === event.approvalId) entry.decision = event;
      }
    }
    if (event.type === 'result') {
      const entry = this.stepCalls.get(event.callId);
      if (entry) this.#close(entry.call);
      if (entry) entry.result = event;
    }
  }

  #close(call: CallEvent): void {
    const askId = askIdOf(call);
    if (askId !== undefined) this.answered.add(askId);
  }
}

/** A turn's events and standing. Appending never throws: a failure to store ends the turn. */
export interface TurnLog {
  readonly state: TurnState;
  append(event: TurnEvent): void;
}
