import type { Failure } from '../../protocol/failure.ts';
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
  /** The gate has let it run after its approval. */
  hasRun?: boolean;
  result?: TurnEventOf<'result'>;
}

/** Where a turn stands. It follows from the turn's events alone, so a new daemon can rebuild it. */
export class TurnState {
  seq = 0;
  /** Known once OpenCode has taken the prompt. */
  modelId: string | undefined;
  /** What the steps so far have reported, and what the next one will. */
  #reported: Usage = NO_USAGE;
  unreported: Usage = NO_USAGE;
  modelCalls = 0;
  elapsedMs = 0;
  /** Whether the model has written or called anything in this turn. */
  hasReplied = false;
  stepHasContent = false;
  /** Set when the step is over, but its end is not reported yet. */
  heldReason: string | undefined;
  /** Its processes ended while it waited for the host, so nothing was cut off. */
  wentIdle = false;
  lastStepReason: string | undefined;
  redriven = false;
  ended = false;
  failure: Failure | undefined;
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

  /** All that the provider has served. */
  get usage(): Usage {
    return addUsage(this.#reported, this.unreported);
  }

  /** The calls that have begun to run and have no result. */
  get runningCalls(): StepCall[] {
    return [...this.stepCalls.values()].filter(
      ({ call, hasRun, result }) => !result && (askIdOf(call) === undefined || hasRun),
    );
  }

  /** A `task` call only waits for its subagent. */
  get isRunningTool(): boolean {
    return this.runningCalls.some(({ call }) => call.name !== 'task');
  }

  /** Whether nothing can happen until the host answers. */
  get isWaitingForHost(): boolean {
    const { unanswered } = this;
    if (unanswered.length === 0) return false;
    // A `task` call waits when its subagent does.
    const waiting = new Set(unanswered.map(({ call }) => call.parentCallId));
    for (const callId of waiting) waiting.add(this.stepCalls.get(callId ?? '')?.call.parentCallId);
    return this.runningCalls.every(({ call }) => waiting.has(call.callId));
  }

  record(event: TurnEvent): void {
    this.seq++;
    if (endsTurn(event)) {
      this.ended = true;
      if (event.type === 'error') this.failure = event.failure;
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
        this.wentIdle = false;
        return;
      case 'idle':
        this.wentIdle = true;
        return;
      case 'usage':
        this.unreported = addUsage(this.unreported, event.usage);
        return;
      case 'budget':
        this.modelCalls = event.modelCalls;
        this.elapsedMs = event.elapsedMs;
        return;
      case 'step-held':
        this.heldReason = event.reason;
        return;
      case 'notice':
      case 'steer':
      case 'block-end':
        return;
      case 'step-end':
        this.#reported = addUsage(this.#reported, event.usage);
        this.unreported = NO_USAGE;
        this.heldReason = undefined;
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
    this.hasReplied ||= event.type !== 'compaction';
    if (event.type === 'call') {
      this.callIds.add(event.callId);
      this.stepCalls.set(event.callId, { seq: this.seq, call: event });
    }
    if (event.type === 'decision') {
      this.answered.add(event.approvalId);
      for (const entry of this.stepCalls.values())
        if (entry.call.approvalId === event.approvalId) entry.decision = event;
    }
    if (event.type === 'run') {
      const entry = this.stepCalls.get(event.callId);
      if (entry) entry.hasRun = true;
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
  showProgress(callId: string, output: string): void;
}
