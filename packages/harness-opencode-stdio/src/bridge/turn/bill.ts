import type { Model } from '@opencode-ai/sdk/v2/client';
import type { Tokens, Usage } from '../../protocol/turn-event.ts';
import { isUnused, NO_USAGE, subtractUsage } from '../../protocol/usage.ts';
import type { TurnLog } from '../store/turn-state.ts';

type Prices = Model['cost'];

/**
 * Journals what the provider has served. A response is billed as soon as it ends, from the counts
 * that the plugin saw in it. OpenCode's own figure comes later, if ever, and then corrects that.
 */
export class Bill {
  readonly #log: TurnLog;
  /** The latest call of each OpenCode session. */
  readonly #calls = new Map<string, { prices: Prices; billed: Usage }>();

  #uncountedResponses = 0;

  constructor(log: TurnLog) {
    this.#log = log;
  }

  /** How many responses in a row have come with no usage. */
  get uncountedResponses(): number {
    return this.#uncountedResponses;
  }

  noteCall(openCodeSessionId: string, prices: Prices): void {
    this.#calls.set(openCodeSessionId, { prices, billed: NO_USAGE });
  }

  estimate(openCodeSessionId: string, tokens: Tokens): void {
    const call = this.#calls.get(openCodeSessionId);
    if (!call) return;
    const usage = { ...tokens, cost: costOf(tokens, call.prices) };
    this.#add(subtractUsage(usage, call.billed));
    call.billed = usage;
  }

  settle(openCodeSessionId: string, usage: Usage): void {
    const { billed = NO_USAGE } = this.#calls.get(openCodeSessionId) ?? {};
    this.#calls.delete(openCodeSessionId);
    // For a stream that was cut, OpenCode has no figure and gives zeros.
    if (!isUnused(usage)) this.#add(subtractUsage(usage, billed));
    this.#uncountedResponses =
      isUnused(usage) && isUnused(billed) ? this.#uncountedResponses + 1 : 0;
  }

  #add(usage: Usage): void {
    if (!isUnused(usage)) this.#log.append({ type: 'usage', usage });
  }
}

/** Prices are per million tokens, and may rise with the size of the prompt. */
function costOf({ input, output, reasoning, cacheRead, cacheWrite }: Tokens, all: Prices): number {
  const size = input + cacheRead + cacheWrite;
  const [tier] = (all.tiers ?? [])
    .filter(candidate => size > candidate.tier.size)
    .sort((a, b) => b.tier.size - a.tier.size);
  const prices = tier ?? (size > 200_000 ? all.experimentalOver200K : undefined) ?? all;
  const cached = cacheRead * prices.cache.read + cacheWrite * prices.cache.write;
  return (input * prices.input + (output + reasoning) * prices.output + cached) / 1e6;
}
