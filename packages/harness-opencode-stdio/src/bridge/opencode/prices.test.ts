import { expect, it } from 'vitest';
import { PRICES_OPTION, pricingOf } from './prices.ts';

const cost = (input, read = 0) => ({ input, output: input, cache: { read, write: 0 } });
const stating = prices => ({ options: { [PRICES_OPTION]: prices } });

it.each([
  ['nothing gives its prices', cost(0), {}, false],
  ['only another model has prices', cost(0), { other: {} }, false],
  ['its prices are stated as 0', cost(0), { m: { input: 0, output: 0 } }, true],
  ['OpenCode has its prices', cost(1), {}, true],
])("tells whether a model's cost is known when %s", (_title, given, stated, hasPrices) => {
  expect(pricingOf({ id: 'm', cost: given }, stating(stated)).hasPrices).toBe(hasPrices);
});

it("restores a model's tiers, under its alias too", () => {
  const tier = { type: 'context', size: 32_000 };
  const stated = { m: { tiers: [{ input: 3, output: 3, cache_read: 1, tier }] } };
  expect(pricingOf({ id: 'm@host', cost: cost(1) }, stating(stated)).cost).toEqual({
    ...cost(1),
    tiers: [{ ...cost(3, 1), tier }],
  });
});
