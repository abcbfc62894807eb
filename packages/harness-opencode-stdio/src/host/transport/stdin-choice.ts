import type { Ending, StdinRequest } from './relay-process.ts';

/** Learns whether this sandbox's stdin works. Some hand out one that leads nowhere. */
export class StdinChoice {
  #state: 'untried' | 'doubted' | 'works' | 'dead' = 'untried';

  get request(): StdinRequest {
    if (this.#state === 'works') return 'insist';
    return this.#state === 'dead' ? 'skip' : 'try';
  }

  noteDelivered(): void {
    this.#state = 'works';
  }

  /**
   * A relay ended before anything written to its stdin had arrived. That may happen once by chance, so
   * stdin is given up only the second time, or when a write was seen to be lost.
   */
  noteUndelivered({ kind }: Ending): void {
    if (this.#state === 'works') return;
    this.#state = kind === 'uplink' || this.#state === 'doubted' ? 'dead' : 'doubted';
  }
}
