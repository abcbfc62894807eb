import {
  OpenCodeStdioConnectionError,
  OpenCodeStdioStartupError,
} from '../../opencode-stdio-errors.ts';
import { SILENCE, type Ending } from './relay-process.ts';

/** The wait before each reconnect in a row that brought no progress. Then the client gives up. */
const BACKOFF_MS = [0, 50, 100, 250, 500, 1000, 2000, 4000];
/** A bridge that has never answered is more likely broken than unlucky. */
const FIRST_CONTACT_ATTEMPTS = 3;

/** Decides how long to wait before the next relay, and when to give up. */
export class ReconnectPolicy {
  #failures = 0;

  noteProgress(): void {
    this.#failures = 0;
  }

  /** The wait before the next attempt, or the error to give up with. */
  afterFault({ reason, cause }: Ending, { hasAnswered }: { hasAnswered: boolean }): number | Error {
    const delay = BACKOFF_MS[this.#failures++];
    // A sandbox that is only slow has until `startupTimeoutMs`.
    if (!hasAnswered && reason !== SILENCE && this.#failures >= FIRST_CONTACT_ATTEMPTS) {
      const message = `The bridge did not start in the sandbox: ${reason}`;
      return new OpenCodeStdioStartupError({ message, cause });
    }
    const message = `The sandbox stayed out of reach through ${BACKOFF_MS.length} reconnects. Check that it is still running. Last fault: ${reason}`;
    return delay ?? new OpenCodeStdioConnectionError({ message, cause });
  }
}
