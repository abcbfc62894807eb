import type { Clock } from '../../wire/clock.ts';

const TICK_MS = 250;
const PROBE_TIMEOUT_MS = 15_000;

/**
 * Calls `onIdle` when the daemon has had no work and no word from a host for the timeout. A dead
 * host can leave its relay running, and a live one writes nothing while it waits, so an attached
 * host is asked first.
 */
export class IdleWatch {
  /** This default holds until a host attaches and sets its own. */
  timeoutMs = 60_000;
  readonly #clock: Clock;
  #activeAt: number;
  #probed = false;

  constructor(options: {
    clock: Clock;
    isWorking: () => boolean;
    /** Asks the attached host for a sign of life. Gives `false` when there is none to ask. */
    probe: () => boolean;
    onIdle: () => void;
  }) {
    this.#clock = options.clock;
    this.#activeAt = this.#clock.now();
    this.#clock.every(TICK_MS, () => {
      if (options.isWorking()) this.touch();
      const overdue = this.#clock.now() - this.#activeAt - this.timeoutMs;
      if (overdue < 0) return;
      if (!this.#probed) {
        this.#probed = options.probe();
        // The host's time to answer starts now, since the sandbox may have been frozen past the deadline.
        this.#activeAt += overdue;
        if (!this.#probed) options.onIdle();
      } else if (overdue > PROBE_TIMEOUT_MS) {
        options.onIdle();
      }
    });
  }

  get activeAt(): number {
    return this.#activeAt;
  }

  touch(): void {
    this.#activeAt = this.#clock.now();
    this.#probed = false;
  }
}
