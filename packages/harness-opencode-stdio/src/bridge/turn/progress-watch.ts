import type { ResponseReport } from '../opencode/plugin-rpc.ts';
import { BridgeError } from '../bridge-error.ts';

export const MAX_TRIES = 5;

/** The responses and overflows of one OpenCode session since it last made progress. */
interface Streak {
  responses: number;
  hasOverflowed: boolean;
}

/**
 * OpenCode asks the model again for as long as a response is unusable, and compacts for as long as
 * the context overflows. This notices when that leads nowhere. Errors with an HTTP status are not
 * counted, since OpenCode bounds its retries of those.
 */
export class ProgressWatch {
  readonly #streaks = new Map<string, Streak>();
  #last: ResponseReport | undefined;

  /** Why the provider refused its latest response, if it has said. */
  get refusal(): string | undefined {
    return this.#last?.refusal;
  }

  noteResponse(report: ResponseReport): void {
    this.#last = report;
    this.#streakOf(report.openCodeSessionId).responses++;
  }

  /** The model has called a tool or ended its reply, or has been told something new. */
  noteProgress(openCodeSessionId: string): void {
    this.#streaks.delete(openCodeSessionId);
  }

  /** Gives whether the context has overflowed again, though it was compacted in between. */
  noteOverflow(openCodeSessionId: string): boolean {
    const streak = this.#streakOf(openCodeSessionId);
    const again = streak.hasOverflowed;
    streak.hasOverflowed = true;
    return again;
  }

  /** Whether the session may try again, which it may until it has used up its `MAX_TRIES`. */
  hasTriesLeft(openCodeSessionId: string): boolean {
    return this.#streakOf(openCodeSessionId).responses < MAX_TRIES;
  }

  assertProgress(openCodeSessionId: string, lastFault?: string): void {
    if (this.hasTriesLeft(openCodeSessionId)) return;
    const fault = lastFault ? ` (${lastFault})` : '';
    throw this.unusable(
      `${MAX_TRIES} responses in a row brought no whole reply and no tool call${fault}.`,
    );
  }

  /** An error that adds what the server sent to `problem`. */
  unusable(problem: string): BridgeError {
    if (!this.#last) return new BridgeError('model', problem);
    const { status, contentType, excerpt } = this.#last;
    const body = excerpt.trim() ? `, beginning: ${excerpt.trim()}` : ' and an empty body.';
    return new BridgeError(
      'model',
      `${problem} Check the provider's address, and any proxy or login in front of it. ` +
        `The server's last response had status ${status} with ${contentType}${body}`,
      { statusCode: status, responseBody: excerpt },
    );
  }

  #streakOf(openCodeSessionId: string): Streak {
    const streak = this.#streaks.get(openCodeSessionId) ?? { responses: 0, hasOverflowed: false };
    this.#streaks.set(openCodeSessionId, streak);
    return streak;
  }
}
