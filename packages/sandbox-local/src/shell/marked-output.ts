import type { Readable } from 'node:stream';

const BUFFERED_BYTES = 256 * 1024;
const PREAMBLE_CHARACTERS = 4096;

/** One output of a channel, cut down to the bytes between the launch script's two reports. */
export class MarkedOutput {
  readonly stream: ReadableStream<Uint8Array>;
  /** The command's pid, or `undefined` if it never started. */
  readonly started: Promise<number | undefined>;
  /** The command's exit code, or `undefined` if the output ended without one. */
  readonly finished: Promise<number | undefined>;
  /** The end of what came before the command: a banner, or the reason it did not start. */
  preamble = '';

  readonly #source: Readable;
  readonly #marker: Buffer;
  #phase: 'before' | 'running' | 'finished' = 'before';
  #held: Buffer = Buffer.alloc(0);
  #backpressure = true;
  #controller: ReadableStreamDefaultController<Uint8Array> | undefined;
  #resolveStarted!: (pid: number | undefined) => void;
  #resolveFinished!: (exitCode: number | undefined) => void;

  constructor(source: Readable, marker: Buffer) {
    this.#source = source;
    this.#marker = marker;
    this.started = new Promise(resolve => (this.#resolveStarted = resolve));
    this.finished = new Promise(resolve => (this.#resolveFinished = resolve));
    this.stream = new ReadableStream<Uint8Array>(
      {
        start: controller => void (this.#controller = controller),
        pull: () => void source.resume(),
        // The exit code comes at the end of this output, so we keep reading it and drop the bytes.
        cancel: () => {
          this.#controller = undefined;
          this.drain();
        },
      },
      { highWaterMark: BUFFERED_BYTES, size: chunk => chunk.byteLength },
    );
    source.on('data', (chunk: Buffer) => this.#scan(chunk));
    source.on('error', error => (this.preamble += error.message));
    source.on('close', () => {
      this.#deliver(this.#held);
      this.#finish(undefined);
    });
    source.resume();
  }

  /** Reads on however far behind the stream's reader is. Call it only once the command has ended. */
  drain(): void {
    this.#backpressure = false;
    this.#source.resume();
  }

  #scan(chunk: Buffer): void {
    let bytes = this.#held.length === 0 ? chunk : Buffer.concat([this.#held, chunk]);
    while (this.#phase !== 'finished') {
      const start = findMarker(bytes, this.#marker);
      this.#deliver(bytes.subarray(0, start));
      const end = bytes.indexOf('\n', start);
      if (end === -1) {
        this.#held = bytes.subarray(start);
        return;
      }
      this.#report(bytes.toString('latin1', start + this.#marker.length, end));
      bytes = bytes.subarray(end + 1);
    }
  }

  #report(report: string): void {
    if (report.startsWith('exit ')) {
      this.#finish(Number(report.slice('exit '.length)));
    } else {
      this.#phase = 'running';
      this.#resolveStarted(Number(report));
    }
  }

  #deliver(bytes: Buffer): void {
    if (this.#phase === 'before') {
      this.preamble = (this.preamble + bytes.toString()).slice(-PREAMBLE_CHARACTERS);
    } else if (this.#controller !== undefined && bytes.length > 0) {
      this.#controller.enqueue(new Uint8Array(bytes));
      if (this.#backpressure && (this.#controller.desiredSize ?? 0) <= 0) this.#source.pause();
    }
  }

  #finish(exitCode: number | undefined): void {
    if (this.#phase === 'finished') return;
    this.#phase = 'finished';
    this.#controller?.close();
    this.#controller = undefined;
    this.#resolveStarted(undefined);
    this.#resolveFinished(exitCode);
  }
}

/** Where the marker begins, even if `bytes` ends in the middle of it; else the length of `bytes`. */
function findMarker(bytes: Buffer, marker: Buffer): number {
  const whole = bytes.indexOf(marker);
  if (whole !== -1) return whole;
  for (let length = Math.min(marker.length - 1, bytes.length); length > 0; length--) {
    if (marker.compare(bytes, bytes.length - length, bytes.length, 0, length) === 0) {
      return bytes.length - length;
    }
  }
  return bytes.length;
}
