import type { Usage } from './turn-event.ts';

export const NO_USAGE: Usage = {
  input: 0,
  output: 0,
  reasoning: 0,
  cacheRead: 0,
  cacheWrite: 0,
  cost: 0,
};

export function addUsage(a: Usage, b: Usage): Usage {
  return combine(key => a[key] + b[key]);
}

export function subtractUsage(a: Usage, b: Usage): Usage {
  return combine(key => a[key] - b[key]);
}

export function isUnused(usage: Usage): boolean {
  return Object.values(usage).every(amount => amount === 0);
}

function combine(amountOf: (key: keyof Usage) => number): Usage {
  const keys = Object.keys(NO_USAGE) as (keyof Usage)[];
  return Object.fromEntries(keys.map(key => [key, amountOf(key)])) as Usage;
}
