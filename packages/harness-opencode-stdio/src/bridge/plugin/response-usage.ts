import type { Tokens } from '../../protocol/turn-event.ts';

/** The token counts of every format that is read here. A stream may give them a few at a time. */
interface Counts {
  // Anthropic and OpenAI Responses
  input_tokens?: number;
  output_tokens?: number;
  cache_read_input_tokens?: number;
  cache_creation_input_tokens?: number;
  input_tokens_details?: { cached_tokens?: number };
  output_tokens_details?: { reasoning_tokens?: number };
  // Chat Completions
  prompt_tokens?: number;
  completion_tokens?: number;
  prompt_tokens_details?: { cached_tokens?: number };
  completion_tokens_details?: { reasoning_tokens?: number };
  // Google
  promptTokenCount?: number;
  cachedContentTokenCount?: number;
  candidatesTokenCount?: number;
  thoughtsTokenCount?: number;
  // The AI SDK's own stream parts
  inputTokens?: { total?: number; cacheRead?: number; cacheWrite?: number };
  outputTokens?: { total?: number; reasoning?: number };
}

interface StreamEvent {
  usage?: Counts | null;
  usageMetadata?: Counts | null;
  message?: { usage?: Counts | null };
  response?: { usage?: Counts | null };
}

/** The tokens of a response so far: those of `event`, and `before` for the ones that it lacks. */
export function readTokens(event: StreamEvent, before: Tokens | undefined): Tokens | undefined {
  const counts =
    event.usage ?? event.usageMetadata ?? event.message?.usage ?? event.response?.usage;
  if (!counts) return before;
  const { inputTokens, outputTokens } = counts;

  const cachedWithin = first(
    counts.input_tokens_details?.cached_tokens,
    counts.prompt_tokens_details?.cached_tokens,
    counts.cachedContentTokenCount,
    inputTokens?.cacheRead,
  );
  const reasoningWithin = first(
    counts.output_tokens_details?.reasoning_tokens,
    counts.completion_tokens_details?.reasoning_tokens,
    outputTokens?.reasoning,
  );
  const writtenWithin = first(inputTokens?.cacheWrite);
  const input = first(
    counts.input_tokens,
    counts.prompt_tokens,
    counts.promptTokenCount,
    inputTokens?.total,
  );
  const output = first(
    counts.output_tokens,
    counts.completion_tokens,
    counts.candidatesTokenCount,
    outputTokens?.total,
  );

  // Most formats count cached and reasoning tokens within the totals, and OpenCode beside them.
  return {
    input: without(input, cachedWithin, writtenWithin) ?? before?.input ?? 0,
    output: without(output, reasoningWithin) ?? before?.output ?? 0,
    reasoning: first(reasoningWithin, counts.thoughtsTokenCount, before?.reasoning) ?? 0,
    cacheRead: first(cachedWithin, counts.cache_read_input_tokens, before?.cacheRead) ?? 0,
    cacheWrite: first(writtenWithin, counts.cache_creation_input_tokens, before?.cacheWrite) ?? 0,
  };
}

function first(...values: unknown[]): number | undefined {
  return values.find((value): value is number => typeof value === 'number' && value >= 0);
}

function without(total: number | undefined, ...parts: (number | undefined)[]): number | undefined {
  if (total === undefined) return undefined;
  return Math.max(
    0,
    parts.reduce<number>((rest, part) => rest - (part ?? 0), total),
  );
}
