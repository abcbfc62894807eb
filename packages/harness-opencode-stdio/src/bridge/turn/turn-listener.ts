import type { Event } from '@opencode-ai/sdk/v2/client';
import type { Usage } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { TurnLog } from '../store/turn-state.ts';
import type { GateRequest, GateVerdict } from '../opencode/plugin-rpc.ts';
import type { Conversation } from '../store/session-record.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { Answers } from '../tools/answers.ts';
import { NativePrompts } from '../tools/native-prompts.ts';
import type { Prepared, Supervisor, OpenCodeListener } from '../opencode/supervisor.ts';
import { OUTPUT_TOOL } from './structured-output.ts';
import { ToolGate } from '../tools/gate.ts';
import { Translator, type Translated } from './translator.ts';

export interface TurnListenerOptions {
  supervisor: Supervisor;
  prepared: Prepared;
  log: TurnLog;
  setup: TurnSetup;
  conversation: Conversation;
  answers: Answers;
  /** OpenCode has taken the prompt. */
  onStart: () => void;
  onError: (error: unknown) => void;
}

/** Records what OpenCode does during one turn, and answers what it asks. */
export class TurnListener implements OpenCodeListener {
  readonly translator: Translator;
  readonly tools: ToolGate;
  /** The usage of the step that gave the structured output, which is reported with that output. */
  outputUsage: Usage = NO_USAGE;
  #hasCompacted = false;
  /** A compaction that the host asked for and that has not finished. */
  #requestedCompaction: { instructions: string | undefined } | undefined;
  /** Whether the model has something left to respond to. */
  #hasWorkLeft = true;
  readonly #options: TurnListenerOptions;
  readonly #prompts: NativePrompts;
  #steeredInStep = false;

  constructor(options: TurnListenerOptions) {
    const { supervisor, prepared, log, setup, answers } = (this.#options = options);
    const proseAsReasoning = setup.outputSchema !== undefined;
    this.translator = new Translator({
      openCodeSessionId: prepared.openCodeSessionId,
      proseAsReasoning,
    });
    this.tools = new ToolGate({ log, setup, layout: supervisor.layout, answers });
    this.#prompts = new NativePrompts({
      client: prepared.openCode.client,
      gate: this.tools,
      setup,
    });
  }

  noteSteering(): void {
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
    try {
      if (event.type === 'permission.asked') void this.#prompts.onPermission(event.properties);
      if (event.type === 'question.asked') void this.#prompts.onQuestion(event.properties);
      for (const item of this.translator.translate(event)) this.#record(item);
    } catch (error) {
      this.#options.onError(error);
    }
  }

  gate(request: GateRequest): Promise<GateVerdict> {
    return this.tools.check(request);
  }

  compactionInstructions(): string | undefined {
    return this.#requestedCompaction?.instructions;
  }

  /** OpenCode would otherwise ask for more after a final answer, and that would replace it. */
  continuesAfterCompaction(openCodeSessionId: string): boolean {
    return openCodeSessionId !== this.#options.prepared.openCodeSessionId || this.#hasWorkLeft;
  }

  #record(item: Translated): void {
    const { log, conversation, supervisor, setup, onStart } = this.#options;
    switch (item.type) {
      case 'tool':
        if (item.part.tool !== OUTPUT_TOOL) this.tools.onPart(item.part, item.parentPartId);
        return;
      case 'compaction':
        conversation.state.compactions.push({
          ...item,
          trigger: this.#requestedCompaction ? 'manual' : 'auto',
        });
        this.#requestedCompaction = undefined;
        this.#hasCompacted = true;
        return conversation.save();
      case 'step-start':
        this.#steeredInStep = false;
        if (conversation.state.compactions.length === 0) return;
        for (const compaction of conversation.state.compactions.splice(0)) log.append(compaction);
        return conversation.save();
      case 'step-end':
        this.tools.closeStep();
        this.#hasWorkLeft =
          this.#steeredInStep || log.state.stepCalls.size > 0 || item.reason === 'error';
        if (setup.outputSchema === undefined || log.state.stepHasContent) return log.append(item);
        this.outputUsage = addUsage(this.outputUsage, item.usage);
        return;
      case 'notice':
        return log.append({ ...item, message: supervisor.secrets.hide(item.message) });
      case 'start':
        log.append(item);
        return onStart();
      default:
        return log.append(item);
    }
  }
}
