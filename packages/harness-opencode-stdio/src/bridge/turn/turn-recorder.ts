import type { Cap } from '../../protocol/caps.ts';
import { OUTPUT_TOOL } from '../../protocol/tool-catalogue.ts';
import type { Tokens } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { describeModelError } from '../opencode/failures.ts';
import type { Prepared } from '../opencode/open-session.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import type { Translated, Translator } from '../opencode/translator.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Turn } from '../store/session-state.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import type { ToolGate } from '../tools/gate.ts';
import type { Budget } from './budget.ts';
import { BAD_SUMMARY } from './compaction.ts';
import type { MessageRecorder } from './message-recorder.ts';
import type { ModelCalls } from './model-calls.ts';
import type { ProgressWatch } from './progress-watch.ts';
import type { TurnChanges } from './turn-changes.ts';
import { endHeldStep, endStep } from './turn-end.ts';

export interface TurnRecorderOptions {
  supervisor: Supervisor;
  prepared: Prepared;
  journal: TurnJournal;
  setup: TurnSetup;
  translator: Translator;
  messages: MessageRecorder;
  progress: ProgressWatch;
  sessionLog: SessionLog;
  turn: Turn;
  tools: ToolGate;
  budget: Budget;
  calls: ModelCalls;
  changes: TurnChanges;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
  /** OpenCode has taken the prompt. */
  onStart: () => void;
}

/** Journals what OpenCode does during one turn, step by step, and so knows whether the model is done. */
export class TurnRecorder {
  readonly #options: TurnRecorderOptions;
  #hasCompacted = false;
  #hasWorkLeft = true;
  #gotMessageInStep = false;

  constructor(options: TurnRecorderOptions) {
    this.#options = options;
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

  /** Throws if the item shows that the turn cannot come to a good end. */
  record(item: Translated): void {
    const { journal, supervisor, prepared, messages, progress, calls, changes, tools, onStart } =
      this.#options;
    switch (item.type) {
      case 'tool':
        if (item.call.openCodeSessionId === prepared.openCodeSessionId && item.files.length > 0)
          messages.noteFileResult(item.messageId);
        if (item.call.outcome) changes.afterTool(item.call);
        if (item.call.tool !== OUTPUT_TOOL) tools.onCall(item.call);
        return;
      case 'message':
        return messages.noteMessage(item.messageId, item);
      case 'usage':
        this.noteContext(item.openCodeSessionId, item.usage);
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
        progress.assertProgress(item.openCodeSessionId, item.message);
        calls.noteRetry(item.openCodeSessionId);
        const retry = { attempt: item.attempt, message: supervisor.secrets.hide(item.message) };
        const message = `Retry ${retry.attempt} of a model call: ${retry.message}`;
        return journal.append({
          type: 'notice',
          level: 'warn',
          subsystem: 'retry',
          message,
          retry,
        });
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
        journal.append(item);
        return onStart();
      default:
        return journal.append(item);
    }
  }

  /** An agent is about to call its model. */
  noteModelCall(openCodeSessionId: string): void {
    const { journal, translator, tools } = this.#options;
    // The journal names a subagent's session, so that the subagent can go on after a restart.
    const partId = translator.taskPartOf(openCodeSessionId);
    const callId = partId
      ? tools.callIdOf(partId)
      : journal.state.taskOf(openCodeSessionId)?.callId;
    if (callId !== undefined) journal.append({ type: 'subagent-step', callId, openCodeSessionId });
    // Any call but a summary means more work, as when a steering message came during the final answer.
    this.#hasWorkLeft ||= !translator.isSummarizing;
  }

  noteContext(openCodeSessionId: string, tokens: Tokens): void {
    const { journal, prepared, translator } = this.#options;
    if (openCodeSessionId !== prepared.openCodeSessionId || translator.isSummarizing) return;
    const { input, cacheRead, cacheWrite, output, reasoning } = tokens;
    const usedTokens = input + cacheRead + cacheWrite + output + reasoning;
    if (usedTokens > 0 && usedTokens !== journal.state.context?.usedTokens)
      journal.append({ type: 'context', usedTokens, limitTokens: prepared.limitTokens });
  }

  #onCompaction(item: Extract<Translated, { type: 'compaction' }>): void {
    const { journal, translator, messages, progress } = this.#options;
    const { messageId, summary, tokensBefore } = item;
    if (!translator.hasWholeSummary) {
      if (this.#hasWorkLeft) throw progress.unusable(BAD_SUMMARY);
      return;
    }
    const trigger = journal.state.requestedCompaction ? 'manual' : 'auto';
    messages.keepCompaction(messageId, { type: 'compaction', trigger, summary, tokensBefore });
    if (trigger === 'manual') journal.append({ type: 'compaction-done' });
    this.#hasCompacted = true;
  }

  /** The framework takes compactions and their usage only inside a step, so a new step reports them. */
  #onStepStart(): void {
    const { journal, sessionLog, turn } = this.#options;
    endHeldStep(journal);
    this.#gotMessageInStep = false;
    const { unreportedCompactions } = turn.conversation;
    if (unreportedCompactions.length === 0) return;
    for (const { turn: owner, usage, event } of unreportedCompactions) {
      if (owner.isRewound) continue;
      journal.append({ type: 'usage', usage });
      if (event) journal.append(event);
    }
    sessionLog.note({ type: 'compactions-reported', turn: turn.id });
  }

  #onStepEnd(given: string): void {
    const { journal, setup, budget, tools, changes, signal } = this.#options;
    tools.closeStep();
    changes.afterStep();
    const hasCalls = journal.state.stepCalls.size > 0;
    // A response that has neither a call nor a proper end counts as broken off: OpenCode asks again.
    const reason =
      !hasCalls && ['unknown', 'tool-calls'].includes(given) && !setup.outputSchema
        ? 'error'
        : given;
    this.#hasWorkLeft =
      this.#gotMessageInStep || hasCalls || reason === 'error' || reason === 'unknown';
    // A step that gave nothing but the structured output is reported with the turn's finish.
    if (setup.outputSchema && !journal.state.stepHasContent) return;
    // The end of a turn's last step is held back, because it may yet have to report the cost of a
    // compaction that follows, or a cap as its reason.
    const isLast = !this.#hasWorkLeft || budget.exhausted || signal.aborted;
    if (isLast) journal.append({ type: 'step-held', reason });
    else endStep(journal, reason);
  }
}
