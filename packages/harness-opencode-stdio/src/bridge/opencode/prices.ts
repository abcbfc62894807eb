// OpenCode gives a model with no prices a cost of 0, and drops the price tiers of a model in config.
// So the plugin keeps the prices as they were stated, in an option of their provider.
import type { Model, Provider } from '@opencode-ai/sdk/v2/client';
import type { StatedPrices } from '../../protocol/catalogue.ts';
import { withoutAlias } from '../../protocol/host-model.ts';

export const PRICES_OPTION = 'statedPrices';

export interface Pricing {
  cost: Model['cost'];
  /** False when nothing gives the model's prices. Its cost is then unknown, although `cost` is all 0. */
  hasPrices: boolean;
}

export function pricingOf({ id, cost }: Model, provider: Partial<Provider> | undefined): Pricing {
  const all = (provider?.options?.[PRICES_OPTION] ?? {}) as Record<string, StatedPrices>;
  const stated = new Map(Object.entries(all)).get(withoutAlias(id));
  if (!stated) return { cost, hasPrices: cost.input > 0 || cost.output > 0 };
  const { tiers, context_over_200k: over200k } = stated;
  const restored = {
    tiers: cost.tiers ?? tiers?.map(rates => ({ ...toCost(rates), tier: rates.tier })),
    experimentalOver200K: cost.experimentalOver200K ?? (over200k && toCost(over200k)),
  };
  return { cost: { ...cost, ...restored }, hasPrices: true };
}

function toCost({ input = 0, output = 0, ...rates }: StatedPrices): Model['cost'] {
  return { input, output, cache: { read: rates.cache_read ?? 0, write: rates.cache_write ?? 0 } };
}
