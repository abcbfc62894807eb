import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { messageOf } from '../../protocol/failure.ts';
import type { Cancel, Clock } from '../../wire/clock.ts';
import { unlessAborted } from '../../wire/deferred.ts';
import type { Request } from '../transport/outbox.ts';
import type { ModelBackend, Timeouts } from './backend.ts';

/** How much of a response may be on its way to OpenCode before the host stops reading it. */
const WINDOW_BYTES = 512 * 1024;
const WINDOW_CHUNKS = 512;
const BATCH_BYTES = 64 * 1024;

const OPENCODE_DEFAULTS = {
  timeout: false,
  headerTimeout: 300_000,
  chunkTimeout: 300_000,
} as const;

export interface ExchangeOptions {
  request: FrameOf<'model-request'>;
  backend: ModelBackend;
  clock: Clock;
  send: (command: Request) => Promise<unknown>;
  /** Aborts when OpenCode no longer wants the response. */
  signal: AbortSignal;
}

/** Makes one model request and sends OpenCode the response. Throws if that cannot be delivered. */
export async function exchange(options: ExchangeOptions): Promise<void> {
  const { backend, clock, signal } = options;
  const { request, provider } = options.request;
  const timeouts = backend.timeoutsOf?.(provider);
  const upstream = new AbortController();
  const stop = AbortSignal.any([signal, upstream.signal]);
  const inFlight: { bytes: number; acknowledged: Promise<unknown> }[] = [];
  let bytes = 0;
  let undelivered: { error: unknown } | undefined;

  const send = (command: Request, size: number): void => {
    const acknowledged = options.send(command).catch((error: unknown) => {
      undelivered = { error };
      upstream.abort(error);
    });
    inFlight.push({ bytes: size, acknowledged });
    bytes += size;
  };
  // Chunks are batched: a host model gives one for each word, and every frame costs a round trip.
  const batch = { chunks: [] as Uint8Array[], bytes: 0 };
  const sendBatch = (): void => {
    const data = Buffer.concat(batch.chunks.splice(0));
    batch.bytes = 0;
    if (data.length === 0 || signal.aborted || undelivered) return;
    send({ type: 'model-chunk', request, base64: data.toString('base64') }, data.length);
  };
  // The host applies OpenCode's timeouts, since in the sandbox they would include the wait for a host.
  const startTimeout = (name: keyof Timeouts): Cancel | undefined => {
    const ms = timeouts?.[name] ?? OPENCODE_DEFAULTS[name];
    if (ms === false) return undefined;
    return clock.after(ms, () => upstream.abort(new Error(`its \`${name}\` of ${ms} ms ran out`)));
  };
  /** It ends at the abort and does not wait for `work`, since a model may ignore the signal. */
  const withTimeout = async <T>(name: keyof Timeouts, work: Promise<T>): Promise<T> => {
    const cancel = startTimeout(name);
    const result = await unlessAborted(work, stop).finally(cancel);
    stop.throwIfAborted();
    return result as T;
  };

  let error: string | undefined;
  const cancelTimeout = startTimeout('timeout');
  try {
    const { body, ...head } = await withTimeout(
      'headerTimeout',
      backend.respond(options.request, stop),
    );
    send({ type: 'model-head', request, ...head }, 0);
    const chunks = iterate(body);
    for (let next; !(next = await withTimeout('chunkTimeout', chunks.next())).done;) {
      if (batch.chunks.push(next.value) === 1) void clock.nextTick().then(sendBatch);
      if ((batch.bytes += next.value.length) >= BATCH_BYTES) sendBatch();
      while (bytes > WINDOW_BYTES || inFlight.length > WINDOW_CHUNKS) {
        const oldest = inFlight.shift();
        await oldest?.acknowledged;
        bytes -= oldest?.bytes ?? 0;
      }
    }
  } catch (thrown) {
    const cause: unknown = stop.aborted ? stop.reason : thrown;
    const detail = messageOf(cause instanceof Error && cause.cause ? cause.cause : cause);
    // Worded so that OpenCode retries, as it does when its own connection fails.
    error = `Connection error between the host and the provider: ${detail}`;
  } finally {
    cancelTimeout?.();
    sendBatch();
  }
  if (undelivered) throw undelivered.error;
  if (!signal.aborted) await options.send({ type: 'model-end', request, error });
}

async function* iterate(
  body: AsyncIterable<Uint8Array> | Uint8Array[],
): AsyncGenerator<Uint8Array, void> {
  yield* body;
}
