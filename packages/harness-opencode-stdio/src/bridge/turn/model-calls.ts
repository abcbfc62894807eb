import { addAbortListener } from 'node:events';
import type { Cap } from '../../protocol/caps.ts';
import type { Cancel, Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';
import { estimateCost } from '../opencode/estimate-cost.ts';
import type { ModelCall } from '../opencode/plugin-rpc.ts';
import type { TurnJournal } from '../store/turn-state.ts';
import type { Budget } from './budget.ts';
import type { HostContact } from './host-contact.ts';
import { UsageMeter } from './usage-meter.ts';

const TICK_MS = 250;
/** A call is expected to cost at least this much, however cheap the turn's calls have been so far. */
const TYPICAL_CALL = { input: 20_000, output: 2000, reasoning: 0, cacheRead: 0, cacheWrite: 0 };

export interface ModelCallsOptions {
  journal: TurnJournal;
  budget: Budget;
  host: HostContact;
  /** Whether a model request has been passed to the host, and its response has not ended. */
  hasHostRequests: () => boolean;
  /** Aborts when the turn is cut short. */
  signal: AbortSignal;
}

/**
 * Decides when each model call of a turn may start. Under `maxCostUsd`, a call waits for the calls in
 * flight if all of them together might pass the cap. With no cap at all, a call waits for a host once
 * the last one has been gone for the idle timeout, since nothing else would bound the spending.
 */
export class ModelCalls {
  readonly meter: UsageMeter;
  /** The first cap that has forbidden a call. */
  cap: Cap | undefined;
  readonly #options: ModelCallsOptions;
  /** Both sets hold OpenCode sessions, each of which makes one call at a time. */
  readonly #inFlight = new Set<string>();
  readonly #retrying = new Set<string>();
  #waitingCalls = 0;
  #endedCalls = 0;
  #nextChange = defer();

  constructor(options: ModelCallsOptions) {
    this.#options = options;
    this.meter = new UsageMeter(usage => options.journal.append({ type: 'usage', usage }));
    addAbortListener(options.signal, () => this.#wakeWaitingCalls());
  }

  /** Keeps the journal up to date on whether the turn waits for a host, until cancelled. */
  watchHost(clock: Clock): Cancel {
    const { host } = this.#options;
    const onChange = (): void => {
      this.#journalHostWait();
      this.#wakeWaitingCalls();
    };
    host.on('change', onChange);
    const cancel = clock.every(TICK_MS, () => this.#journalHostWait());
    return () => {
      host.off('change', onChange);
      cancel();
    };
  }

  /** Waits until the call may start, and gives `false` if it never may. */
  async admit(call: ModelCall, { mayNeedHost }: { mayNeedHost: boolean }): Promise<boolean> {
    const { budget, host, signal } = this.#options;
    const { openCodeSessionId, model } = call;
    const mustWait = (): boolean =>
      budget.hasCap ? !this.#hasRoomFor(call) : mayNeedHost && host.checkSilence();

    this.noteEnd(openCodeSessionId);
    this.#waitingCalls++;
    while (!signal.aborted && mustWait()) await this.#nextChange.promise;
    this.#waitingCalls--;
    if (signal.aborted) return false;

    const cap = budget.spendCall({ isRetry: this.#retrying.delete(openCodeSessionId) });
    this.cap ??= cap;
    if (cap) return false;
    this.#inFlight.add(openCodeSessionId);
    this.meter.noteCall(openCodeSessionId, model);
    // Journalling the call may have failed on a full disk, and that ends the turn.
    return !signal.aborted;
  }

  /** The session's call, if it has one in flight, will cost nothing beyond what the meter has. */
  noteEnd(openCodeSessionId: string): void {
    if (!this.#inFlight.delete(openCodeSessionId)) return;
    this.#endedCalls++;
    this.#wakeWaitingCalls();
  }

  /** The session's call has failed, and OpenCode will make it again. */
  noteRetry(openCodeSessionId: string): void {
    this.#retrying.add(openCodeSessionId);
    this.noteEnd(openCodeSessionId);
  }

  #hasRoomFor({ model }: ModelCall): boolean {
    const { remainingUsd } = this.#options.budget;
    const { size } = this.#inFlight;
    if (size === 0 || remainingUsd === undefined) return true;
    const expectedUsd = Math.max(this.meter.highestCost, estimateCost(TYPICAL_CALL, model));
    // Little is known at first about what this turn's calls cost, so their number grows gradually.
    return size <= this.#endedCalls && (size + 1) * expectedUsd <= remainingUsd;
  }

  #wakeWaitingCalls(): void {
    this.#nextChange.resolve();
    this.#nextChange = defer();
  }

  #journalHostWait(): void {
    const { journal, budget, host, hasHostRequests } = this.#options;
    const isHeldBack = !budget.hasCap && this.#waitingCalls > 0 && this.#inFlight.size === 0;
    const isWaiting =
      host.isGone && (isHeldBack || hasHostRequests()) && !journal.state.isRunningTool;
    if (isWaiting !== journal.state.isWaitingForHostToReturn)
      journal.append({ type: 'host-wait', isWaiting });
  }
}
