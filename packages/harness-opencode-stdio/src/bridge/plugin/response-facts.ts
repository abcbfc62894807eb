// Reads what the daemon needs from a response's events, in any provider's format.
import type { Tokens } from '../../protocol/turn-event.ts';

/** Where each count is in the usage of Anthropic, OpenAI's two APIs, Google, Bedrock and the AI SDK's own parts. */
const PATHS = {
  input: 'input_tokens prompt_tokens promptTokenCount inputTokens.total inputTokens',
  output: 'output_tokens completion_tokens candidatesTokenCount outputTokens.total outputTokens',
  // Most formats include the next three in the input or output, and OpenCode counts them separately.
  cacheReadWithin:
    'input_tokens_details.cached_tokens prompt_tokens_details.cached_tokens cachedContentTokenCount inputTokens.cacheRead',
  cacheWriteWithin: 'inputTokens.cacheWrite',
  reasoningWithin:
    'output_tokens_details.reasoning_tokens completion_tokens_details.reasoning_tokens outputTokens.reasoning',
  cacheRead: 'cache_read_input_tokens cacheReadInputTokens',
  cacheWrite: 'cache_creation_input_tokens cacheWriteInputTokens',
  reasoning: 'thoughtsTokenCount',
  total: 'total_tokens',
};

/** The tokens of a response so far. A stream may give a few counts at a time, so `before` has the rest. */
export function readTokens(event: object, before: Tokens | undefined): Tokens | undefined {
  const usage = valuesAt(event, 'usage usageMetadata message.usage response.usage').find(Boolean);
  if (!usage) return before;
  const count = (name: keyof typeof PATHS): number | undefined =>
    valuesAt(usage, PATHS[name]).find(
      (value): value is number => typeof value === 'number' && value >= 0,
    );

  const [input, output] = [count('input'), count('output')];
  const cached = (count('cacheReadWithin') ?? 0) + (count('cacheWriteWithin') ?? 0);
  // Some servers, such as xAI's, leave reasoning out of the output. Their total is then larger than the sum.
  const isReasoningSeparate = (count('total') ?? 0) > (input ?? 0) + (output ?? 0);
  const reasoning = isReasoningSeparate ? 0 : (count('reasoningWithin') ?? 0);
  return {
    input: input === undefined ? (before?.input ?? 0) : Math.max(0, input - cached),
    output: output === undefined ? (before?.output ?? 0) : Math.max(0, output - reasoning),
    reasoning: count('reasoningWithin') ?? count('reasoning') ?? before?.reasoning ?? 0,
    cacheRead: count('cacheReadWithin') ?? count('cacheRead') ?? before?.cacheRead ?? 0,
    cacheWrite: count('cacheWriteWithin') ?? count('cacheWrite') ?? before?.cacheWrite ?? 0,
  };
}

/** The provider's reason, if the event says that the model has refused to answer. */
export function readRefusal(event: object): string | undefined {
  const metadata = valuesAt(event, 'providerMetadata').flatMap(all =>
    Object.values((all ?? {}) as Record<string, unknown>),
  );
  const [details] = [
    ...valuesAt(event, 'delta.stop_details additionalModelResponseFields.delta.stop_details'),
    ...metadata.flatMap(item => valuesAt(item, 'stopDetails')),
  ].filter(Boolean);
  return valuesAt(details, 'explanation').find(text => typeof text === 'string');
}

/** `paths` are dotted, with spaces between them. */
function valuesAt(root: unknown, paths: string): unknown[] {
  const step = (value: unknown, key: string): unknown =>
    (value as Record<string, unknown> | null)?.[key];
  return paths.split(' ').map(path => path.split('.').reduce(step, root));
}
