import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { messageOf } from '../../protocol/failure.ts';
import type { Clock } from '../../wire/clock.ts';
import type { DaemonClient, ModelServer } from '../transport/daemon-client.ts';
import type { Report } from '../transport/report.ts';
import type { ModelBackend } from './backend.ts';
import { exchange } from './model-exchange.ts';

/** Worded so that OpenCode retries the step. */
const SANDBOX_LOST = 'Connection lost: the host could not reach the sandbox during the response';

type ModelRequest = FrameOf<'model-request'>;

export interface ModelProxyOptions {
  client: Pick<DaemonClient, 'request' | 'enqueueWithoutConnecting' | 'isEndingTurn'>;
  clock: Clock;
  report: Report;
}

/** Decides when the model requests that OpenCode leaves to the host are made, and makes each once. */
export class ModelProxy implements ModelServer {
  readonly #options: ModelProxyOptions;
  /** The requests that have been made. The daemon offers one again at each attach until its response starts. */
  readonly #started = new Set<string>();
  readonly #active = new Map<string, { abort: AbortController; done: Promise<void> }>();
  readonly #waiting = new Map<string, ModelRequest>();
  #backend: ModelBackend | undefined;

  constructor(options: ModelProxyOptions) {
    this.#options = options;
  }

  get isServing(): boolean {
    return this.#active.size > 0;
  }

  /** Serves requests with `backend` from now on. Until then they wait. */
  open(backend: ModelBackend): void {
    this.#backend = backend;
    this.serveWaiting();
  }

  /** Takes no more requests, and resolves when the responses under way have been delivered. */
  async drain(): Promise<void> {
    this.#backend = undefined;
    await Promise.all([...this.#active.values()].map(({ done }) => done));
  }

  cancelAll(): void {
    this.#backend = undefined;
    for (const { abort } of this.#active.values()) abort.abort();
  }

  /** `open` are the requests that the daemon still waits for. A new daemon knows none of the others. */
  onAttach(open: string[]): void {
    for (const [request, { abort }] of this.#active) {
      if (!open.includes(request)) abort.abort();
    }
  }

  /** Forgets the waiting requests. At the next attach the daemon offers again those that it still needs. */
  onDisconnect(): void {
    this.#waiting.clear();
  }

  /** The host has stopped trying to reconnect, so the responses under way cannot be delivered. */
  onGiveUp(): void {
    for (const [request, { abort }] of this.#active) {
      abort.abort();
      // Without an end, OpenCode would wait for the rest of the response and block every later prompt.
      this.#options.client.enqueueWithoutConnecting({
        type: 'model-end',
        request,
        error: SANDBOX_LOST,
      });
    }
  }

  receive(frame: ModelRequest | FrameOf<'model-cancel'>): void {
    const { request } = frame;
    if (frame.type === 'model-cancel') {
      this.#waiting.delete(request);
      this.#active.get(request)?.abort.abort();
    } else if (!this.#started.has(request)) {
      this.#waiting.set(request, frame);
      this.serveWaiting();
    }
  }

  serveWaiting(): void {
    const { client, clock, report } = this.#options;
    const backend = this.#backend;
    // While a turn is being ended, a waiting request may belong to it, and the daemon will withdraw that.
    if (!backend || this.#waiting.size === 0 || client.isEndingTurn) return;
    for (const [id, request] of this.#waiting) {
      this.#started.add(id);
      const abort = new AbortController();
      const send = client.request.bind(client);
      const done = exchange({ request, backend, clock, send, signal: abort.signal })
        .catch((error: unknown) =>
          report('warn', 'model', `A response was not delivered: ${messageOf(error)}`),
        )
        .finally(() => this.#active.delete(id));
      this.#active.set(id, { abort, done });
    }
    this.#waiting.clear();
  }
}
