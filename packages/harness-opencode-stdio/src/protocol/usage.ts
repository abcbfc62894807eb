import type { Tokens, Usage } from './turn-event.ts';

export const NO_USAGE: Usage = {
  input: 0,
  output: 0,
  reasoning: 0,
  cacheRead: 0,
  cacheWrite: 0,
  cost: 0,
};

const AMOUNTS = Object.keys(NO_USAGE) as (keyof Tokens | 'cost')[];

export const addUsage = (a: Usage, b: Usage): Usage => combine(a, b, 1);

export const subtractUsage = (a: Usage, b: Usage): Usage => combine(a, b, -1);

export function isUnused(usage: Usage): boolean {
  return AMOUNTS.every(key => usage[key] === 0);
}

/** The cost to show a user, which is unknown if any of the models had no prices. */
export function costUsdOf({ cost, isUnpriced }: Usage): number | undefined {
  return isUnpriced ? undefined : cost;
}

function combine(a: Usage, b: Usage, sign: 1 | -1): Usage {
  const total = { ...a, ...(b.isUnpriced && { isUnpriced: true }) };
  for (const key of AMOUNTS) total[key] += sign * b[key];
  return total;
}
