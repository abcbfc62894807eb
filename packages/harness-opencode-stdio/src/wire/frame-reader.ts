import type { Transform } from 'node:stream';
import ndjson from 'ndjson';
import * as v from 'valibot';
import { MAX_FRAME_BYTES } from './limits.ts';
import {
  findSealedLine,
  lineSchema,
  MAX_LINE_LENGTH,
  PIECE_LENGTH,
  type Recipient,
} from './line.ts';

export interface FrameReaderOptions<Frame> {
  to: Recipient;
  schema: v.GenericSchema<unknown, Frame>;
  onFrame: (frame: Frame) => void;
  /** Called when joining or parsing a long frame has left about `length` bytes for the garbage collector. */
  onCopied?: (length: number) => void;
  /** Gets only the length of a skipped line, since an echo may hold a secret. */
  onNoise?: (length: number) => void;
  /** A line was lost or is not of this protocol. No frame follows: reconnect and resume. */
  onBroken: (reason: string) => void;
}

/** The part of split2, the stream behind `ndjson.parse`, that its types leave out. */
type LineParser = Transform & { mapper: (line: string) => unknown };

/** Turns the bytes of one connection into frames: each once and in order, or not at all. */
export class FrameReader<Frame> {
  readonly #options: FrameReaderOptions<Frame>;
  readonly #parser: LineParser;
  #lines = 0;
  #bytes = 0;
  #isInLine = false;
  #pieces: string[] = [];
  #broken = false;

  constructor(options: FrameReaderOptions<Frame>) {
    this.#options = options;
    const parserOptions = { strict: false, maxLength: MAX_LINE_LENGTH, skipOverflow: true };
    this.#parser = ndjson.parse(parserOptions) as unknown as LineParser;
    const parse = this.#parser.mapper;
    // Lines are taken here, not from the stream's output, so that `push` delivers synchronously.
    this.#parser.mapper = text => {
      const sealed = findSealedLine(options.to, text);
      if (sealed !== undefined) this.#accept(parse.call(this.#parser, sealed));
      else if (text !== '') options.onNoise?.(text.length);
    };
    this.#parser.on('error', error => this.#break(error.message)).resume();
  }

  /** How many intact lines have arrived. */
  get lines(): number {
    return this.#lines;
  }

  /** How many bytes have arrived, intact or not. */
  get bytes(): number {
    return this.#bytes;
  }

  /** Whether a frame has begun to arrive and is not complete. */
  get isInFrame(): boolean {
    return this.#isInLine || this.#pieces.length > 0;
  }

  push(chunk: Uint8Array | string): void {
    this.#bytes += chunk.length;
    if (chunk.length > 0) this.#isInLine = chunk.at(-1) !== '\n' && chunk.at(-1) !== 0x0a;
    if (!this.#broken) this.#parser.write(chunk);
  }

  #accept(json: unknown): void {
    if (this.#broken) return;
    const { success, output: line } = v.safeParse(lineSchema, json);
    if (!success) return this.#break('a line is not of this protocol');
    if (line.n <= this.#lines) return;
    if (line.n > this.#lines + 1) return this.#break(`line ${this.#lines + 1} was lost or damaged`);
    this.#lines = line.n;
    if (!('last' in line)) return this.#deliver(line.frame);

    this.#pieces.push('piece' in line ? line.piece : Buffer.from(line.base64, 'base64').toString());
    // The limit applies to the payload, so the frame around it may take one piece more.
    if ((this.#pieces.length - 2) * (PIECE_LENGTH - 1) > MAX_FRAME_BYTES) {
      return this.#break('a frame is over the size limit');
    }
    if (!line.last) return;
    const length = this.#pieces.length * PIECE_LENGTH;
    const frame = this.#parsePieces();
    this.#options.onCopied?.(length);
    this.#deliver(frame);
  }

  #parsePieces(): unknown {
    const json = this.#pieces.join('');
    this.#pieces = [];
    this.#options.onCopied?.(json.length);
    return JSON.parse(json);
  }

  #deliver(json: unknown): void {
    const result = v.safeParse(this.#options.schema, json);
    if (result.success) return this.#options.onFrame(result.output);
    // The message names only the path, because the value could be a secret.
    this.#break(`a frame does not fit the protocol at "${v.getDotPath(result.issues[0]) ?? ''}"`);
  }

  #break(reason: string): void {
    if (this.#broken) return;
    this.#broken = true;
    this.#pieces = [];
    this.#options.onBroken(reason);
  }
}
