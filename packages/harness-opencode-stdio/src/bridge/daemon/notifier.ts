import { messageOf } from '../../protocol/failure.ts';
import type { NotifyTarget, Post } from '../../protocol/notify.ts';
import type { Diagnostic } from '../../protocol/turn-event.ts';
import { afterAwake, type Clock } from '../../wire/clock.ts';
import type { News } from '../session/news.ts';

const TICK_MS = 250;
/** A host that is there answers most pauses and acknowledges every end within this time. */
const FIRST_PROBE_MS = 2000;
const PROBE_INTERVAL_MS = 30_000;
const PROBE_PATIENCE_MS = 10_000;
const REQUEST_MS = 15_000;
/** About five minutes in all, which outlasts a deployment of the receiver. */
const RETRY_DELAYS_MS = [500, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000, 60_000, 120_000];

export interface NotifierOptions {
  clock: Clock;
  post: Post;
  readNews: () => News | undefined;
  hasHost: () => boolean;
  /** Asks the attached host for a sign of life. */
  probe: () => void;
  report: (diagnostic: Diagnostic) => void;
}

/** News that has not been delivered. Its waits count down at each tick, so they stand still in a frozen sandbox. */
interface Pending {
  news: News;
  /** Counts down to the next probe at 0, and on below 0 while the probe is unanswered. */
  msToProbe: number;
  msToAttempt: number;
  attempts: number;
  isSending: boolean;
}

/**
 * Tells the user's program, once, of each pause and end that no host is there for. A host that dies can
 * leave its relay behind, so one that is attached counts as there only while it answers probes.
 */
export class Notifier {
  readonly #options: NotifierOptions;
  #target: NotifyTarget | undefined;
  #isTicking = false;
  #pending: Pending | undefined;
  /** The key of the last news that was delivered or given up on. */
  #settled: string | undefined;
  /** Why the last news could not be delivered. There was no host to tell then. */
  #failure: string | undefined;

  constructor(options: NotifierOptions) {
    this.#options = options;
  }

  /** Whether the daemon must stay, because there is news to deliver. */
  get hasUndelivered(): boolean {
    return this.#refresh() !== undefined;
  }

  /** The settings of the host that attached last hold. */
  onAttach(target: NotifyTarget | undefined): void {
    const { clock, report } = this.#options;
    this.#target = target;
    if (target && !this.#isTicking) clock.every(TICK_MS, () => this.#tick());
    this.#isTicking ||= target !== undefined;
    if (this.#failure) report({ level: 'warn', subsystem: 'notify', message: this.#failure });
    this.#failure = undefined;
    this.noteHostAlive();
  }

  noteHostAlive(): void {
    if (this.#pending && this.#pending.msToProbe <= 0) this.#pending.msToProbe = PROBE_INTERVAL_MS;
  }

  /** Later news takes the place of earlier news, since the receiver reads the status anyway. */
  #refresh(): Pending | undefined {
    const news = this.#target && this.#options.readNews();
    if (!news || news.key === this.#settled) this.#pending = undefined;
    else if (news.key !== this.#pending?.news.key) {
      const times = { msToProbe: FIRST_PROBE_MS, msToAttempt: 0 };
      this.#pending = { news, ...times, attempts: 0, isSending: false };
    }
    return this.#pending;
  }

  #tick(): void {
    const { hasHost, probe } = this.#options;
    const pending = this.#refresh();
    if (!pending || !this.#target || pending.isSending) return;
    pending.msToAttempt -= TICK_MS;
    if (hasHost()) {
      pending.msToProbe -= TICK_MS;
      if (pending.msToProbe === 0) probe();
      if (pending.msToProbe > -PROBE_PATIENCE_MS) return;
    }
    if (pending.msToAttempt <= 0) void this.#attempt(pending, this.#target);
  }

  async #attempt(pending: Pending, target: NotifyTarget): Promise<void> {
    pending.isSending = true;
    const failure = await this.#send(pending.news, target);
    pending.isSending = false;
    const delay = failure?.isFinal === false ? RETRY_DELAYS_MS[pending.attempts] : undefined;
    pending.attempts++;
    // The URL's path may be a secret.
    this.#failure =
      failure &&
      `A notification to ${new URL(target.url).origin} failed at attempt ${pending.attempts}: ${failure.reason}`;
    if (delay !== undefined) pending.msToAttempt = delay;
    else if (this.#pending === pending) this.#settled = pending.news.key;
  }

  async #send(
    { turnId, state }: News,
    { url, headers, sessionId }: NotifyTarget,
  ): Promise<{ reason: string; isFinal: boolean } | undefined> {
    const { clock, post } = this.#options;
    const deadline = new AbortController();
    const cancel = afterAwake(clock, REQUEST_MS, () =>
      deadline.abort(new Error(`there was no answer within ${REQUEST_MS} ms`)),
    );
    try {
      const status = await post({
        url,
        headers: { 'content-type': 'application/json', ...headers },
        body: JSON.stringify({ sessionId, turnId, state }),
        signal: deadline.signal,
      });
      if (status >= 200 && status < 300) return undefined;
      // A 404 or a 403 may come from a receiver in mid-deployment, or a proxy that lacks its rules.
      const isFinal = status < 400 || [400, 401, 405, 410].includes(status);
      return { reason: `its status was ${status}`, isFinal };
    } catch (error) {
      return { reason: messageOf(error), isFinal: false };
    } finally {
      cancel();
    }
  }
}
