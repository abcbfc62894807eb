import type { Cap } from '../../protocol/caps.ts';
import { OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import type { CallEvent, Tokens } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { describeModelError } from '../opencode/failures.ts';
import type { OpenCodeEvent, OpenCodeListener } from '../opencode/listener.ts';
import { answerNativePrompt } from '../opencode/native-prompts.ts';
import {
  TURN_ENDED,
  type GateRequest,
  type GateVerdict,
  type ModelCall,
  type ResponseReport,
  type ToolInputDelta,
  type ToolProgress,
} from '../opencode/plugin-rpc.ts';
import type { Prepared, Supervisor } from '../opencode/supervisor.ts';
import type { NativeCall } from '../opencode/tool-calls.ts';
import type { Translated, Translator } from '../opencode/translator.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Turn } from '../store/session-state.ts';
import type { TurnLog } from '../store/turn-state.ts';
import type { Answers } from '../tools/answers.ts';
import { ToolGate } from '../tools/gate.ts';
import { InputStreams } from '../tools/input-streams.ts';
import type { Budget } from './budget.ts';
import { BAD_SUMMARY } from './compaction.ts';
import type { MessageRecorder } from './message-recorder.ts';
import type { ModelCalls } from './model-calls.ts';
import type { ProgressWatch } from './progress-watch.ts';
import type { TurnChanges } from './turn-changes.ts';
import { endHeldStep, endStep } from './turn-end.ts';

export interface TurnListenerOptions {
  supervisor: Supervisor;
  prepared: Prepared;
  log: TurnLog;
  setup: TurnSetup;
  translator: Translator;
  messages: MessageRecorder;
  progress: ProgressWatch;
  sessionLog: SessionLog;
  turn: Turn;
  answers: Answers;
  budget: Budget;
  calls: ModelCalls;
  changes: TurnChanges;
  /** Calls that need no approval, once each. */
  granted: CallEvent[];
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
  /** OpenCode has taken the prompt. */
  onStart: () => void;
  /** OpenCode has loaded all that it needs, and is about to call the model. */
  onModelCall: () => void;
  onError: (error: unknown) => void;
}

/** Records what OpenCode does during one turn, and answers what it asks. */
export class TurnListener implements OpenCodeListener {
  readonly #tools: ToolGate;
  readonly #options: TurnListenerOptions;
  readonly #inputs: InputStreams;
  #hasCompacted = false;
  #hasWorkLeft = true;
  #gotMessageInStep = false;

  constructor(options: TurnListenerOptions) {
    this.#options = options;
    const { supervisor, log, setup, answers, granted, signal } = options;
    this.#inputs = new InputStreams(log);
    this.#tools = new ToolGate({
      log,
      setup,
      answers,
      granted,
      signal,
      inputs: this.#inputs,
      layout: supervisor.layout,
      clock: supervisor.system.clock,
    });
  }

  /** Whether the model has something left to respond to. */
  get hasWorkLeft(): boolean {
    return this.#hasWorkLeft;
  }

  /** The cap that has kept the model from its work. */
  get cap(): Cap | undefined {
    return this.#hasWorkLeft ? this.#options.calls.cap : undefined;
  }

  /** The model is about to get a message: the user's, or one of ours. */
  noteMessage(): void {
    this.#gotMessageInStep = this.#hasWorkLeft = true;
  }

  /** Whether there was a compaction since this was last asked. */
  takeCompacted(): boolean {
    const compacted = this.#hasCompacted;
    this.#hasCompacted = false;
    return compacted;
  }

  /** Refuses the calls that still wait for an answer, and every later one. */
  release(): void {
    this.#tools.release();
  }

  onEvent(event: OpenCodeEvent): void {
    this.#guard(() => {
      const { prepared, translator, changes } = this.#options;
      void answerNativePrompt(event, prepared.openCode.client, {
        answerQuestions: source => this.#tools.answerQuestions(source),
        answerPermission: (source, permission) =>
          changes.whilePaused(source, () => this.#tools.answerPermission(source, permission)),
      });
      for (const item of translator.translate(event)) this.#record(item);
    });
  }

  async gate(request: GateRequest): Promise<GateVerdict> {
    const { changes, calls, signal } = this.#options;
    // If the plugin cannot read a response, its end is known only after its tools have ended. A subagent
    // would then wait for ever for the model call that started it.
    if (request.tool === 'task') calls.noteEnd(request.openCodeSessionId);
    await changes.settled();
    const verdict = await this.#tools.check(request);
    const call = { tool: request.tool, input: request.args as NativeCall['input'] };
    if (verdict.type === 'run') await changes.beforeTool(request, call);
    return signal.aborted ? TURN_ENDED : verdict;
  }

  /** A call that is forbidden stops only its own agent, so other agents' calls still end and are billed. */
  async beforeModelCall(call: ModelCall): Promise<boolean> {
    const { budget, calls, changes, sessionLog, translator, onModelCall } = this.#options;
    const { openCodeSessionId, model } = call;
    onModelCall();
    await changes.settled();
    this.#inputs.noteModelCall(openCodeSessionId);
    this.#noteSubagentStep(openCodeSessionId);
    // Any call but a summary means more work, as when a steering message came during the final answer.
    this.#hasWorkLeft ||= !translator.isSummarizing;
    this.#guard(() => {
      sessionLog.flush();
      budget.assertPriced(model);
      this.#assertProgress(openCodeSessionId);
      budget.assertCounted(calls.meter.uncountedResponses);
    });
    // A compaction after the final answer is the turn's last call, so it does not wait for a host.
    return calls.admit(call, { mayNeedHost: this.#hasWorkLeft });
  }

  onResponse(report: ResponseReport): void {
    const { progress, calls } = this.#options;
    const { openCodeSessionId, tokens } = report;
    progress.noteResponse(report);
    if (tokens) {
      calls.meter.estimate(openCodeSessionId, tokens);
      this.#noteContext(openCodeSessionId, tokens);
    }
    calls.noteEnd(openCodeSessionId);
  }

  onToolInput(delta: ToolInputDelta): void {
    this.#inputs.add(delta);
  }

  onToolProgress({ partId, output }: ToolProgress): void {
    this.#tools.onProgress(partId, output);
  }

  compactionInstructions(): string | undefined {
    return this.#options.log.state.requestedCompaction?.instructions;
  }

  /** After a compaction OpenCode asks the model to go on, which is wrong once the model has given its answer. */
  continuesAfterCompaction(openCodeSessionId: string): boolean {
    const { prepared, translator, signal } = this.#options;
    if (openCodeSessionId !== prepared.openCodeSessionId) return true;
    return this.#hasWorkLeft && !signal.aborted && translator.hasWholeSummary;
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#options.onError(error);
    }
  }

  #assertProgress(openCodeSessionId: string, lastFault?: string): void {
    const error = this.#options.progress.check(openCodeSessionId, lastFault);
    if (error) throw error;
  }

  #record(item: Translated): void {
    const { log, supervisor, prepared, messages, progress, calls, changes, onStart } =
      this.#options;
    switch (item.type) {
      case 'tool':
        if (item.call.openCodeSessionId === prepared.openCodeSessionId && item.files.length > 0)
          messages.noteFileResult(item.messageId);
        if (item.call.outcome) changes.afterTool(item.call);
        if (item.call.tool !== OUTPUT_TOOL) this.#tools.onCall(item.call);
        return;
      case 'message':
        return messages.noteMessage(item.messageId, item);
      case 'usage':
        this.#noteContext(item.openCodeSessionId, item.usage);
        calls.meter.settle(item.openCodeSessionId, item.usage);
        return calls.noteEnd(item.openCodeSessionId);
      case 'idle':
        return calls.noteEnd(item.openCodeSessionId);
      case 'progress':
        return progress.noteProgress(item.openCodeSessionId);
      case 'overflow':
        if (!progress.noteOverflow(item.openCodeSessionId)) return;
        messages.dropRejected(item.error);
        throw describeModelError(item.error, prepared.model);
      case 'retry': {
        this.#assertProgress(item.openCodeSessionId, item.message);
        calls.noteRetry(item.openCodeSessionId);
        const retry = { attempt: item.attempt, message: supervisor.secrets.hide(item.message) };
        const message = `Retry ${retry.attempt} of a model call: ${retry.message}`;
        return log.append({ type: 'notice', level: 'warn', subsystem: 'retry', message, retry });
      }
      case 'compaction-message':
        return messages.noteCompactionMessage(item.messageId);
      case 'compaction':
        return this.#onCompaction(item);
      case 'step-start':
        messages.noteAccepted();
        return this.#onStepStart();
      case 'step-end':
        return this.#onStepEnd(item.reason);
      case 'start':
        log.append(item);
        return onStart();
      default:
        return log.append(item);
    }
  }

  /** Journals which session a subagent has, so that it can go on after a restart. */
  #noteSubagentStep(openCodeSessionId: string): void {
    const { log, translator } = this.#options;
    const partId = translator.taskPartOf(openCodeSessionId);
    const callId = partId
      ? this.#tools.callIdOf(partId)
      : log.state.taskOf(openCodeSessionId)?.callId;
    if (callId !== undefined) log.append({ type: 'subagent-step', callId, openCodeSessionId });
  }

  #noteContext(openCodeSessionId: string, tokens: Tokens): void {
    const { log, prepared, translator } = this.#options;
    if (openCodeSessionId !== prepared.openCodeSessionId || translator.isSummarizing) return;
    const { input, cacheRead, cacheWrite, output, reasoning } = tokens;
    const usedTokens = input + cacheRead + cacheWrite + output + reasoning;
    if (usedTokens > 0 && usedTokens !== log.state.context?.usedTokens)
      log.append({ type: 'context', usedTokens, limitTokens: prepared.limitTokens });
  }

  #onCompaction(item: Extract<Translated, { type: 'compaction' }>): void {
    const { log, translator, messages, progress } = this.#options;
    const { messageId, summary, tokensBefore } = item;
    if (!translator.hasWholeSummary) {
      if (this.#hasWorkLeft) throw progress.unusable(BAD_SUMMARY);
      return;
    }
    const trigger = log.state.requestedCompaction ? 'manual' : 'auto';
    messages.keepCompaction(messageId, { type: 'compaction', trigger, summary, tokensBefore });
    if (trigger === 'manual') log.append({ type: 'compaction-done' });
    this.#hasCompacted = true;
  }

  /** The framework takes compactions and their usage only inside a step, so a new step reports them. */
  #onStepStart(): void {
    const { log, sessionLog, turn } = this.#options;
    endHeldStep(log);
    this.#gotMessageInStep = false;
    const { unreportedCompactions } = turn.conversation;
    if (unreportedCompactions.length === 0) return;
    for (const { turn: owner, usage, event } of unreportedCompactions) {
      if (owner.isRewound) continue;
      log.append({ type: 'usage', usage });
      if (event) log.append(event);
    }
    sessionLog.note({ type: 'compactions-reported', turn: turn.id });
  }

  #onStepEnd(given: string): void {
    const { log, setup, budget, signal } = this.#options;
    this.#tools.closeStep();
    this.#options.changes.afterStep();
    const hasCalls = log.state.stepCalls.size > 0;
    // A response that has neither a call nor a proper end counts as broken off: OpenCode asks again.
    const reason =
      !hasCalls && ['unknown', 'tool-calls'].includes(given) && !setup.outputSchema
        ? 'error'
        : given;
    this.#hasWorkLeft =
      this.#gotMessageInStep || hasCalls || reason === 'error' || reason === 'unknown';
    // A step that gave nothing but the structured output is reported with the turn's finish.
    if (setup.outputSchema && !log.state.stepHasContent) return;
    // The end of a turn's last step is held back, because it may yet have to report the cost of a
    // compaction that follows, or a cap as its reason.
    const isLast = !this.#hasWorkLeft || budget.exhausted || signal.aborted;
    if (isLast) log.append({ type: 'step-held', reason });
    else endStep(log, reason);
  }
}
