import type { OpenCodeEvent, OpenCodeListener } from '../opencode/listener.ts';
import { answerNativePrompt } from '../opencode/native-prompts.ts';
import type { Prepared } from '../opencode/open-session.ts';
import {
  TURN_ENDED,
  type GateRequest,
  type GateVerdict,
  type ModelCall,
  type ResponseReport,
  type ToolInputDelta,
  type ToolProgress,
} from '../opencode/plugin-rpc.ts';
import type { NativeCall } from '../opencode/tool-calls.ts';
import type { Translator } from '../opencode/translator.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import type { ToolGate } from '../tools/gate.ts';
import type { InputStreams } from '../tools/input-streams.ts';
import type { Budget } from './budget.ts';
import type { ModelCalls } from './model-calls.ts';
import type { ProgressWatch } from './progress-watch.ts';
import type { TurnChanges } from './turn-changes.ts';
import type { TurnRecorder } from './turn-recorder.ts';

export interface TurnListenerOptions {
  prepared: Prepared;
  journal: TurnJournal;
  translator: Translator;
  recorder: TurnRecorder;
  progress: ProgressWatch;
  sessionLog: SessionLog;
  tools: ToolGate;
  inputs: InputStreams;
  budget: Budget;
  calls: ModelCalls;
  changes: TurnChanges;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
  /** OpenCode has loaded all that it needs, and is about to call the model. */
  onModelCall: () => void;
  onError: (error: unknown) => void;
}

/** Answers what OpenCode asks during one turn, and passes what it reports to the recorder. */
export class TurnListener implements OpenCodeListener {
  readonly #options: TurnListenerOptions;

  constructor(options: TurnListenerOptions) {
    this.#options = options;
  }

  onEvent(event: OpenCodeEvent): void {
    this.#guard(() => {
      const { prepared, translator, recorder, tools, changes } = this.#options;
      void answerNativePrompt(event, prepared.openCode.client, {
        answerQuestions: source => tools.answerQuestions(source),
        answerPermission: (source, permission) =>
          changes.whilePaused(source, () => tools.answerPermission(source, permission)),
      });
      for (const item of translator.translate(event)) recorder.record(item);
    });
  }

  async gate(request: GateRequest): Promise<GateVerdict> {
    const { changes, calls, tools, signal } = this.#options;
    // If the plugin cannot read a response, its end is known only after its tools have ended. A subagent
    // would then wait for ever for the model call that started it.
    if (request.tool === 'task') calls.noteEnd(request.openCodeSessionId);
    await changes.settled();
    const verdict = await tools.check(request);
    const call = { tool: request.tool, input: request.args as NativeCall['input'] };
    if (verdict.type === 'run') await changes.beforeTool(request, call);
    return signal.aborted ? TURN_ENDED : verdict;
  }

  /** A call that is forbidden stops only its own agent, so other agents' calls still end and are billed. */
  async beforeModelCall(call: ModelCall): Promise<boolean> {
    const { budget, calls, changes, sessionLog, recorder, inputs, progress, onModelCall } =
      this.#options;
    const { openCodeSessionId, model } = call;
    onModelCall();
    await changes.settled();
    inputs.noteModelCall(openCodeSessionId);
    recorder.noteModelCall(openCodeSessionId);
    this.#guard(() => {
      sessionLog.flush();
      budget.assertPriced(model);
      progress.assertProgress(openCodeSessionId);
      budget.assertCounted(calls.meter.uncountedResponses);
    });
    // A compaction after the final answer is the turn's last call, so it does not wait for a host.
    return calls.admit(call, { mayNeedHost: recorder.hasWorkLeft });
  }

  onResponse(report: ResponseReport): void {
    const { progress, calls, recorder } = this.#options;
    const { openCodeSessionId, tokens } = report;
    progress.noteResponse(report);
    if (tokens) {
      calls.meter.estimate(openCodeSessionId, tokens);
      recorder.noteContext(openCodeSessionId, tokens);
    }
    calls.noteEnd(openCodeSessionId);
  }

  onToolInput(delta: ToolInputDelta): void {
    this.#options.inputs.add(delta);
  }

  onToolProgress({ partId, output }: ToolProgress): void {
    this.#options.tools.onProgress(partId, output);
  }

  compactionInstructions(): string | undefined {
    return this.#options.journal.state.requestedCompaction?.instructions;
  }

  /** After a compaction OpenCode asks the model to go on, which is wrong once the model has given its answer. */
  continuesAfterCompaction(openCodeSessionId: string): boolean {
    const { prepared, translator, recorder, signal } = this.#options;
    if (openCodeSessionId !== prepared.openCodeSessionId) return true;
    return recorder.hasWorkLeft && !signal.aborted && translator.hasWholeSummary;
  }

  #guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#options.onError(error);
    }
  }
}
