import type { PromptPart, TurnSetup } from '../../protocol/turn-setup.ts';
import { describeModelError, unwrap } from '../opencode/failures.ts';
import { OpenCodeExitError } from '../opencode/process/opencode.ts';
import type { Prepared } from '../opencode/supervisor.ts';
import type { TurnLog } from '../store/turn-state.ts';
import { summarize } from './compaction.ts';
import { OUTPUT_REMINDER, readOutput, toOutputFormat } from './structured-output.ts';
import type { Outcome } from './turn-end.ts';
import type { TurnListener } from './turn-listener.ts';

const OUTPUT_RETRIES = 2;

export interface DialogueOptions {
  prepared: Prepared;
  listener: TurnListener;
  log: TurnLog;
  setup: TurnSetup;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
  onError: (error: unknown) => void;
}

/** The messages that one turn sends OpenCode: its prompt, and whatever has to follow it. */
export class Dialogue {
  readonly #options: DialogueOptions;
  /** Steering and compaction requests, which the turn must outlast. */
  readonly #joined = new Set<Promise<unknown>>();
  #isOver = false;
  #outputRetries = 0;

  constructor(options: DialogueOptions) {
    this.#options = options;
  }

  /** Resolves when OpenCode has nothing left to answer. */
  async run(first: PromptPart[]): Promise<void> {
    const { listener } = this.#options;
    try {
      await this.#exchange(first);
      // A compaction that a crash has left unfinished runs in the prompt's place, so prompt again.
      if (this.#mayGoOn && listener.translator.hasOnlyCompacted) await this.#exchange(first);
      for (let parts; this.#mayGoOn && (parts = this.#followUp());) await this.#exchange(parts);
    } finally {
      this.#isOver = true;
      await Promise.allSettled(this.#joined);
    }
  }

  /** Gives `false` when the turn is past taking a message. */
  async steer(text: string): Promise<boolean> {
    const { listener, prepared, signal } = this.#options;
    if (this.#isOver || signal.aborted) return false;
    listener.noteMessage();
    listener.progress.noteProgress(prepared.openCodeSessionId);
    await this.#join(this.#prompt([{ type: 'text', text }], { noReply: true }));
    this.#options.log.append({ type: 'steer', text });
    return true;
  }

  /** Gives `false` when the turn is past being compacted. */
  compact(instructions: string | undefined): boolean {
    const { listener, prepared, signal, onError } = this.#options;
    if (this.#isOver || signal.aborted) return false;
    listener.noteCompactionRequest(instructions);
    this.#join(summarize(prepared, { thenContinue: true })).catch((error: unknown) => {
      // The prompt fails with that one too.
      if (!(error instanceof OpenCodeExitError)) onError(error);
    });
    return true;
  }

  /** How the turn has ended, once `run` has resolved. Throws if it has failed. */
  outcome(): Outcome {
    const { listener, prepared, log, setup } = this.#options;
    const { lastReply, failure } = listener.translator;
    if (listener.cap) return { type: 'cap', cap: listener.cap };
    // A compaction that fails after the final answer takes nothing from that answer.
    if (failure && (listener.hasWorkLeft || !lastReply?.summary)) {
      listener.messages.dropRejected(failure);
      throw describeModelError(failure, prepared.model);
    }
    if (setup.outputSchema) {
      const json = readOutput(setup.outputSchema, lastReply?.structured);
      if (json instanceof Error) throw json;
      return { type: 'reply', json };
    }
    if (!log.state.hasReplied && log.state.heldReason !== 'length') {
      throw listener.progress.unusable("The model's response had no content.");
    }
    return { type: 'reply' };
  }

  get #mayGoOn(): boolean {
    const { listener, signal } = this.#options;
    const { lastReply } = listener.translator;
    const hasFailed = lastReply?.error && lastReply.error.name !== 'StructuredOutputError';
    return !signal.aborted && lastReply !== undefined && !hasFailed;
  }

  #followUp(): PromptPart[] | undefined {
    const { listener, setup } = this.#options;
    const { lastReply, hasUnreadMessage } = listener.translator;
    // The message that OpenCode writes after a compaction does not ask for the output format.
    const lostFormat = listener.takeCompacted() && !lastReply?.structured;
    if (hasUnreadMessage) return [];
    if (!setup.outputSchema) return undefined;
    if (lostFormat) return [{ type: 'text', text: OUTPUT_REMINDER }];
    const output = readOutput(setup.outputSchema, lastReply?.structured);
    if (typeof output === 'string' || this.#outputRetries++ >= OUTPUT_RETRIES) return undefined;
    return [{ type: 'text', text: `${OUTPUT_REMINDER} ${output.message}` }];
  }

  async #exchange(parts: PromptPart[]): Promise<void> {
    this.#options.listener.noteMessage();
    await this.#prompt(parts, { noReply: false });
    while (this.#joined.size > 0) await Promise.allSettled(this.#joined);
  }

  #join(request: Promise<void>): Promise<void> {
    this.#joined.add(request);
    return request.finally(() => this.#joined.delete(request));
  }

  async #prompt(parts: PromptPart[], { noReply }: { noReply: boolean }): Promise<void> {
    const { prepared, listener, setup } = this.#options;
    const { openCode, openCodeSessionId, model } = prepared;
    const request = openCode.client.session.prompt({
      sessionID: openCodeSessionId,
      model: prepared.modelRef,
      variant: setup.variant,
      format: setup.outputSchema && toOutputFormat(setup.outputSchema),
      noReply,
      parts,
    });
    await unwrap(request, 'run the prompt').catch((error: unknown) => {
      const { lastError } = listener.translator;
      throw lastError && !openCode.exitError ? describeModelError(lastError, model) : error;
    });
  }
}
