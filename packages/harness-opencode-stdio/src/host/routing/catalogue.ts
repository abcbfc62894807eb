// What the host knows about OpenCode's providers.
import { providerTable } from '#embedded';
import type { ModelFacts, ProviderFacts } from '../../protocol/catalogue.ts';

/** From the pinned OpenCode's catalogue. */
export const PROVIDERS: ReadonlyMap<string, ProviderFacts> = new Map(Object.entries(providerTable));

/** Where each SDK sends requests by default, and the header for its key if that is no bearer token. */
export const SDKS: Record<string, { baseUrl?: string; header?: string }> = {
  '@ai-sdk/anthropic': { baseUrl: 'https://api.anthropic.com/v1', header: 'x-api-key' },
  '@ai-sdk/azure': { header: 'api-key' },
  '@ai-sdk/cerebras': { baseUrl: 'https://api.cerebras.ai/v1' },
  '@ai-sdk/cohere': { baseUrl: 'https://api.cohere.com/v2' },
  '@ai-sdk/deepinfra': { baseUrl: 'https://api.deepinfra.com/v1' },
  '@ai-sdk/gateway': { baseUrl: 'https://ai-gateway.vercel.sh/v3/ai' },
  '@ai-sdk/google': {
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    header: 'x-goog-api-key',
  },
  '@ai-sdk/groq': { baseUrl: 'https://api.groq.com/openai/v1' },
  '@ai-sdk/mistral': { baseUrl: 'https://api.mistral.ai/v1' },
  '@ai-sdk/openai': { baseUrl: 'https://api.openai.com/v1' },
  '@ai-sdk/perplexity': { baseUrl: 'https://api.perplexity.ai' },
  '@ai-sdk/togetherai': { baseUrl: 'https://api.together.xyz/v1' },
  '@ai-sdk/xai': { baseUrl: 'https://api.x.ai/v1' },
  'venice-ai-sdk-provider': { baseUrl: 'https://api.venice.ai/api/v1' },
};

/** Variables that the providers' SDKs read and OpenCode's catalogue does not list. */
const MORE_VARIABLES = new Map([
  ['anthropic', ['ANTHROPIC_AUTH_TOKEN']],
  ['amazon-bedrock', ['AWS_SESSION_TOKEN']],
]);

export function modelIdsOf(providerId: string): string[] {
  return Object.keys(PROVIDERS.get(providerId)?.models ?? {});
}

export function factsOf(providerId: string, modelId: string): ModelFacts | undefined {
  const models = PROVIDERS.get(providerId)?.models ?? {};
  return Object.hasOwn(models, modelId) ? models[modelId] : undefined;
}

/**
 * Finds a model under the catalogue's spelling. Some providers write a version as 4.5 and others as
 * 4-5, and Vertex adds a revision such as `@default` that its users may leave out.
 */
export function findSpelling(providerId: string, modelId: string): string | undefined {
  if (factsOf(providerId, modelId)) return modelId;
  const dashed = (id: string): string => id.replaceAll('.', '-');
  return modelIdsOf(providerId).find(id =>
    [id, id.replace(/(?<=.)@[^/]+$/, '')].map(dashed).includes(dashed(modelId)),
  );
}

export function variablesOf(id: string): string[] {
  return [...(PROVIDERS.get(id)?.env ?? []), ...(MORE_VARIABLES.get(id) ?? [])];
}
