import type { Route } from './routing.ts';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { messageOf } from '../../protocol/failure.ts';
import type { Report } from '../transport/report.ts';
import type { Request } from '../transport/daemon-client.ts';
import { fetchModel } from './http-backend.ts';

/** How much of a response may be on its way to OpenCode before the host stops reading it. */
const WINDOW_BYTES = 512 * 1024;
const WINDOW_CHUNKS = 512;

type ModelRequest = FrameOf<'model-request'>;

/** Makes OpenCode's model requests with the host's credentials, for `modelTransport: 'host'`. */
export class ModelProxy {
  readonly #send: (command: Request) => Promise<void>;
  readonly #report: Report;
  /** The daemon offers a request again at each attach, until its response has started. */
  readonly #taken = new Set<string>();
  readonly #active = new Map<string, { abort: AbortController; done: Promise<void> }>();
  readonly #waiting = new Map<string, ModelRequest>();
  #routes: Route[] | undefined;

  constructor(options: { send: (command: Request) => Promise<void>; report: Report }) {
    this.#send = options.send;
    this.#report = options.report;
  }

  /** Serves requests to these providers from now on. Until then they wait. */
  open(routes: Route[]): void {
    this.#routes = routes;
    for (const request of this.#waiting.values()) this.receive(request);
    this.#waiting.clear();
  }

  /** Takes no more requests, and resolves when the responses under way have been delivered. */
  async drain(): Promise<void> {
    this.#routes = undefined;
    await Promise.all([...this.#active.values()].map(({ done }) => done));
  }

  cancelAll(): void {
    this.#routes = undefined;
    for (const { abort } of this.#active.values()) abort.abort();
  }

  /** Forgets the offers of a connection that was closed; the next one repeats those still open. */
  forgetWaiting(): void {
    this.#waiting.clear();
  }

  receive(frame: ModelRequest | FrameOf<'model-cancel'>): void {
    const { request } = frame;
    if (frame.type === 'model-cancel') {
      this.#waiting.delete(request);
      this.#active.get(request)?.abort.abort();
    } else if (!this.#routes) {
      this.#waiting.set(request, frame);
    } else if (!this.#taken.has(request)) {
      this.#taken.add(request);
      const abort = new AbortController();
      const done = this.#serve(frame, this.#routes, abort)
        .catch((error: unknown) =>
          this.#report('warn', 'model', `A response was not delivered: ${messageOf(error)}`),
        )
        .finally(() => this.#active.delete(request));
      this.#active.set(request, { abort, done });
    }
  }

  async #serve(frame: ModelRequest, routes: Route[], abort: AbortController): Promise<void> {
    const { request } = frame;
    const inFlight: { bytes: number; taken: Promise<void> }[] = [];
    let bytes = 0;
    const send = (command: Request, size: number): void => {
      inFlight.push({ bytes: size, taken: this.#send(command).catch(abort.abort.bind(abort)) });
      bytes += size;
    };

    let error: string | undefined;
    try {
      const { status, headers, body } = await fetchModel(frame, routes, abort.signal);
      send({ type: 'model-head', request, status, headers }, 0);
      for await (const chunk of body) {
        send(
          { type: 'model-chunk', request, base64: Buffer.from(chunk).toString('base64') },
          chunk.length,
        );
        while (bytes > WINDOW_BYTES || inFlight.length > WINDOW_CHUNKS) {
          const oldest = inFlight.shift();
          await oldest?.taken;
          bytes -= oldest?.bytes ?? 0;
        }
      }
    } catch (cause) {
      if (abort.signal.aborted) return;
      // Worded so that OpenCode retries, as it does when its own connection fails.
      const detail =
        cause instanceof Error && cause.cause ? messageOf(cause.cause) : messageOf(cause);
      error = `Connection error between the host and the provider: ${detail}`;
    }
    await this.#send({ type: 'model-end', request, error });
  }
}
