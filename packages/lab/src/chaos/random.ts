import seedrandom from 'seedrandom';

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  between(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
}

export function createRandom(seed: string): Random {
  const next = seedrandom(seed);
  const between = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return { between, pick: <T>(items: readonly T[]) => items[between(0, items.length - 1)] as T };
}
