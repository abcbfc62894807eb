// What the sandbox may ask of a host model. Any other option is dropped, and any other part is refused.
import type { LanguageModelV4CallOptions } from '@ai-sdk/provider';
import * as v from 'valibot';
import { jsonObjectSchema } from '../../protocol/turn-setup.ts';

/** With these options the sandbox could choose another model, address or account. */
const REDIRECTING_OPTION = /^(models?|modelId|fallbacks|headers|baseURL|byok|mcpServers)$/i;

const providerOptions = v.optional(
  v.record(
    v.string(),
    v.pipe(
      jsonObjectSchema,
      v.check(options => !Object.keys(options).some(name => REDIRECTING_OPTION.test(name))),
    ),
  ),
);

function part<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined> } & Entries, undefined> {
  return v.object({ type: v.literal(type), ...entries, providerOptions });
}

const string = v.string();
const number = v.optional(v.number());
const webUrl = v.pipe(string, v.regex(/^https?:\/\//), v.url());
const described = { mediaType: string, filename: v.optional(string) };
const call = { toolCallId: string, toolName: string };

const text = part('text', { text: string });
const file = part('file', {
  ...described,
  data: v.union([
    string,
    v.pipe(
      v.object({ url: webUrl }),
      v.transform(({ url }) => new URL(url)),
    ),
  ]),
});
const toolResult = part('tool-result', {
  ...call,
  output: v.variant('type', [
    part('text', { value: string }),
    part('error-text', { value: string }),
    part('json', { value: v.unknown() }),
    part('error-json', { value: v.unknown() }),
    part('content', {
      value: v.array(
        v.variant('type', [
          text,
          part('image-data', { ...described, data: string }),
          part('file-data', { ...described, data: string }),
        ]),
      ),
    }),
  ]),
});
const toolCall = part('tool-call', {
  ...call,
  input: v.unknown(),
  providerExecuted: v.optional(v.boolean()),
});
const anyPart = v.variant('type', [
  text,
  file,
  part('reasoning', { text: string }),
  toolCall,
  toolResult,
]);

export const callOptionsSchema = v.object({
  prompt: v.array(
    v.variant('role', [
      v.object({ role: v.literal('system'), content: string, providerOptions }),
      v.object({
        role: v.picklist(['user', 'assistant', 'tool']),
        content: v.array(anyPart),
        providerOptions,
      }),
    ]),
  ),
  tools: v.optional(
    v.array(
      part('function', {
        name: string,
        description: v.optional(string),
        inputSchema: jsonObjectSchema,
        strict: v.optional(v.boolean()),
      }),
    ),
  ),
  toolChoice: v.optional(v.object({ type: v.picklist(['auto', 'none', 'required']) })),
  maxOutputTokens: number,
  temperature: number,
  topP: number,
  topK: number,
  providerOptions,
});

export type CallOptions = v.InferOutput<typeof callOptionsSchema>;
type Part = v.InferOutput<typeof anyPart>;

/** OpenCode sends spec v3, which differs from v4 only in how it holds a file. */
export function toV4({ prompt, ...options }: CallOptions): LanguageModelV4CallOptions {
  const messages = prompt.map(message =>
    message.role === 'system' ? message : { ...message, content: message.content.map(toV4Part) },
  );
  return { ...options, prompt: messages } as LanguageModelV4CallOptions;
}

function toV4Part(given: Part): object {
  if (given.type === 'file') return toV4File(given);
  if (given.type !== 'tool-result' || given.output.type !== 'content') return given;
  const value = given.output.value.map(item => (item.type === 'text' ? item : toV4File(item)));
  return { ...given, output: { ...given.output, value } };
}

function toV4File({ data, ...rest }: { data: string | URL }): object {
  const tagged = data instanceof URL ? { type: 'url', url: data } : { type: 'data', data };
  return { ...rest, type: 'file', data: tagged };
}
