// Runs inside OpenCode, as the package of every host model. OpenCode calls its `create…` export.
import type {
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3StreamPart,
} from '@ai-sdk/provider';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { ALIAS_HEADER, HOST_MODEL_URL, type ModelErrorFields } from '../../protocol/host-model.ts';

type Model = Omit<LanguageModelV3, 'doGenerate'>;

/** `hostFetch` is the plugin's, which hands each request to the host. */
export function createHostProvider({
  name,
  hostFetch,
}: {
  name: string;
  hostFetch: typeof fetch;
}): object {
  const languageModel = (modelId: string): Model => ({
    specificationVersion: 'v3',
    provider: name,
    modelId,
    // OpenCode must leave linked files to the host, since the sandbox may have no network.
    supportedUrls: { '*': [/^https?:/] },
    doStream: options => callHost(hostFetch, options),
  });
  // OpenCode asks some providers for a model by the name of an API.
  return { languageModel, responses: languageModel, chat: languageModel, messages: languageModel };
}

async function callHost(
  send: typeof fetch,
  { abortSignal: signal, headers = {}, ...options }: LanguageModelV3CallOptions,
): Promise<{ stream: ReadableStream<LanguageModelV3StreamPart> }> {
  const response = await send(
    `${HOST_MODEL_URL}/${decodeURIComponent(headers[ALIAS_HEADER] ?? '')}`,
    {
      method: 'POST',
      headers: headers as Record<string, string>,
      body: JSON.stringify(options, encodeFileData),
      signal,
    },
  );
  if (!response.ok || !response.body) {
    throw revive(((await response.json()) as { error: ModelErrorFields }).error);
  }
  const parts = new TransformStream<{ data: string }, LanguageModelV3StreamPart>({
    transform({ data }, controller) {
      const part = JSON.parse(data) as LanguageModelV3StreamPart;
      controller.enqueue(
        part.type === 'error' ? { ...part, error: revive(part.error as ModelErrorFields) } : part,
      );
    },
  });
  const events = response.body
    .pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  return { stream: events.pipeThrough(parts) };
}

function encodeFileData(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  if (original instanceof Uint8Array) return Buffer.from(original).toString('base64');
  return original instanceof URL ? { url: original.href } : value;
}

/** OpenCode retries by status, and compacts after an overflow, only for an error with this mark. */
function revive(fields: ModelErrorFields): Error {
  const mark = Symbol.for('vercel.ai.error.AI_APICallError');
  return Object.assign(new Error(fields.message), { isRetryable: false, ...fields, [mark]: true });
}
