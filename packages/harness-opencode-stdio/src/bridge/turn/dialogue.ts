import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import { describeModelError } from '../opencode/failures.ts';
import type { Prepared } from '../opencode/open-session.ts';
import { OpenCodeExitError } from '../opencode/process/opencode.ts';
import { isRefusal } from '../opencode/rejections.ts';
import { sendPrompt, summarize } from '../opencode/requests.ts';
import type { Translator } from '../opencode/translator.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import type { MessageRecorder } from './message-recorder.ts';
import type { ProgressWatch } from './progress-watch.ts';
import { OUTPUT_REMINDER, readOutput, toToolSchema } from './structured-output.ts';
import type { Outcome } from './turn-end.ts';
import type { TurnRecorder } from './turn-recorder.ts';

const OUTPUT_RETRIES = 2;

export interface DialogueOptions {
  prepared: Prepared;
  recorder: TurnRecorder;
  translator: Translator;
  messages: MessageRecorder;
  progress: ProgressWatch;
  journal: TurnJournal;
  setup: TurnSetup;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
  onError: (error: unknown) => void;
}

/** The messages that one turn sends OpenCode: its prompt, and whatever has to follow it. */
export class Dialogue {
  readonly #options: DialogueOptions;
  /** The steering and compaction requests under way. The turn does not end before they have. */
  readonly #sideRequests = new Set<Promise<unknown>>();
  #isOver = false;
  #outputRetries = 0;

  constructor(options: DialogueOptions) {
    this.#options = options;
  }

  /** Resolves when OpenCode has nothing left to answer. */
  async run(first: PromptPart[]): Promise<void> {
    const { translator } = this.#options;
    try {
      await this.#exchange(first);
      // If a crash has left a compaction unfinished, OpenCode finishes it and ignores the prompt. Send it again.
      if (this.#mayGoOn && translator.hasOnlyCompacted) await this.#exchange(first);
      for (let parts; this.#mayGoOn && (parts = this.#followUp());) await this.#exchange(parts);
    } finally {
      this.#isOver = true;
      await Promise.allSettled(this.#sideRequests);
    }
  }

  /** Gives `false` when the turn is past taking a message. */
  async steer(text: string): Promise<boolean> {
    const { recorder, progress, prepared, journal, signal } = this.#options;
    if (this.#isOver || signal.aborted) return false;
    recorder.noteMessage();
    progress.noteProgress(prepared.openCodeSessionId);
    await this.#track(this.#prompt([{ type: 'text', text }], { noReply: true }));
    journal.append({ type: 'steer', text });
    return true;
  }

  /** Gives `false` when the turn is past being compacted. */
  compact(instructions: string | undefined): boolean {
    const { journal, prepared, signal, onError } = this.#options;
    if (this.#isOver || signal.aborted) return false;
    journal.append({ type: 'compaction-requested', instructions });
    this.#track(summarize(prepared, { thenContinue: true })).catch((error: unknown) => {
      // When OpenCode has died, the turn's own prompt fails too and reports that.
      if (!(error instanceof OpenCodeExitError)) onError(error);
    });
    return true;
  }

  /** How the turn has ended, once `run` has resolved. Throws if it has failed. */
  outcome(): Outcome {
    const { recorder, translator, messages, progress, prepared, journal, setup } = this.#options;
    const { failure } = translator;
    if (failure && isRefusal(failure)) {
      messages.dropRefused();
      throw new BridgeError(
        'model',
        `The provider ${prepared.model.providerID} refused to answer: ${progress.refusal ?? 'it gave no explanation.'}\n` +
          'The model will not be shown this turn again, so you can go on with another prompt.',
      );
    }
    if (recorder.cap) return { type: 'cap', cap: recorder.cap };
    // The turn has still succeeded if all that failed was a compaction after its final answer.
    if (failure && (recorder.hasWorkLeft || !translator.isSummarizing)) {
      messages.dropRejected(failure);
      throw describeModelError(failure, prepared.model);
    }
    if (setup.outputSchema) {
      const json = readOutput(setup.outputSchema, translator.structuredOutput);
      if (json instanceof Error) throw json;
      return { type: 'reply', json };
    }
    if (!journal.state.hasReplied && journal.state.heldReason !== 'length') {
      throw progress.unusable("The model's response had no content.");
    }
    return { type: 'reply' };
  }

  get #mayGoOn(): boolean {
    return !this.#options.signal.aborted && this.#options.translator.canGoOn;
  }

  /** The message that the model needs before the turn can end. No parts make it read a late message. */
  #followUp(): PromptPart[] | undefined {
    const { recorder, translator, setup } = this.#options;
    // After a compaction OpenCode prompts the model itself, and leaves out the structured output's schema.
    const lostFormat = recorder.takeCompacted() && !translator.structuredOutput;
    if (translator.hasUnreadMessage) return [];
    if (!setup.outputSchema) return undefined;
    if (lostFormat) return [{ type: 'text', text: OUTPUT_REMINDER }];
    const output = readOutput(setup.outputSchema, translator.structuredOutput);
    if (typeof output === 'string' || this.#outputRetries++ >= OUTPUT_RETRIES) return undefined;
    return [{ type: 'text', text: `${OUTPUT_REMINDER} ${output.message}` }];
  }

  async #exchange(parts: PromptPart[]): Promise<void> {
    this.#options.recorder.noteMessage();
    await this.#prompt(parts, { noReply: false });
    while (this.#sideRequests.size > 0) await Promise.allSettled(this.#sideRequests);
  }

  #track(request: Promise<void>): Promise<void> {
    this.#sideRequests.add(request);
    return request.finally(() => this.#sideRequests.delete(request));
  }

  async #prompt(parts: PromptPart[], { noReply }: { noReply: boolean }): Promise<void> {
    const { prepared, translator, setup } = this.#options;
    const { openCode, model } = prepared;
    const outputSchema = setup.outputSchema && toToolSchema(setup.outputSchema);
    try {
      await sendPrompt(prepared, { parts, noReply, variant: setup.variant, outputSchema });
    } catch (error) {
      const { lastError } = translator;
      throw lastError && !openCode.exitError ? describeModelError(lastError, model) : error;
    }
  }
}
