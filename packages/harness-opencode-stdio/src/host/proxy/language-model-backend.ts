// Answers the sandbox's model requests by calling the user's `languageModel`.
import { addAbortListener } from 'node:events';
import type {
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
  LanguageModelV4StreamPart,
} from '@ai-sdk/provider';
import { getErrorMessage } from '@ai-sdk/provider-utils';
import * as v from 'valibot';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { REDACTED } from '../../protocol/failure.ts';
import { HOST_MODEL_URL, type ModelErrorFields } from '../../protocol/host-model.ts';
import type { Route } from '../routing/route.ts';
import { jsonResponse, refusal, type ModelBackend, type ModelResponse } from './backend.ts';
import { callOptionsSchema, toV4 } from './call-options.ts';
import { fitCall } from './fit-call.ts';

type StreamPart = LanguageModelV3StreamPart | LanguageModelV4StreamPart;

/** OpenCode speaks spec v3, and fails a turn at a part that it does not know. */
const PARTS_FOR_OPENCODE =
  /^((text|reasoning|tool-input)-(start|delta|end)|tool-(call|result)|finish)$/;

/** Some providers quote the key that they reject, and the host does not know a `languageModel`'s key. */
const LIKE_A_KEY = /[\w+=-]{20,}/g;
const redactIfHasDigit = (word: string): string => (/\d/.test(word) ? REDACTED : word);

const requestSchema = v.pipe(v.string(), v.parseJson(), callOptionsSchema);

const errorFieldsSchema = v.object({
  statusCode: v.fallback(v.optional(v.number()), undefined),
  isRetryable: v.fallback(v.optional(v.boolean()), undefined),
  responseHeaders: v.fallback(v.optional(v.record(v.string(), v.string())), undefined),
  responseBody: v.fallback(v.optional(v.string()), undefined),
});

export function createLanguageModelBackend(routes: Route[]): ModelBackend {
  let last: { error: unknown; message: string } | undefined;
  const describe = (error: unknown): ModelErrorFields => {
    const fields = describeError(error);
    last = { error, message: fields.message.trim() };
    return fields;
  };
  return {
    respond: (request, signal) => callModel(request, routes, signal, describe),
    causeOf: message => (last && message.includes(last.message) ? last.error : undefined),
  };
}

async function callModel(
  { provider, url, body }: FrameOf<'model-request'>,
  routes: Route[],
  abortSignal: AbortSignal,
  describe: (error: unknown) => ModelErrorFields,
): Promise<ModelResponse> {
  const { hostModels = {}, headers } = routes.find(({ id }) => id === provider) ?? {};
  const model = new Map(Object.entries(hostModels)).get(url.slice(HOST_MODEL_URL.length + 1));
  if (!model) return refusal("it calls only the turn's model and those of the configured agents");
  const { success, output, issues } = v.safeParse(requestSchema, body);
  if (!success) return refusal(`the call is not valid at \`${v.getDotPath(issues[0]) ?? ''}\``);

  try {
    const call = await fitCall(output, model, provider);
    const { stream } = await (model.specificationVersion === 'v4'
      ? model.doStream({ ...toV4(call), headers, abortSignal })
      : model.doStream({ ...(call as LanguageModelV3CallOptions), headers, abortSignal }));
    const events = toEvents(stream, abortSignal, describe);
    return { status: 200, headers: { 'content-type': 'text/event-stream' }, body: events };
  } catch (error) {
    abortSignal.throwIfAborted();
    return jsonResponse(400, { error: describe(error) });
  }
}

async function* toEvents(
  stream: ReadableStream<StreamPart>,
  signal: AbortSignal,
  describe: (error: unknown) => ModelErrorFields,
): AsyncGenerator<Uint8Array> {
  const event = (part: object): Buffer => Buffer.from(`data: ${JSON.stringify(part)}\n\n`);
  const reader = stream.getReader();
  // A model may ignore the signal, so its stream is cancelled too. Cancelling a failed stream rejects, harmlessly.
  const cancel = (): void => void Promise.allSettled([reader.cancel()]);
  addAbortListener(signal, cancel);
  try {
    for (let next; !signal.aborted && !(next = await reader.read()).done;) {
      const part = next.value;
      if (part.type === 'error') throw part.error;
      if (PARTS_FOR_OPENCODE.test(part.type)) yield event(part);
    }
  } catch (error) {
    signal.throwIfAborted();
    yield event({ type: 'error', error: describe(error) });
  } finally {
    cancel();
  }
}

/** Reads an error by its fields, since neither the Gateway's nor those in a stream are `APICallError`s. */
function describeError(error: unknown): ModelErrorFields {
  const read = (value: unknown): v.InferOutput<typeof errorFieldsSchema> =>
    v.is(v.object({}), value) ? v.parse(errorFieldsSchema, value) : {};
  const fields = read(error);
  // The Gateway's errors keep the response, and so its `retry-after`, in their cause.
  const responseHeaders =
    fields.responseHeaders ?? read((error as Error | undefined)?.cause).responseHeaders ?? {};
  const hints = Object.entries(responseHeaders).filter(([name]) => name.startsWith('retry-after'));
  const isRefusal = fields.statusCode === 401 || fields.statusCode === 403;
  const hide = (text: string): string =>
    isRefusal ? text.replace(LIKE_A_KEY, redactIfHasDigit) : text;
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
