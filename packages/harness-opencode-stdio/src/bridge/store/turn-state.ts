import type { Failure } from '../../protocol/failure.ts';
import {
  askIdOf,
  endsTurn,
  type CallEvent,
  type ContextUse,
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
  /** The call was approved and has begun to run. */
  hasRun?: boolean;
  result?: TurnEventOf<'result'>;
  /** It had no result when the turn's processes ended, so OpenCode's history has none either. */
  wasInterrupted?: boolean;
  /** For a `task` call: its subagent's session, and the event at which that began its latest step. */
  subagent?: { openCodeSessionId: string; stepSeq: number };
}

/** Where a turn stands. It follows from the turn's events alone, so a new daemon can rebuild it. */
export class TurnState {
  seq = 0;
  /** Known once OpenCode has taken the prompt. */
  modelId: string | undefined;
  /** The usage of the steps that have ended. */
  #reported: Usage = NO_USAGE;
  /** The usage that the next step to end will report. */
  unreported: Usage = NO_USAGE;
  context: ContextUse | undefined;
  modelCalls = 0;
  elapsedMs = 0;
  /** Whether the model has written or called anything in this turn. */
  hasReplied = false;
  stepHasContent = false;
  /** Set when the step is over, but its end is not reported yet. */
  heldReason: string | undefined;
  /** The turn's processes ended while it waited for the host, so no work was cut off. */
  wentIdle = false;
  /** Nothing can happen until a host is back, either to make a model call or to let one be made. */
  isWaitingForHostToReturn = false;
  /** The steering messages that have been acknowledged, and that OpenCode does not have yet. */
  queuedSteers: string[] = [];
  /** A steering message has come since the model last gave a final answer. */
  hasUnansweredSteer = false;
  /** A compaction that has been acknowledged, and that has not finished. */
  requestedCompaction: { instructions?: string } | undefined;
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

  /** Whether nothing can happen until a host answers or comes back. */
  get isWaitingForHost(): boolean {
    const { unanswered } = this;
    if (unanswered.length === 0 || this.isWaitingForHostToReturn)
      return this.isWaitingForHostToReturn;
    // A redrive starts nothing until it has every answer.
    if (unanswered.some(({ wasInterrupted }) => wasInterrupted)) return true;
    // A `task` call waits when its subagent does.
    const waiting = new Set(unanswered.map(({ call }) => call.parentCallId));
    for (const callId of waiting) waiting.add(this.stepCalls.get(callId ?? '')?.call.parentCallId);
    return this.runningCalls.every(({ call }) => waiting.has(call.callId));
  }

  /** The `task` call whose subagent runs in this OpenCode session. */
  taskOf(openCodeSessionId: string): CallEvent | undefined {
    return [...this.stepCalls.values()].findLast(
      ({ subagent }) => subagent?.openCodeSessionId === openCodeSessionId,
    )?.call;
  }

  record(event: TurnEvent): void {
    this.seq++;
    if (endsTurn(event)) {
      this.ended = true;
      this.isWaitingForHostToReturn = false;
      if (event.type === 'error') this.failure = event.failure;
      // Nobody is left to take an answer, so a replay must not run or ask anything.
      for (const { call } of this.stepCalls.values()) this.#close(call);
      this.stepCalls.clear();
      return;
    }
    switch (event.type) {
      case 'start':
        this.modelId = event.modelId;
        this.queuedSteers = [];
        return;
      case 'redrive':
        this.redriven = true;
        this.wentIdle = this.isWaitingForHostToReturn = false;
        return this.#interruptCalls();
      case 'idle':
        this.wentIdle = true;
        // With no request open, the daemon can only have exited over a model call that needs a host.
        this.isWaitingForHostToReturn ||= this.unanswered.length === 0;
        return this.#interruptCalls();
      case 'host-wait':
        this.isWaitingForHostToReturn = event.isWaiting;
        return;
      case 'context':
        this.context = { usedTokens: event.usedTokens, limitTokens: event.limitTokens };
        return;
      case 'steer':
        this.hasUnansweredSteer = true;
        if (event.isQueued) this.queuedSteers.push(event.text);
        return;
      case 'compaction-requested':
        this.requestedCompaction = { instructions: event.instructions };
        return;
      case 'compaction-done':
        this.requestedCompaction = undefined;
        return;
      case 'subagent-step': {
        const task = this.stepCalls.get(event.callId);
        if (task) task.subagent = { openCodeSessionId: event.openCodeSessionId, stepSeq: this.seq };
        return;
      }
      case 'usage':
        this.unreported = addUsage(this.unreported, event.usage);
        return;
      case 'budget':
        this.modelCalls = event.modelCalls;
        this.elapsedMs = event.elapsedMs;
        return;
      case 'step-held':
        this.heldReason = event.reason;
        this.hasUnansweredSteer = false;
        return;
      case 'notice':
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

  #interruptCalls(): void {
    for (const entry of this.stepCalls.values()) entry.wasInterrupted ||= !entry.result;
  }

  #close(call: CallEvent): void {
    const askId = askIdOf(call);
    if (askId !== undefined) this.answered.add(askId);
  }
}

/** What a running turn needs of its journal. Appending never throws: a failure to store ends the turn. */
export interface TurnJournal {
  readonly state: TurnState;
  append(event: TurnEvent): void;
  showProgress(callId: string, output: string): void;
}
