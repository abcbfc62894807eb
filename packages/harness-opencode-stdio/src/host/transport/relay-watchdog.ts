import { HEARTBEAT_INTERVAL_MS, type FrameOf } from '../../opencode-stdio-bridge-protocol.ts';

/** The daemon sends a heartbeat every tick. */
const SILENT_TICKS = 6;
/** A line is at most half a megabyte, so bytes that make none in this time are only noise. */
const NOISY_TICKS = 120;
const URGENT_TICKS = 3;

export type Fault = 'silence' | 'uplink';

/**
 * Notices a relay that has stopped carrying frames without ending. It counts ticks, not time, so
 * that a host that was frozen does not blame the relay.
 */
export class RelayWatchdog {
  #ticks = { sinceByte: 0, sinceLine: 0, stalled: 0 };
  #heartbeat: { received: number; bytes: number; isNew: boolean } | undefined;
  /** For how long an abort has not been seen to arrive. */
  #urgentTicks: number | undefined;

  noteBytes({ hadLine }: { hadLine: boolean }): void {
    this.#ticks.sinceByte = 0;
    if (hadLine) this.#ticks.sinceLine = 0;
  }

  noteHeartbeat({ received, bytes }: FrameOf<'heartbeat'>): void {
    const before = this.#heartbeat;
    if (received !== before?.received || bytes !== before.bytes) this.#ticks.stalled = 0;
    this.#heartbeat = { received, bytes, isNew: true };
  }

  noteUrgent(): void {
    this.#urgentTicks ??= 0;
  }

  tickBeforeHello(helloTimeoutMs: number): Fault | undefined {
    return ++this.#ticks.sinceLine > helloTimeoutMs / HEARTBEAT_INTERVAL_MS ? 'silence' : undefined;
  }

  /** `timeoutTicks` is how many ticks a write may take to begin arriving. */
  tick(writer: { lines: number; backlog: number }, timeoutTicks: number): Fault | undefined {
    const ticks = this.#ticks;
    if (++ticks.sinceByte > SILENT_TICKS || ++ticks.sinceLine > NOISY_TICKS) return 'silence';

    const heartbeat = this.#heartbeat;
    const received = heartbeat?.received ?? 0;
    if (received === writer.lines && writer.backlog === 0) this.#urgentTicks = undefined;
    // An abort may be stuck behind earlier writes. Ending this relay helps, since the next sends it first.
    if (this.#urgentTicks !== undefined && ++this.#urgentTicks >= URGENT_TICKS) return 'uplink';

    // Only a heartbeat says what has arrived, and a slow stdout can hold those back.
    if (!heartbeat?.isNew) return undefined;
    heartbeat.isNew = false;
    ticks.stalled = received < writer.lines ? ticks.stalled + 1 : 0;
    return ticks.stalled > timeoutTicks ? 'uplink' : undefined;
  }
}
