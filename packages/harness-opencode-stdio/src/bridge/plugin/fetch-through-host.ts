import { addAbortListener } from 'node:events';
import type { DaemonApi, Remote } from '../opencode/plugin-rpc.ts';

const STATUSES_WITHOUT_BODY = new Set([204, 205, 304]);

/** Has the host make a model request. Chunks are pulled one by one, which is the backpressure. */
export async function fetchThroughHost(
  daemon: Remote<DaemonApi>,
  { providerId, url, init }: { providerId: string; url: string; init: RequestInit },
): Promise<Response> {
  const { signal } = init;
  const request = crypto.randomUUID();
  const body = typeof init.body === 'string' ? init.body : await new Response(init.body).text();
  const cancel = (): void => void daemon.cancelModelRequest(request);
  signal?.throwIfAborted();
  const listener = signal && addAbortListener(signal, cancel);

  // OpenCode tells an abort from a failure by the error's type, so an abort throws the signal's reason.
  const rethrow = (error: unknown): never => {
    signal?.throwIfAborted();
    throw error;
  };
  const head = await daemon
    .openModelRequest({
      request,
      provider: providerId,
      method: init.method ?? 'GET',
      url,
      headers: Object.fromEntries(new Headers(init.headers)),
      body,
    })
    .catch(rethrow);

  if (STATUSES_WITHOUT_BODY.has(head.status)) {
    cancel();
    return new Response(null, head);
  }
  const stream = new ReadableStream<Uint8Array>({
    async pull(controller) {
      const chunk = await daemon.readModelResponse(request).catch(rethrow);
      if (chunk !== undefined) return controller.enqueue(Buffer.from(chunk, 'base64'));
      listener?.[Symbol.dispose]();
      controller.close();
    },
    cancel,
  });
  return new Response(stream, head);
}
