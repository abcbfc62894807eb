import * as v from 'valibot';

/** What OpenCode needs to know of a model that its catalogue lacks. */
export interface ModelInfo {
  /** The conversation is compacted before it outgrows this. */
  readonly contextTokens?: number;
  /** The most tokens in one response. */
  readonly outputTokens?: number;
  readonly inputTypes?: readonly ('text' | 'image' | 'pdf' | 'audio' | 'video')[];
  /** Dollars per million tokens. Cached tokens cost as much as `input` unless you say otherwise. */
  readonly prices?: {
    readonly input: number;
    readonly output: number;
    readonly cacheRead?: number;
    readonly cacheWrite?: number;
  };
}

const TOKENS_RULE = 'must be a whole number of tokens from 1';
const PRICE_RULE = 'must be a number of dollars per million tokens';
const tokens = v.optional(
  v.pipe(v.number(TOKENS_RULE), v.safeInteger(TOKENS_RULE), v.minValue(1, TOKENS_RULE)),
);
const price = v.pipe(v.number(PRICE_RULE), v.finite(PRICE_RULE), v.minValue(0, PRICE_RULE));
const INPUT_TYPES = ['text', 'image', 'pdf', 'audio', 'video'] as const;

export const modelInfoSchema = v.strictObject(
  {
    contextTokens: tokens,
    outputTokens: tokens,
    inputTypes: v.optional(
      v.array(
        v.picklist(INPUT_TYPES, `must be one of ${INPUT_TYPES.join(', ')}`),
        'must be an array',
      ),
    ),
    prices: v.optional(
      v.strictObject(
        {
          input: price,
          output: price,
          cacheRead: v.optional(price),
          cacheWrite: v.optional(price),
        },
        'is wrong: `prices` has `input` and `output`, and may have `cacheRead` and `cacheWrite`',
      ),
    ),
  },
  'is wrong: `modelInfo` may have `contextTokens`, `outputTokens`, `inputTypes` and `prices`',
);
