import type { Tokens, Usage } from '../../protocol/turn-event.ts';
import { isUnused, NO_USAGE, subtractUsage } from '../../protocol/usage.ts';
import { estimateCost } from '../opencode/estimate-cost.ts';
import type { Pricing } from '../opencode/prices.ts';

/**
 * Counts what the provider has served. A response is billed as soon as it ends, from the counts that
 * the plugin saw in it. OpenCode's own figure comes later, if ever, and then corrects that.
 */
export class UsageMeter {
  readonly #onUsage: (usage: Usage) => void;
  /** The latest call of each OpenCode session. */
  readonly #calls = new Map<string, { prices: Pricing; billed: Usage }>();
  /** How many responses in a row have come with no usage. */
  uncountedResponses = 0;
  /** The cost of the most expensive response so far. */
  highestCost = 0;

  constructor(onUsage: (usage: Usage) => void) {
    this.#onUsage = onUsage;
  }

  noteCall(openCodeSessionId: string, prices: Pricing): void {
    this.#calls.set(openCodeSessionId, { prices, billed: NO_USAGE });
    this.#add(NO_USAGE, prices);
  }

  estimate(openCodeSessionId: string, tokens: Tokens): void {
    const call = this.#calls.get(openCodeSessionId);
    if (!call) return;
    const usage = { ...tokens, cost: estimateCost(tokens, call.prices) };
    this.#add(subtractUsage(usage, call.billed), call.prices);
    call.billed = usage;
    this.highestCost = Math.max(this.highestCost, usage.cost);
  }

  settle(openCodeSessionId: string, usage: Usage): void {
    const { billed = NO_USAGE, prices } = this.#calls.get(openCodeSessionId) ?? {};
    this.#calls.delete(openCodeSessionId);
    this.highestCost = Math.max(this.highestCost, usage.cost);
    // For a stream that was cut, OpenCode has no figure and gives zeros.
    this.#add(isUnused(usage) ? NO_USAGE : subtractUsage(usage, billed), prices);
    this.uncountedResponses = isUnused(usage) && isUnused(billed) ? this.uncountedResponses + 1 : 0;
  }

  /** A call of a model with no prices makes the cost unknown, even if no tokens are ever reported for it. */
  #add(usage: Usage, prices: Pricing | undefined): void {
    if (prices?.hasPrices === false) this.#onUsage({ ...usage, isUnpriced: true });
    else if (!isUnused(usage)) this.#onUsage(usage);
  }
}
