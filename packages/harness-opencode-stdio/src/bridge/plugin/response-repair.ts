// Repairs what real model servers send and OpenCode cannot handle:
// - OpenCode knows a tool call by its id alone, so each call needs an id of its own.
// - It calls the model again after a finish reason that it does not know, even if the response is whole.
// - It takes reasoning tokens for a part of the completion's, and would bill too few where they are not.
// - Its build of Mistral's package fails on a tool call that comes in pieces.

/** How the provider's package in OpenCode differs from the others that read Chat Completions. */
export interface PackageQuirks {
  /** It takes each piece of a streamed tool call for a whole call. */
  needsWholeCalls?: boolean;
  /** It adds the reasoning tokens to the completion's itself. */
  addsReasoningTokens?: boolean;
}

interface ChatUsage {
  prompt_tokens?: number;
  completion_tokens?: number;
  total_tokens?: number;
  completion_tokens_details?: { reasoning_tokens?: number } | null;
}

interface ChatCall {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | null };
}

interface ChatChoice {
  index?: number;
  finish_reason?: string | null;
  delta?: { tool_calls?: ChatCall[] | null } | null;
}

/** The members of a streamed event that matter here, in any of the formats. */
interface StreamEvent {
  type?: string;
  // Chat Completions
  choices?: ChatChoice[];
  usage?: ChatUsage | null;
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

/** Repairs the events of one response, which it must be given in order. */
export class ResponseRepair {
  readonly #usedIds = new Set<string>();
  /** The id of the call at each place in the response. */
  readonly #idAt = new Map<unknown, string>();
  /** The calls that are held back until the response ends, for a package that needs them whole. */
  readonly #heldCalls: ChatCall[] = [];
  readonly #quirks: PackageQuirks;
  #hasFinish = false;

  constructor(quirks: PackageQuirks) {
    this.#quirks = quirks;
  }

  /** Changes `event` in place, and gives whether it did. */
  mend(event: StreamEvent): boolean {
    const before = JSON.stringify(event);
    const [choice] = Array.isArray(event.choices) ? event.choices : [];
    for (const call of choice?.delta?.tool_calls ?? []) this.#mendChatCall(call);
    if (choice?.finish_reason) choice.finish_reason = this.#finish(choice.finish_reason, 'stop');
    if (choice && this.#quirks.needsWholeCalls) joinCalls(choice, this.#heldCalls);
    if (event.usage && !this.#quirks.addsReasoningTokens) includeReasoning(event.usage);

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
    if (this.#hasFinish) return undefined;
    const event = { choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] };
    this.mend(event);
    return event;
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

/** Moves the pieces of calls from `choice` into `held`, and puts the whole calls into the last choice. */
function joinCalls(choice: ChatChoice, held: ChatCall[]): void {
  for (const piece of choice.delta?.tool_calls?.splice(0) ?? []) {
    const call = held.findLast(({ id, index }) =>
      piece.id ? id === piece.id : index === piece.index,
    );
    if (!call?.function) held.push(piece);
    else
      call.function.arguments = (call.function.arguments ?? '') + (piece.function?.arguments ?? '');
  }
  if (choice.finish_reason && held.length > 0)
    choice.delta = { ...choice.delta, tool_calls: held.splice(0) };
}

function includeReasoning(usage: ChatUsage): void {
  const { prompt_tokens: input = 0, completion_tokens: output = 0 } = usage;
  const reasoning = usage.completion_tokens_details?.reasoning_tokens;
  if (reasoning && usage.total_tokens === input + output + reasoning)
    usage.completion_tokens = output + reasoning;
}
