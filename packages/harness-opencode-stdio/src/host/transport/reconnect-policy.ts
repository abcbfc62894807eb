import {
  OpenCodeStdioConnectionError,
  OpenCodeStdioStartupError,
} from '../../opencode-stdio-errors.ts';
import { afterAwake, type Cancel, type Clock } from '../../wire/clock.ts';
import type { Ending } from './relay-process.ts';
import { isStoppedSandbox } from './sandbox.ts';

/** The wait before each reconnect in a row that brought no progress. The last one repeats. */
const BACKOFF_MS = [0, 50, 100, 250, 500, 1000];
/** A bridge that has never answered is more likely broken than unlucky. */
const FIRST_CONTACT_ATTEMPTS = 3;

interface Outage {
  lastFault: Ending;
  /** The timeout has passed. A relay that is attached at that moment may go on, but is the last one. */
  isOverdue: boolean;
  cancel: Cancel;
}

export interface ReconnectPolicyOptions {
  clock: Clock;
  timeoutMs: number;
  /** Whether the session is new, so that no turn can be running in the sandbox. */
  isNew: boolean;
  isAttached: () => boolean;
  onGiveUp: (error: Error) => void;
}

/** Decides how long to wait before the next relay, and when the sandbox has been away too long. */
export class ReconnectPolicy {
  readonly #options: ReconnectPolicyOptions;
  #faults = 0;
  #failedStarts = 0;
  #outage: Outage | undefined;

  constructor(options: ReconnectPolicyOptions) {
    this.#options = options;
  }

  /** Ends the outage. Call it when frames get through, or when no connection is needed any more. */
  reset(): void {
    this.#faults = this.#failedStarts = 0;
    this.#endOutage();
  }

  /** The wait before the next attempt, or `undefined` when it has given up. */
  afterFault(
    fault: Ending,
    { hasAnswered, wasHealthy }: { hasAnswered: boolean; wasHealthy: boolean },
  ): number | undefined {
    const { clock, timeoutMs, isNew, onGiveUp } = this.#options;
    if (isStoppedSandbox(fault.cause)) {
      const { cause } = fault;
      onGiveUp(new OpenCodeStdioConnectionError({ message: cause.message, cause }));
      return undefined;
    }
    // A silent relay is no failed start, since a sandbox that is only slow has until `startupTimeoutMs`.
    const failedToStart =
      !hasAnswered && (fault.kind === 'ended' || (isNew && fault.kind === 'spawn'));
    if (failedToStart && ++this.#failedStarts >= FIRST_CONTACT_ATTEMPTS) {
      const message = `The bridge did not start in the sandbox: ${fault.reason}`;
      onGiveUp(new OpenCodeStdioStartupError({ message, cause: fault.cause }));
      return undefined;
    }

    if (wasHealthy) this.#endOutage();
    const outage = (this.#outage ??= {
      lastFault: fault,
      isOverdue: false,
      cancel: afterAwake(clock, timeoutMs, () => {
        outage.isOverdue = true;
        if (!this.#options.isAttached()) this.#giveUp(outage);
      }),
    }) as Outage;
    outage.lastFault = fault;
    if (!outage.isOverdue) return BACKOFF_MS[Math.min(this.#faults++, BACKOFF_MS.length - 1)];
    this.#giveUp(outage);
    return undefined;
  }

  #endOutage(): void {
    this.#outage?.cancel();
    this.#outage = undefined;
  }

  #giveUp({ lastFault: { reason, cause } }: Outage): void {
    const message =
      `The sandbox stayed out of reach for ${this.#options.timeoutMs} ms, and a turn may still be running in it. ` +
      `Check that it is up, or raise \`reconnectTimeoutMs\`. Last fault: ${reason}`;
    this.#options.onGiveUp(new OpenCodeStdioConnectionError({ message, cause }));
  }
}
