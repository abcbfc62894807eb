// OpenCode shapes a call for its own build of a provider's package. This fits the call to the
// published package that the user's `languageModel` comes from.
import { isUrlSupported } from '@ai-sdk/provider-utils';
import * as v from 'valibot';
import type { HostModel } from '../../opencode-stdio-settings.ts';
import type { CallOptions } from './call-options.ts';

type Message = CallOptions['prompt'][number];
type Part = Exclude<Message['content'], string>[number];

const BINDING_BETA = 'thinking-binding-controls-2026-08-01';

const boundThinkingSchema = v.looseObject({
  reasoningConfig: v.looseObject({
    type: v.string(),
    budgetTokens: v.optional(v.number()),
    display: v.optional(v.string()),
    blockBinding: v.object({ prefixMismatchBehavior: v.string() }),
  }),
  anthropicBeta: v.optional(v.array(v.string()), []),
  additionalModelRequestFields: v.optional(v.looseObject({})),
});

/** `providerId` is the catalogue's name for the model's provider. */
export async function fitCall(
  options: CallOptions,
  model: HostModel,
  providerId: string,
): Promise<CallOptions> {
  const supportedUrls = await model.supportedUrls;
  const fitLink = (part: Part): Part => {
    if (part.type !== 'file' || !(part.data instanceof URL)) return part;
    const url = part.data.href;
    if (isUrlSupported({ url, mediaType: part.mediaType, supportedUrls })) return part;
    // The prompt's links were downloaded already. This one was given to another model earlier in the
    // conversation, or comes from the sandbox, so the host does not fetch it.
    return { type: 'text', text: `[A linked file that this model cannot open: ${url}]` };
  };
  const prompt = options.prompt
    .flatMap(message => (model.provider.endsWith('.chat') ? moveFilesOut(message) : [message]))
    .map(message =>
      message.role === 'system' ? message : { ...message, content: message.content.map(fitLink) },
    );
  return keepBlockBinding(addressOptions({ ...options, prompt }, model, providerId));
}

/**
 * OpenCode files the options of a package that it has no build of under the catalogue's name for the
 * provider, such as `fireworks-ai`. The package looks for them under its own name.
 */
function addressOptions(options: CallOptions, model: HostModel, providerId: string): CallOptions {
  const given = options.providerOptions?.[providerId];
  if (!given) return options;
  const ownName = model.provider.replace(/\..*/, '');
  return { ...options, providerOptions: { [ownName]: given, ...options.providerOptions } };
}

/**
 * A tool's result in the Chat Completions API is text alone, so the packages would send a file as
 * base64 in JSON. The files follow in a user message instead.
 */
function moveFilesOut(message: Message): Message[] {
  if (message.role !== 'tool') return [message];
  const files: Part[] = [];
  const content = message.content.map((part): Part => {
    if (part.type !== 'tool-result' || part.output.type !== 'content') return part;
    const texts: string[] = [];
    for (const item of part.output.value) {
      if (item.type === 'text') texts.push(item.text);
      else files.push({ ...item, type: 'file' });
    }
    return { ...part, output: { type: 'text', value: texts.join('\n') } };
  });
  if (files.length === 0) return [{ ...message, content }];
  const label: Part = { type: 'text', text: 'The files of the tool results above:' };
  return [
    { ...message, content },
    { role: 'user', content: [label, ...files] },
  ];
}

/**
 * Claude 5.1 and later refuse their earlier thinking once the system prompt has changed, and that prompt
 * holds the date. `blockBinding` has them drop the thinking instead. Bedrock's package strips that option
 * from `reasoningConfig`, so the thinking settings go into the fields that the package passes on as they are.
 */
function keepBlockBinding(options: CallOptions): CallOptions {
  const parsed = v.safeParse(boundThinkingSchema, options.providerOptions?.bedrock);
  if (!parsed.success) return options;
  const given = parsed.output;
  const { type, budgetTokens, display, blockBinding, ...reasoningConfig } = given.reasoningConfig;
  const block_binding = { prefix_mismatch_behavior: blockBinding.prefixMismatchBehavior };
  const thinking = { type, budget_tokens: budgetTokens, display, block_binding };
  const bedrock = {
    ...given,
    reasoningConfig,
    anthropicBeta: [...given.anthropicBeta, BINDING_BETA],
    additionalModelRequestFields: { ...given.additionalModelRequestFields, thinking },
  };
  return {
    ...options,
    // The package would have added the thinking's budget to the response's.
    maxOutputTokens: options.maxOutputTokens && options.maxOutputTokens + (budgetTokens ?? 0),
    providerOptions: { ...options.providerOptions, bedrock },
  };
}
