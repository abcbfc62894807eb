import { EventEmitter } from 'node:events';
import type { Clock } from '../../wire/clock.ts';

const PROBE_PATIENCE_MS = 15_000;

export interface HostContactOptions {
  clock: Clock;
  idleTimeoutMs: () => number;
  /** Asks the attached host, if there is one, for a sign of life. */
  probe: () => void;
}

/**
 * Knows whether a host is still there. A dead host can leave its relay attached, and a live one writes
 * nothing while it reads a turn, so a silent host has to be asked.
 */
export class HostContact extends EventEmitter<{ change: [] }> {
  readonly #options: HostContactOptions;
  #isAttached = false;
  #heardAt = 0;
  /** Set from the end of the idle timeout until the next sign of life. */
  #probedAt: number | undefined;

  constructor(options: HostContactOptions) {
    super();
    this.#options = options;
  }

  /** Whether no host is attached, or the attached one has left a probe unanswered. */
  get isGone(): boolean {
    const now = this.#options.clock.now();
    return !this.#isAttached || now - (this.#probedAt ?? now) > PROBE_PATIENCE_MS;
  }

  /** A host has attached, or the attached host has sent something. */
  noteSignOfLife(): void {
    this.#probedAt = undefined;
    this.#hear({ isAttached: true });
  }

  noteDetach(): void {
    this.#hear({ isAttached: false });
  }

  /** Gives whether no host has been heard from for the idle timeout, and then probes once. */
  checkSilence(): boolean {
    const { clock, idleTimeoutMs, probe } = this.#options;
    if (this.#probedAt === undefined && clock.now() - this.#heardAt >= idleTimeoutMs()) {
      this.#probedAt = clock.now();
      probe();
    }
    return this.#probedAt !== undefined;
  }

  #hear({ isAttached }: { isAttached: boolean }): void {
    this.#isAttached = isAttached;
    this.#heardAt = this.#options.clock.now();
    this.emit('change');
  }
}
