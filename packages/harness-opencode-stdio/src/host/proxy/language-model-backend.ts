// Answers the sandbox's model requests by calling the user's `languageModel`.
import type { LanguageModelV3StreamPart, LanguageModelV4StreamPart } from '@ai-sdk/provider';
import { getErrorMessage } from '@ai-sdk/provider-utils';
import * as v from 'valibot';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { HostModel } from '../../opencode-stdio-settings.ts';
import { HOST_MODEL_URL, type ModelErrorFields } from '../../protocol/host-model.ts';
import { refusal, type ModelBackend, type ModelResponse } from './backend.ts';
import { callOptionsSchema, toV3, toV4 } from './call-options.ts';

type StreamPart = LanguageModelV3StreamPart | LanguageModelV4StreamPart;

/** OpenCode speaks spec v3, and fails a turn at a part that it does not know. */
const PARTS_FOR_OPENCODE =
  /^((text|reasoning|tool-input)-(start|delta|end)|tool-(call|result)|finish)$/;

/** Some providers quote the key that they reject, and only the model knows what its key is. */
const LIKE_A_KEY = /[\w+=-]{20,}/g;
const hideIfRandom = (word: string): string => (/\d/.test(word) ? '[redacted]' : word);

const requestSchema = v.pipe(v.string(), v.parseJson(), callOptionsSchema);

const errorFieldsSchema = v.object({
  statusCode: v.fallback(v.optional(v.number()), undefined),
  isRetryable: v.fallback(v.optional(v.boolean()), undefined),
  responseHeaders: v.fallback(v.optional(v.record(v.string(), v.string())), undefined),
  responseBody: v.fallback(v.optional(v.string()), undefined),
});

export interface LanguageModelBackendOptions {
  /** By `provider/alias`. */
  models: ReadonlyMap<string, HostModel>;
  headers: Record<string, string> | undefined;
}

export function createLanguageModelBackend(options: LanguageModelBackendOptions): ModelBackend {
  let last: { error: unknown; told: string } | undefined;
  const onError = (error: unknown, told: string): void => void (last = { error, told });
  return {
    timeoutsOf: () => ({}),
    respond: (request, signal) => callModel(request, signal, { ...options, onError }),
    causeOf: message => (last && message.includes(last.told.trim()) ? last.error : undefined),
  };
}

async function callModel(
  { provider, url, body }: FrameOf<'model-request'>,
  abortSignal: AbortSignal,
  {
    models,
    headers,
    onError,
  }: LanguageModelBackendOptions & { onError: (error: unknown, told: string) => void },
): Promise<ModelResponse> {
  const model = models.get(provider + url.slice(HOST_MODEL_URL.length));
  if (!model) return refusal("it calls only the turn's model and those of the configured agents");
  const { success, output, issues } = v.safeParse(requestSchema, body);
  if (!success) return refusal(`the call is not valid at \`${v.getDotPath(issues[0]) ?? ''}\``);

  const describe = (error: unknown): ModelErrorFields => {
    abortSignal.throwIfAborted();
    const fields = describeError(error);
    onError(error, fields.message);
    return fields;
  };
  try {
    const { stream } = await (model.specificationVersion === 'v4'
      ? model.doStream({ ...toV4(output), headers, abortSignal })
      : model.doStream({ ...toV3(output), headers, abortSignal }));
    const events = toEvents(stream, abortSignal, describe);
    return { status: 200, headers: { 'content-type': 'text/event-stream' }, body: events };
  } catch (error) {
    return {
      status: 400,
      headers: { 'content-type': 'application/json' },
      body: [Buffer.from(JSON.stringify({ error: describe(error) }))],
    };
  }
}

async function* toEvents(
  stream: ReadableStream<StreamPart>,
  signal: AbortSignal,
  describe: (error: unknown) => ModelErrorFields,
): AsyncGenerator<Uint8Array> {
  const event = (part: object): Buffer => Buffer.from(`data: ${JSON.stringify(part)}\n\n`);
  const reader = stream.getReader();
  // For a model that ignores the signal. A stream that has failed cannot be cancelled, nor needs to.
  const cancel = (): void => void Promise.allSettled([reader.cancel()]);
  signal.addEventListener('abort', cancel);
  try {
    for (let next; !signal.aborted && !(next = await reader.read()).done;) {
      const part = next.value;
      if (part.type === 'error') throw part.error;
      if (PARTS_FOR_OPENCODE.test(part.type)) yield event(part);
    }
  } catch (error) {
    yield event({ type: 'error', error: describe(error) });
  } finally {
    cancel();
  }
}

/** By their fields, since the Gateway's errors are no `APICallError` and neither are those in a stream. */
function describeError(error: unknown): ModelErrorFields {
  const { responseHeaders = {}, ...fields } = v.is(v.object({}), error)
    ? v.parse(errorFieldsSchema, error)
    : {};
  const hints = Object.entries(responseHeaders).filter(([name]) => name.startsWith('retry-after'));
  const isRefusal = fields.statusCode === 401 || fields.statusCode === 403;
  const hide = (text: string): string =>
    isRefusal ? text.replace(LIKE_A_KEY, hideIfRandom) : text;
  const message = hide(getErrorMessage(error));
  // Worded so that OpenCode retries, as it does when its own connection breaks.
  const hasBrokenOff = fields.statusCode === 200 || message === 'terminated';
  return {
    ...fields,
    message: hasBrokenOff ? `Connection lost: ${message}` : message,
    responseBody: fields.responseBody && hide(fields.responseBody),
    responseHeaders: Object.fromEntries(hints),
  };
}
