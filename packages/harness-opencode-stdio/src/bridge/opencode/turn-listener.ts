import type { Event } from '@opencode-ai/sdk/v2/client';
import type { Usage } from '../../protocol/turn-event.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { TurnLog } from '../ledger.ts';
import type { GateRequest, GateVerdict } from '../plugin-link.ts';
import type { Conversation } from '../session-record.ts';
import { addUsage, NO_USAGE } from '../usage.ts';
import type { Answers } from './answers.ts';
import { NativePrompts } from './native-prompts.ts';
import type { Prepared, Runtime, RuntimeUser } from './runtime.ts';
import { OUTPUT_TOOL } from './structured-output.ts';
import { ToolGate } from './tool-gate.ts';
import { Translator, type Translated } from './translator.ts';

export interface TurnListenerOptions {
  runtime: Runtime;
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
export class TurnListener implements RuntimeUser {
  readonly translator: Translator;
  readonly tools: ToolGate;
  /** The usage of the step that gave the structured output, which is reported with that output. */
  outputUsage: Usage = NO_USAGE;
  hasCompacted = false;
  /** A compaction that the host asked for and that has not finished. */
  requestedCompaction: { instructions: string | undefined } | undefined;
  /** Whether the model has something left to respond to. */
  hasWorkLeft = true;
  readonly #options: TurnListenerOptions;
  readonly #prompts: NativePrompts;
  #steeredInStep = false;

  constructor(options: TurnListenerOptions) {
    const { runtime, prepared, log, setup, answers } = (this.#options = options);
    const proseAsReasoning = setup.outputSchema !== undefined;
    this.translator = new Translator({ sessionId: prepared.sessionId, proseAsReasoning });
    this.tools = new ToolGate({ log, setup, layout: runtime.layout, answers });
    this.#prompts = new NativePrompts({
      client: prepared.openCode.client,
      gate: this.tools,
      setup,
    });
  }

  noteSteering(): void {
    this.#steeredInStep = this.hasWorkLeft = true;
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
    return this.requestedCompaction?.instructions;
  }

  /** OpenCode would otherwise ask for more after a final answer, and that would replace it. */
  continuesAfterCompaction(sessionId: string): boolean {
    return sessionId !== this.#options.prepared.sessionId || this.hasWorkLeft;
  }

  #record(item: Translated): void {
    const { log, conversation, runtime, setup, onStart } = this.#options;
    switch (item.type) {
      case 'tool':
        if (item.part.tool !== OUTPUT_TOOL) this.tools.onPart(item.part, item.parentPartId);
        return;
      case 'compaction':
        conversation.state.compactions.push({
          ...item,
          trigger: this.requestedCompaction ? 'manual' : 'auto',
        });
        this.requestedCompaction = undefined;
        this.hasCompacted = true;
        return conversation.save();
      case 'step-start':
        this.#steeredInStep = false;
        if (conversation.state.compactions.length === 0) return;
        for (const compaction of conversation.state.compactions.splice(0)) log.append(compaction);
        return conversation.save();
      case 'step-end':
        this.tools.closeStep();
        this.hasWorkLeft =
          this.#steeredInStep || log.ledger.stepCalls.size > 0 || item.reason === 'error';
        if (setup.outputSchema === undefined || log.ledger.stepHasContent) return log.append(item);
        this.outputUsage = addUsage(this.outputUsage, item.usage);
        return;
      case 'notice':
        return log.append({ ...item, message: runtime.redact(item.message) });
      case 'start':
        log.append(item);
        return onStart();
      default:
        return log.append(item);
    }
  }
}
