import type { Event, ToolPart } from '@opencode-ai/sdk/v2/client';
import type { Cap } from '../../protocol/caps.ts';
import type { CallEvent } from '../../protocol/turn-event.ts';
import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { isUnused } from '../../protocol/usage.ts';
import { describeModelError } from '../opencode/failures.ts';
import type {
  GateRequest,
  GateVerdict,
  ModelCall,
  ResponseReport,
  ToolInputDelta,
  ToolProgress,
} from '../opencode/plugin-rpc.ts';
import type { OpenCodeListener } from '../opencode/listener.ts';
import { answerNativePrompt } from '../opencode/native-prompts.ts';
import type { Prepared, Supervisor } from '../opencode/supervisor.ts';
import { toToolCall, type NativeCall, type ToolCall } from '../opencode/tool-calls.ts';
import type { TurnLog } from '../store/turn-state.ts';
import type { Answers } from '../tools/answers.ts';
import { ToolGate } from '../tools/gate.ts';
import { InputStreams } from '../tools/input-streams.ts';
import { Bill } from './bill.ts';
import type { Budget } from './budget.ts';
import { BAD_SUMMARY } from './compaction.ts';
import { ProgressWatch } from './progress-watch.ts';
import { OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import { Translator, type Translated } from './translator.ts';
import { endHeldStep, endStep } from './turn-end.ts';
import { MessageRecorder } from './message-recorder.ts';
import type { TurnChanges } from './turn-changes.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Turn } from '../store/session-state.ts';
import { TURN_ENDED } from '../opencode/plugin-rpc.ts';

export interface TurnListenerOptions {
  supervisor: Supervisor;
  prepared: Prepared;
  log: TurnLog;
  setup: TurnSetup;
  prompt: PromptPart[];
  sessionLog: SessionLog;
  turn: Turn;
  answers: Answers;
  budget: Budget;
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
  readonly translator: Translator;
  readonly tools: ToolGate;
  readonly messages: MessageRecorder;
  readonly progress: ProgressWatch = new ProgressWatch();
  readonly #options: TurnListenerOptions;
  readonly #inputs: InputStreams;
  readonly #bill: Bill;
  /** The OpenCode sessions whose next model call is a retry. */
  readonly #retrying = new Set<string>();
  /** A compaction that the host asked for and that has not finished. */
  #requestedCompaction: { instructions: string | undefined } | undefined;
  #hasCompacted = false;
  #hasWorkLeft = true;
  #steeredInStep = false;
  #cap: Cap | undefined;

  constructor(options: TurnListenerOptions) {
    const { supervisor, prepared, log, setup, answers, granted, signal } = (this.#options =
      options);
    const { openCodeSessionId } = prepared;
    const proseAsReasoning = setup.outputSchema !== undefined;
    this.translator = new Translator({ openCodeSessionId, proseAsReasoning });
    this.#inputs = new InputStreams(log);
    this.tools = new ToolGate({
      log,
      setup,
      answers,
      granted,
      signal,
      inputs: this.#inputs,
      layout: supervisor.layout,
      clock: supervisor.system.clock,
    });
    this.#bill = new Bill(log);
    this.messages = new MessageRecorder(options.sessionLog, options.turn, {
      hasFile: options.prompt.some(({ type }) => type === 'file'),
    });
  }

  /** Whether the model has something left to respond to. */
  get hasWorkLeft(): boolean {
    return this.#hasWorkLeft;
  }

  /** The cap that has kept the model from its work. */
  get cap(): Cap | undefined {
    return this.#hasWorkLeft ? this.#cap : undefined;
  }

  /** The model is about to get a message: the user's, or one of ours. */
  noteMessage(): void {
    this.#steeredInStep = this.#hasWorkLeft = true;
  }

  noteCompactionRequest(instructions: string | undefined): void {
    this.#requestedCompaction = { instructions };
  }

  /** Whether there was a compaction since this was last asked. */
  takeCompacted(): boolean {
    const compacted = this.#hasCompacted;
    this.#hasCompacted = false;
    return compacted;
  }

  onEvent(event: Event): void {
    this.#guard(() => {
      const { prepared, changes } = this.#options;
      void answerNativePrompt(event, prepared.openCode.client, {
        answerQuestions: source => this.tools.answerQuestions(source),
        answerPermission: (source, permission) =>
          changes.whilePaused(source, () => this.tools.answerPermission(source, permission)),
      });
      for (const item of this.translator.translate(event)) this.#record(item);
    });
  }

  async gate(request: GateRequest): Promise<GateVerdict> {
    const { changes, signal } = this.#options;
    await changes.settled();
    const verdict = await this.tools.check(request);
    const call = { tool: request.tool, input: request.args as NativeCall['input'] };
    if (verdict.type === 'run') await changes.beforeTool(request, call);
    return signal.aborted ? TURN_ENDED : verdict;
  }

  /** A refusal ends only that session's run, so the calls in flight still end and are billed. */
  async beforeModelCall({ openCodeSessionId, model }: ModelCall): Promise<boolean> {
    const { budget, changes, signal, onModelCall } = this.#options;
    onModelCall();
    await changes.settled();
    this.#inputs.noteModelCall(openCodeSessionId);
    // A message may have reached OpenCode only after the step that seemed to be the last had begun.
    this.#hasWorkLeft ||= !this.translator.lastReply?.summary;
    this.#guard(() => {
      this.#options.sessionLog.flush();
      budget.assertPriced(model);
      this.#assertProgress(openCodeSessionId);
      budget.assertCounted(this.#bill.uncountedResponses);
    });
    if (signal.aborted) return false;
    const cap = budget.spendCall({ isRetry: this.#retrying.delete(openCodeSessionId) });
    this.#cap ??= cap;
    if (!cap) this.#bill.noteCall(openCodeSessionId, model.cost);
    // Counting the call may have met a full disk.
    return !cap && !signal.aborted;
  }

  onResponse(report: ResponseReport): void {
    this.progress.noteResponse(report);
    const { openCodeSessionId, tokens } = report;
    if (tokens) this.#guard(() => this.#bill.estimate(openCodeSessionId, tokens));
  }

  onToolInput(delta: ToolInputDelta): void {
    this.#inputs.add(delta);
  }

  onToolProgress({ partId, output }: ToolProgress): void {
    this.tools.onProgress(partId, output);
  }

  compactionInstructions(): string | undefined {
    return this.#requestedCompaction?.instructions;
  }

  /** OpenCode would otherwise ask for more after a final answer, and that would replace it. */
  continuesAfterCompaction(openCodeSessionId: string): boolean {
    const { prepared, signal } = this.#options;
    if (openCodeSessionId !== prepared.openCodeSessionId) return true;
    return this.#hasWorkLeft && !signal.aborted && this.translator.hasWholeSummary;
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#options.onError(error);
    }
  }

  #assertProgress(openCodeSessionId: string, lastFault?: string): void {
    const error = this.progress.check(openCodeSessionId, lastFault);
    if (error) throw error;
  }

  #record(item: Translated): void {
    const { log, supervisor, prepared, onStart } = this.#options;
    switch (item.type) {
      case 'tool':
        if (item.parentPartId === undefined && hasFiles(item.part))
          this.messages.noteFileResult(item.part.messageID);
        if (item.part.tool !== OUTPUT_TOOL) this.#onCall(toToolCall(item.part), item.parentPartId);
        return;
      case 'message':
        return this.messages.noteMessage(item.messageId, item);
      case 'usage':
        return this.#bill.settle(item.openCodeSessionId, item.usage);
      case 'progress':
        return this.progress.noteProgress(item.openCodeSessionId);
      case 'overflow':
        if (!this.progress.noteOverflow(item.openCodeSessionId)) return;
        this.messages.dropRejected(item.error);
        throw describeModelError(item.error, prepared.model);
      case 'retry': {
        this.#assertProgress(item.openCodeSessionId, item.message);
        this.#retrying.add(item.openCodeSessionId);
        const retry = { attempt: item.attempt, message: supervisor.secrets.hide(item.message) };
        const message = `Retry ${retry.attempt} of a model call: ${retry.message}`;
        return log.append({ type: 'notice', level: 'warn', subsystem: 'retry', message, retry });
      }
      case 'compaction-message':
        return this.messages.noteCompactionMessage(item.messageId);
      case 'compaction':
        return this.#onCompaction(item);
      case 'step-start':
        this.messages.noteAccepted();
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

  #onCall(call: ToolCall, parentPartId: string | undefined): void {
    if (call.outcome) this.#options.changes.afterTool(call);
    this.tools.onCall(call, parentPartId);
  }

  #onCompaction({
    messageId,
    summary,
    tokensBefore,
  }: Extract<Translated, { type: 'compaction' }>): void {
    if (!this.translator.hasWholeSummary) {
      if (this.#hasWorkLeft) throw this.progress.unusable(BAD_SUMMARY);
      return;
    }
    const trigger = this.#requestedCompaction ? 'manual' : 'auto';
    this.messages.keepCompaction(messageId, { type: 'compaction', trigger, summary, tokensBefore });
    this.#requestedCompaction = undefined;
    this.#hasCompacted = true;
  }

  #onStepStart(): void {
    const { log, sessionLog, turn } = this.#options;
    endHeldStep(log);
    this.#steeredInStep = false;
    const { unreportedCompactions } = turn.conversation;
    if (unreportedCompactions.length === 0) return;
    for (const { turn: owner, usage, event } of unreportedCompactions) {
      if (owner.isRewound) continue;
      if (!isUnused(usage)) log.append({ type: 'usage', usage });
      if (event) log.append(event);
    }
    sessionLog.note({ type: 'compactions-reported', turn: turn.id });
  }

  #onStepEnd(given: string): void {
    const { log, setup, budget, signal } = this.#options;
    this.tools.closeStep();
    this.#options.changes.afterStep();
    const hasCalls = log.state.stepCalls.size > 0;
    // OpenCode asks again after such a response, as it does after one that broke off.
    const reason =
      !hasCalls && ['unknown', 'tool-calls'].includes(given) && !setup.outputSchema
        ? 'error'
        : given;
    this.#hasWorkLeft =
      this.#steeredInStep || hasCalls || reason === 'error' || reason === 'unknown';
    // Such a step gave only the structured output, and is reported with that.
    if (setup.outputSchema && !log.state.stepHasContent) return;
    // The last step of a turn is held, to take the cost of a compaction after it, or a cap's name.
    const isLast = !this.#hasWorkLeft || budget.exhausted || signal.aborted;
    if (isLast) log.append({ type: 'step-held', reason });
    else endStep(log, reason);
  }
}

const hasFiles = ({ state }: ToolPart): boolean =>
  state.status === 'completed' && !!state.attachments?.length;
