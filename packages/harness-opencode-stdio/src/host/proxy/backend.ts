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
  timeoutsOf?(provider: string): Timeouts;
  respond(request: FrameOf<'model-request'>, signal: AbortSignal): Promise<ModelResponse>;
  /** The error that the user's model threw, if it is what caused the failure with this message. */
  causeOf?(message: string): unknown;
}

/** `reason` must name no address, because OpenCode retries any error whose text holds a number such as 500. */
export function refusal(reason: string): ModelResponse {
  const error = { type: 'permission_error', message: `The host refused this request: ${reason}.` };
  return jsonResponse(403, { type: 'error', error });
}

export function jsonResponse(status: number, value: object): ModelResponse {
  const body = [Buffer.from(JSON.stringify(value))];
  return { status, headers: { 'content-type': 'application/json' }, body };
}
