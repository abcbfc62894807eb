import type { Tokens, Usage } from '../../protocol/turn-event.ts';
import { isUnused, NO_USAGE, subtractUsage } from '../../protocol/usage.ts';
import { estimateCost } from '../opencode/estimate-cost.ts';
import type { Pricing } from '../opencode/prices.ts';
import type { TurnLog } from '../store/turn-state.ts';

/**
 * Journals what the provider has served. A response is billed as soon as it ends, from the counts
 * that the plugin saw in it. OpenCode's own figure comes later, if ever, and then corrects that.
 */
export class UsageMeter {
  readonly #log: TurnLog;
  /** The latest call of each OpenCode session. */
  readonly #calls = new Map<string, { prices: Pricing; billed: Usage }>();

  #uncountedResponses = 0;

  constructor(log: TurnLog) {
    this.#log = log;
  }

  /** How many responses in a row have come with no usage. */
  get uncountedResponses(): number {
    return this.#uncountedResponses;
  }

  noteCall(openCodeSessionId: string, prices: Pricing): void {
    this.#calls.set(openCodeSessionId, { prices, billed: NO_USAGE });
  }

  estimate(openCodeSessionId: string, tokens: Tokens): void {
    const call = this.#calls.get(openCodeSessionId);
    if (!call) return;
    const usage = { ...tokens, cost: estimateCost(tokens, call.prices) };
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
