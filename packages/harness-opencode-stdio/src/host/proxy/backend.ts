import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';

export interface ModelResponse {
  status: number;
  headers: Record<string, string>;
  body: AsyncIterable<Uint8Array> | Uint8Array[];
}

/** OpenCode's provider options of these names, in milliseconds. `false` is no limit. */
export interface Timeouts {
  /** For the whole request. */
  timeout?: number | false | undefined;
  headerTimeout?: number | false | undefined;
  chunkTimeout?: number | false | undefined;
}

/** What answers the model requests that come from the sandbox. */
export interface ModelBackend {
  timeoutsOf(provider: string): Timeouts;
  respond(request: FrameOf<'model-request'>, signal: AbortSignal): Promise<ModelResponse>;
  /** The model's own error, if that is what a failure with this message has come from. */
  causeOf?(message: string): unknown;
}

/** It names no address: OpenCode retries any error whose text holds a number such as 500. */
export function refusal(reason: string): ModelResponse {
  const error = { type: 'permission_error', message: `The host refused this request: ${reason}.` };
  return {
    status: 403,
    headers: { 'content-type': 'application/json' },
    body: [Buffer.from(JSON.stringify({ type: 'error', error }))],
  };
}
