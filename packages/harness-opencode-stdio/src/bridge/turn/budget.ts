import { CAPS, type Cap } from '../../protocol/caps.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { Cancel, Clock } from '../../wire/clock.ts';
import { BridgeError } from '../bridge-error.ts';
import type { ModelCall } from '../opencode/plugin-rpc.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import { MAX_TRIES } from './progress-watch.ts';

const TICK_MS = 50;
/** The elapsed time is journalled this often, so a daemon that is killed forgets no more than this. */
const UNSAVED_MS = 1000;

/** Holds a turn to its caps. The counts are in the journal, so they outlive hosts and daemons. */
export class Budget {
  readonly #journal: TurnJournal;
  readonly #setup: TurnSetup;
  #elapsedMs: number;

  constructor(journal: TurnJournal, setup: TurnSetup) {
    this.#journal = journal;
    this.#setup = setup;
    this.#elapsedMs = journal.state.elapsedMs;
  }

  get hasCap(): boolean {
    return Object.values(CAPS).some(setting => this.#setup[setting] !== undefined);
  }

  /** What is left of `maxCostUsd`, if that is set. */
  get remainingUsd(): number | undefined {
    const { maxCostUsd } = this.#setup;
    return maxCostUsd === undefined ? undefined : maxCostUsd - this.#journal.state.usage.cost;
  }

  /** The cap that forbids another step, if any. */
  get exhausted(): Cap | undefined {
    const { maxSteps = Infinity, maxCostUsd = Infinity } = this.#setup;
    const { modelCalls, usage } = this.#journal.state;
    if (usage.cost >= maxCostUsd) return 'max-cost';
    return modelCalls >= maxSteps ? 'max-steps' : undefined;
  }

  /** Counts a model call, or gives the cap that forbids it. A retry is not counted as another step. */
  spendCall({ isRetry }: { isRetry: boolean }): Cap | undefined {
    const cap = this.exhausted;
    if (isRetry) return cap === 'max-steps' ? undefined : cap;
    if (!cap) this.#save(this.#journal.state.modelCalls + 1);
    return cap;
  }

  /** Counts the turn's time, except while it waits for the host, until it is up or cancelled. */
  watchTime(clock: Clock, onUp: () => void): Cancel | undefined {
    const { maxDurationMs } = this.#setup;
    if (maxDurationMs === undefined) return undefined;

    let last = clock.now();
    const cancel = clock.every(TICK_MS, () => {
      const [now, waiting] = [clock.now(), this.#journal.state.isWaitingForHost];
      if (!waiting) this.#elapsedMs += now - last;
      last = now;
      const { elapsedMs, modelCalls } = this.#journal.state;
      const isUp = this.#elapsedMs >= maxDurationMs;
      const unsaved = Math.floor(this.#elapsedMs) - elapsedMs;
      if (unsaved >= (waiting || isUp ? 1 : UNSAVED_MS)) this.#save(modelCalls);
      if (!isUp) return;
      cancel();
      onUp();
    });
    return cancel;
  }

  /** A model with no prices adds nothing to the known cost, so `maxCostUsd` would never be reached. */
  assertPriced({ providerID, id, hasPrices }: ModelCall['model']): void {
    if (this.#setup.maxCostUsd === undefined || hasPrices) return;
    throw new BridgeError(
      'settings',
      `\`maxCostUsd\` cannot be enforced, because the model "${providerID}/${id}" has no prices. Give them ` +
        'in `modelInfo`, or as its `cost` in `openCodeConfig.provider`, or use `maxSteps` or `maxDurationMs`.',
    );
  }

  /**
   * `maxCostUsd` would never be reached on a server that reports no usage. A few responses without
   * usage are allowed, since they may just have been cut off.
   */
  assertCounted(uncountedResponses: number): void {
    if (this.#setup.maxCostUsd === undefined || uncountedResponses <= MAX_TRIES) return;
    throw new BridgeError(
      'settings',
      `\`maxCostUsd\` cannot be enforced, because the server reported no usage for ${uncountedResponses} responses ` +
        'in a row. Have it report usage, or use `maxSteps` or `maxDurationMs`.',
    );
  }

  noOutputError(cap: Cap): BridgeError {
    const setting = CAPS[cap];
    return new BridgeError(
      'output',
      `The turn reached \`${setting}\` (${this.#setup[setting]}) before the model gave the structured output. Raise the cap, or ask for less.`,
    );
  }

  #save(modelCalls: number): void {
    this.#journal.append({ type: 'budget', modelCalls, elapsedMs: Math.floor(this.#elapsedMs) });
  }
}
