import { EventEmitter, once } from 'node:events';
import type { BridgeFrame, FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';
import { toBoundedJson } from '../../wire/limits.ts';
import type { HttpHead, ModelRequest } from '../opencode/plugin-rpc.ts';

type Piece = { base64: string; taken: Deferred<void> } | { error: string | undefined };

interface Exchange {
  /** Kept until the response starts, to be offered to each host that attaches. */
  request: ModelRequest | undefined;
  head: Deferred<HttpHead>;
  pieces: Piece[];
  /** Emits `change` when there is a new piece, or the exchange is over. */
  changes: EventEmitter;
}

/** OpenCode decides by an error's text whether to retry a step, and retries after this one. */
const HOST_LOST = 'Connection lost: the host went away during the response';

/** Carries OpenCode's model requests to the host and the responses back, past the journal. */
export class ModelTunnel {
  readonly #send: (frame: BridgeFrame) => void;
  readonly #exchanges = new Map<string, Exchange>();

  /** `send` drops the frame when no host is attached. */
  constructor(send: (frame: BridgeFrame) => void) {
    this.#send = send;
  }

  get isWaiting(): boolean {
    return this.#exchanges.size > 0;
  }

  get openRequests(): string[] {
    return [...this.#exchanges.keys()];
  }

  onAttach({ isNewHost }: { isNewHost: boolean }): void {
    for (const exchange of this.#exchanges.values()) {
      if (exchange.request) this.#send({ type: 'model-request', ...exchange.request });
      else if (isNewHost) this.#push(exchange, { error: HOST_LOST });
    }
  }

  open(request: ModelRequest): Promise<HttpHead> {
    toBoundedJson(request, 'A model request');
    const head = defer<HttpHead>();
    this.#exchanges.set(request.request, {
      request,
      head,
      pieces: [],
      changes: new EventEmitter(),
    });
    this.#send({ type: 'model-request', ...request });
    return head.promise;
  }

  /** Resolves when OpenCode has taken the chunk, so the acknowledgement is the backpressure. */
  async receive(frame: FrameOf<'model-head' | 'model-chunk' | 'model-end'>): Promise<void> {
    const exchange = this.#exchanges.get(frame.request);
    if (!exchange) return this.#send({ type: 'model-cancel', request: frame.request });

    if (frame.type === 'model-head') {
      exchange.request = undefined;
      exchange.head.resolve({ status: frame.status, headers: frame.headers });
    } else if (frame.type === 'model-chunk') {
      const taken = defer();
      this.#push(exchange, { base64: frame.base64, taken });
      await taken.promise;
    } else if (exchange.request) {
      this.#drop(frame.request, frame.error);
    } else {
      this.#push(exchange, { error: frame.error });
    }
  }

  async read(request: string): Promise<string | undefined> {
    for (let exchange; (exchange = this.#exchanges.get(request));) {
      const piece = exchange.pieces.shift();
      if (!piece) {
        await once(exchange.changes, 'change');
      } else if ('base64' in piece) {
        piece.taken.resolve();
        return piece.base64;
      } else {
        this.#drop(request);
        if (piece.error !== undefined) throw new Error(piece.error);
        return undefined;
      }
    }
    throw new Error('The model request was cancelled.');
  }

  cancel(request: string): void {
    if (this.#drop(request)) this.#send({ type: 'model-cancel', request });
  }

  cancelUnanswered(): void {
    for (const [id, { request }] of this.#exchanges) if (request) this.cancel(id);
  }

  cancelAll(): void {
    for (const request of this.#exchanges.keys()) this.cancel(request);
  }

  #push(exchange: Exchange, piece: Piece): void {
    exchange.pieces.push(piece);
    exchange.changes.emit('change');
  }

  #drop(request: string, reason = 'The model request was cancelled.'): boolean {
    const exchange = this.#exchanges.get(request);
    if (!exchange) return false;
    this.#exchanges.delete(request);
    exchange.head.reject(new Error(reason));
    for (const piece of exchange.pieces) if ('taken' in piece) piece.taken.resolve();
    exchange.changes.emit('change');
    return true;
  }
}
