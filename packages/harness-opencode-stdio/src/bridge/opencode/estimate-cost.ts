import type { Tokens } from '../../protocol/turn-event.ts';
import type { Pricing } from './prices.ts';

/** Prices are per million tokens, and may rise with the size of the prompt. */
export function estimateCost(tokens: Tokens, { cost: all }: Pricing): number {
  const { input, output, reasoning, cacheRead, cacheWrite } = tokens;
  const size = input + cacheRead + cacheWrite;
  const [tier] = (all.tiers ?? [])
    .filter(candidate => size > candidate.tier.size)
    .sort((a, b) => b.tier.size - a.tier.size);
  const prices = tier ?? (size > 200_000 ? all.experimentalOver200K : undefined) ?? all;
  const cached = cacheRead * prices.cache.read + cacheWrite * prices.cache.write;
  return (input * prices.input + (output + reasoning) * prices.output + cached) / 1e6;
}
