// Mends two faults of real model servers that OpenCode cannot live with. It knows a tool call by its
// id alone, so ids must be there and differ. And it asks again after any response whose finish
// reason it does not know, even a complete one.

interface ChatCall {
  index?: number;
  id?: string | null;
  function?: { name?: string | null };
}

/** The members of a streamed event that matter here, in any of the formats. */
interface StreamEvent {
  type?: string;
  // Chat Completions
  choices?: { finish_reason?: string | null; delta?: { tool_calls?: ChatCall[] | null } | null }[];
  // Anthropic
  index?: number;
  content_block?: { type?: string; id?: string };
  delta?: { stop_reason?: string | null };
  // OpenAI Responses
  output_index?: number;
  item?: { type?: string; call_id?: string };
  // The AI SDK's own stream parts
  id?: string;
  toolCallId?: string;
  providerExecuted?: boolean;
  finishReason?: { unified?: string; raw?: string };
}

/** Reasons that say the response is not whole, or that the providers' SDKs know already. */
const KEPT_REASON =
  /error|abort|cancel|insufficient|length|max|filter|refusal|tool|function|pause|compaction|^(stop|stop_sequence|end_turn|model_context_window_exceeded)$/i;

/** Follows one response. */
export class ResponseRepair {
  readonly #usedIds = new Set<string>();
  /** The id of the call at each place in the response. */
  readonly #idAt = new Map<unknown, string>();
  #hasFinish = false;

  /** Changes `event` in place, and gives whether it did. */
  mend(event: StreamEvent): boolean {
    const before = JSON.stringify(event);
    const [choice] = Array.isArray(event.choices) ? event.choices : [];
    for (const call of choice?.delta?.tool_calls ?? []) this.#mendChatCall(call);
    if (choice?.finish_reason) choice.finish_reason = this.#finish(choice.finish_reason, 'stop');

    const { content_block: block, delta, item } = event;
    if (block?.type === 'tool_use') block.id = this.#idFor(event.index, block.id);
    if (delta?.stop_reason) delta.stop_reason = this.#finish(delta.stop_reason, 'end_turn');
    if (item?.type === 'function_call')
      item.call_id = this.#idFor(event.output_index, item.call_id);
    if (!event.providerExecuted) this.#mendPart(event);
    return JSON.stringify(event) !== before;
  }

  /** The event that a Chat Completions stream lacks when it is done and has given no reason. */
  missingFinish(): object | undefined {
    return this.#hasFinish
      ? undefined
      : { choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] };
  }

  #mendChatCall(call: ChatCall): void {
    // Some servers give no index, and send each call whole.
    const place = call.index ?? (call.function?.name ? Symbol() : undefined);
    if (place === undefined || (this.#idAt.has(place) && !call.id)) return;
    // Others give every call index 0, and only its id tells it from the last.
    call.id = this.#idFor(
      call.id && call.index !== undefined ? `${call.index}:${call.id}` : place,
      call.id,
    );
    this.#idAt.set(place, call.id);
  }

  #mendPart(part: StreamEvent): void {
    if (part.type?.startsWith('tool-input-')) {
      part.id = this.#idFor(part.id, part.id);
    } else if (part.type === 'tool-call') {
      const given = part.toolCallId;
      part.toolCallId = this.#idFor(given, given);
      // The next part with this id belongs to another call.
      this.#idAt.delete(given);
    } else if (part.type === 'finish' && part.finishReason?.unified === 'other') {
      const { raw } = part.finishReason;
      // With no reason at all, the stream may have been cut.
      if (raw && !KEPT_REASON.test(raw)) part.finishReason.unified = 'stop';
    }
  }

  #idFor(place: unknown, given: string | null | undefined): string {
    const isUsable = given && !this.#usedIds.has(given);
    const id =
      this.#idAt.get(place) ??
      (isUsable ? given : `call_${crypto.randomUUID().replaceAll('-', '').slice(0, 24)}`);
    this.#idAt.set(place, id);
    this.#usedIds.add(id);
    return id;
  }

  #finish(reason: string, stop: string): string {
    this.#hasFinish = true;
    return KEPT_REASON.test(reason) ? reason : stop;
  }
}
