import { settlesWithin, systemClock, type Clock } from './clock.ts';
import { defer } from './deferred.ts';
import { sliceEnd } from './json-slices.ts';
import { PIECE_LENGTH, sealLine, type Recipient } from './line.ts';

/** Text with characters outside ASCII is sent as base64 above this length, since each escape takes six bytes. */
const ESCAPED_LENGTH = 1024;

const isAscii = (text: string): boolean => Buffer.byteLength(text) === text.length;

export interface Sink {
  /** Resolves when the sink can take more. */
  write(text: string): Promise<void>;
  /** Roughly the most text to hand over in one write. */
  batchLength: number;
  /** The least time between writes that hold only `paced` frames. */
  paceMs?: number;
}

/** Turns frames into numbered lines, and hands all that are ready to the sink in one write. */
export class FrameWriter {
  readonly #to: Recipient;
  readonly #sink: Sink;
  readonly #clock: Clock;
  readonly #onError: (error: unknown) => void;
  /** Urgent frames that are sent between the pieces of the long frame that is under way. */
  readonly #urgent: string[] = [];
  readonly #ordered: string[] = [];
  /** How much of `#ordered[0]` has already left in pieces. */
  #offset = 0;
  #lines = 0;
  #flushing: Promise<void> | undefined;
  #closed = false;
  #lastWriteAt = -Infinity;
  /** Resolved when a frame that is not `paced` is queued, which ends the wait for `paceMs` to pass. */
  #pacingEnds = defer();

  constructor(options: {
    to: Recipient;
    sink: Sink;
    onError: (error: unknown) => void;
    clock?: Clock;
  }) {
    this.#clock = options.clock ?? systemClock;
    this.#to = options.to;
    this.#sink = options.sink;
    this.#onError = options.onError;
  }

  /** How many lines have been handed to the sink. */
  get lines(): number {
    return this.#lines;
  }

  /** How many frames are waiting to be written. */
  get backlog(): number {
    return this.#urgent.length + this.#ordered.length;
  }

  /** Queues one frame, given as JSON. A small `urgent` frame may pass a frame that is in pieces. */
  send(json: string, { urgent = false, paced = false } = {}): void {
    if (this.#closed) return;
    if (!paced) this.#pacingEnds.resolve();
    const isLong = (frame: string): boolean => frame.length > PIECE_LENGTH;
    const passes = urgent && !isLong(json) ? this.#ordered.findIndex(isLong) : -1;
    if (passes === -1) this.#ordered.push(json);
    else if (this.#offset > 0) this.#urgent.push(json);
    else this.#ordered.splice(passes, 0, json);
    this.#flushing ??= this.#flush();
  }

  /** Resolves when everything queued was written, or the writer has closed. */
  async drained(): Promise<void> {
    await this.#flushing;
  }

  /** Drops whatever is not written yet. */
  close(): void {
    this.#closed = true;
    this.#urgent.length = 0;
    this.#ordered.length = 0;
    this.#pacingEnds.resolve();
  }

  async #flush(): Promise<void> {
    // Frames sent in the same tick share a write, which is a remote call on some sandboxes.
    await this.#clock.nextTick();
    try {
      while (this.backlog > 0) {
        const wait = this.#lastWriteAt + (this.#sink.paceMs ?? 0) - this.#clock.now();
        if (wait > 0) await settlesWithin(this.#pacingEnds.promise, wait, this.#clock);
        if (this.#closed) break;
        const batch = this.#nextBatch();
        if (this.backlog === 0) this.#pacingEnds = defer();
        this.#lastWriteAt = this.#clock.now();
        await this.#sink.write(batch);
      }
    } catch (error) {
      this.close();
      this.#onError(error);
    }
    this.#flushing = undefined;
  }

  #nextBatch(): string {
    // A login banner or other noise may lack its newline. Starting with one keeps it off our first line.
    let batch = '\n';
    while (batch.length <= this.#sink.batchLength) {
      const fields = this.#nextFields();
      if (fields === undefined) break;
      batch += sealLine(this.#to, ++this.#lines, fields);
    }
    return batch;
  }

  #nextFields(): string | undefined {
    if (this.#urgent.length > 0) return `"frame":${this.#urgent.shift()}`;
    const [json] = this.#ordered;
    if (json === undefined) return undefined;
    const needsBase64 = (text: string): boolean => text.length > ESCAPED_LENGTH && !isAscii(text);
    if (json.length <= PIECE_LENGTH && !needsBase64(json))
      return `"frame":${this.#ordered.shift()}`;

    const start = this.#offset;
    const piece = json.slice(start, (this.#offset = sliceEnd(json, start, PIECE_LENGTH)));
    const last = this.#offset >= json.length;
    if (last) {
      this.#ordered.shift();
      this.#offset = 0;
    }
    if (needsBase64(piece))
      return `"last":${last},"base64":"${Buffer.from(piece).toString('base64')}"`;
    return `"last":${last},"piece":${JSON.stringify(piece)}`;
  }
}
