import { jsonLineSlices } from '../../wire/json-slices.ts';
import { assertSize } from '../../wire/limits.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { FileSystem } from '../os/system.ts';

const READ_BYTES = 256 * 1024;

/** An append-only file with one JSON value on each line. A line is either whole or not there. */
export class LineFile {
  readonly path: string;
  readonly #fs: FileSystem;
  #size = 0;

  constructor(fs: FileSystem, path: string) {
    this.#fs = fs;
    this.path = path;
  }

  /** Where the last whole line ends. */
  get size(): number {
    return this.#size;
  }

  /** Reads every line. A last line that a crash has left unfinished is cut off. */
  load(onValue: (value: unknown) => void): void {
    const split = createLineSplitter(line => {
      onValue(JSON.parse(line.toString()));
      this.#size += line.length + 1;
    });
    for (let at = 0, chunk; (chunk = this.read(at)).length > 0; at += chunk.length) split(chunk);
    this.#cutUnfinishedLine();
  }

  /** Throws an error that names `what` if the value is over the size limit. */
  append(value: object, what: string): void {
    let bytes = 0;
    try {
      for (const slice of jsonLineSlices(value)) {
        this.#fs.appendFileSync(this.path, slice);
        bytes += Buffer.byteLength(slice);
      }
      assertSize(bytes, what);
    } catch (error) {
      this.#cutUnfinishedLine();
      throw error;
    }
    this.#size += bytes;
  }

  /** Some of the bytes from `position` on, and none at the end of the file. */
  read(position: number, end = Infinity): Buffer {
    const buffer = Buffer.allocUnsafe(Math.min(READ_BYTES, end - position));
    const fd = this.#fs.openSync(this.path, 'r');
    try {
      return buffer.subarray(0, this.#fs.readSync(fd, buffer, 0, buffer.length, position));
    } finally {
      this.#fs.closeSync(fd);
    }
  }

  #cutUnfinishedLine(): void {
    const size = this.#fs.statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
    if (size > this.#size) this.#fs.truncateSync(this.path, this.#size);
  }
}
