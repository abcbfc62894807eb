import type { Tokens } from '../../protocol/turn-event.ts';

/** Where each count is in the usage of Anthropic, OpenAI's two APIs, Google and the AI SDK's own parts. */
const PATHS = {
  input: 'input_tokens prompt_tokens promptTokenCount inputTokens.total',
  output: 'output_tokens completion_tokens candidatesTokenCount outputTokens.total',
  // OpenCode counts the next three beside the input and output, and most formats within them.
  cacheReadWithin:
    'input_tokens_details.cached_tokens prompt_tokens_details.cached_tokens cachedContentTokenCount inputTokens.cacheRead',
  cacheWriteWithin: 'inputTokens.cacheWrite',
  reasoningWithin:
    'output_tokens_details.reasoning_tokens completion_tokens_details.reasoning_tokens outputTokens.reasoning',
  cacheRead: 'cache_read_input_tokens',
  cacheWrite: 'cache_creation_input_tokens',
  reasoning: 'thoughtsTokenCount',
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
  const reasoning = count('reasoningWithin') ?? 0;
  return {
    input: input === undefined ? (before?.input ?? 0) : Math.max(0, input - cached),
    output: output === undefined ? (before?.output ?? 0) : Math.max(0, output - reasoning),
    reasoning: count('reasoningWithin') ?? count('reasoning') ?? before?.reasoning ?? 0,
    cacheRead: count('cacheReadWithin') ?? count('cacheRead') ?? before?.cacheRead ?? 0,
    cacheWrite: count('cacheWriteWithin') ?? count('cacheWrite') ?? before?.cacheWrite ?? 0,
  };
}

/** `paths` are dotted, with spaces between them. */
function valuesAt(root: unknown, paths: string): unknown[] {
  const step = (value: unknown, key: string): unknown =>
    (value as Record<string, unknown> | null)?.[key];
  return paths.split(' ').map(path => path.split('.').reduce(step, root));
}
