import { EventEmitter, once } from 'node:events';
import * as v from 'valibot';
import { messageOf } from '../../protocol/failure.ts';
import { turnEventSchema, type TurnEvent } from '../../protocol/turn-event.ts';
import { promptPartSchema, type PromptPart } from '../../protocol/turn-setup.ts';
import { jsonLineSlices } from '../../wire/json-slices.ts';
import { assertNesting, assertSize } from '../../wire/limits.ts';
import { BridgeError, toFailure } from '../bridge-error.ts';
import { TurnState, type TurnLog } from './turn-state.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { FileSystem } from '../os/system.ts';

const READ_BYTES = 256 * 1024;

const headerSchema = v.object({ version: v.picklist([1, 2]), prompt: v.array(promptPartSchema) });
const entrySchema = v.object({ seq: v.number(), event: turnEventSchema });

/** One turn on disk: a header line with its prompt, then line `n` holding event `n`. */
export class Journal implements TurnLog {
  readonly state: TurnState = new TurnState();
  prompt: PromptPart[] = [];
  version = 2;
  /** The latest output of each running command. It is never stored. */
  readonly progress: Map<string, { output: string }> = new Map();
  readonly #appends = new EventEmitter();
  readonly #fs: FileSystem;
  readonly #file: string;
  /** Where the last whole line ends. */
  #size = 0;
  /** The error that ended the turn because the disk refused an event, and then refused it too. */
  #unsaved = Buffer.alloc(0);

  private constructor(fs: FileSystem, file: string) {
    this.#fs = fs;
    this.#file = file;
  }

  static create(fs: FileSystem, file: string, prompt: PromptPart[], events: TurnEvent[]): Journal {
    const journal = new Journal(fs, file);
    journal.prompt = prompt;
    journal.#write({ version: 2, prompt }, 'The prompt');
    for (const event of events) journal.#store(event);
    return journal;
  }

  /** Reads a journal that an earlier daemon, or an earlier turn, left. A torn last line is dropped. */
  static open(fs: FileSystem, file: string, onEvent?: (event: TurnEvent) => void): Journal {
    const journal = new Journal(fs, file);
    const split = createLineSplitter(line => journal.#load(line, onEvent));
    try {
      for (
        let at = 0, chunk;
        (chunk = readAt(fs, file, at, READ_BYTES)).length > 0;
        at += chunk.length
      ) {
        split(chunk);
      }
      if (journal.#size === 0) throw new Error('it has no header');
    } catch (error) {
      throw new BridgeError(
        'state',
        `The journal ${file} is damaged or was written by a newer adapter (${messageOf(error)}), ` +
          'so this turn cannot be continued. The history is intact: send a new prompt.',
      );
    }
    if (fs.statSync(file).size > journal.#size) fs.truncateSync(file, journal.#size);
    return journal;
  }

  get size(): number {
    return this.#size;
  }

  append(event: TurnEvent): void {
    if (this.state.ended) return;
    const seq = this.state.seq + 1;
    try {
      this.#store(event);
    } catch (error) {
      const failed: TurnEvent = { type: 'error', failure: toFailure(error) };
      if (event.type !== 'error') return this.append(failed);
      this.#unsaved = Buffer.from(`${JSON.stringify({ seq, event })}\n`);
      this.state.record(event);
    }
    if (event.type === 'result') this.progress.delete(event.callId);
    this.#appends.emit('append');
  }

  showProgress(callId: string, output: string): void {
    this.progress.set(callId, { output });
    this.#appends.emit('append');
  }

  /** Resolves at the next event or progress, and rejects when `signal` aborts. */
  async nextAppend(signal: AbortSignal): Promise<void> {
    await once(this.#appends, 'append', { signal });
  }

  /** The bytes from `position` on, or some of them. Empty when there are none yet. */
  read(position: number): Buffer {
    if (position >= this.#size) return this.#unsaved.subarray(position - this.#size);
    const chunk = readAt(
      this.#fs,
      this.#file,
      position,
      Math.min(READ_BYTES, this.#size - position),
    );
    if (chunk.length === 0)
      throw new BridgeError('state', `The journal ${this.#file} was cut short.`);
    return chunk;
  }

  #store(event: TurnEvent): void {
    const what = `A "${event.type}" event`;
    assertNesting(event, what);
    this.#write({ seq: this.state.seq + 1, event }, what);
    this.state.record(event);
  }

  #write(entry: object, what: string): void {
    const fs = this.#fs;
    let bytes = 0;
    try {
      for (const slice of jsonLineSlices(entry)) {
        fs.appendFileSync(this.#file, slice);
        bytes += Buffer.byteLength(slice);
      }
      assertSize(bytes, what);
    } catch (error) {
      // Part of the line may have been written.
      const size = fs.statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
      if (size > this.#size) fs.truncateSync(this.#file, this.#size);
      throw error;
    }
    this.#size += bytes;
  }

  #load(line: Buffer, onEvent?: (event: TurnEvent) => void): void {
    const json: unknown = JSON.parse(line.toString());
    if (this.#size === 0) {
      Object.assign(this, v.parse(headerSchema, json));
    } else {
      const { seq, event } = v.parse(entrySchema, json);
      if (seq !== this.state.seq + 1) throw new Error(`event ${this.state.seq + 1} is missing`);
      this.state.record(event);
      onEvent?.(event);
    }
    this.#size += line.length + 1;
  }
}

function readAt(fs: FileSystem, file: string, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  const fd = fs.openSync(file, 'r');
  try {
    return buffer.subarray(0, fs.readSync(fd, buffer, 0, length, position));
  } finally {
    fs.closeSync(fd);
  }
}
