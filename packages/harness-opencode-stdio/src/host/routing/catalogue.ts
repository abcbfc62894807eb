// What the host knows about OpenCode's providers.
import { providerTable } from '#embedded';

/** From the pinned OpenCode's catalogue. */
export const PROVIDERS: ReadonlyMap<string, (typeof providerTable)[string]> = new Map(
  Object.entries(providerTable),
);

/** Where each SDK sends requests by default, and the header for its key if that is no bearer token. */
export const SDKS: Record<string, { baseUrl?: string; header?: string }> = {
  '@ai-sdk/anthropic': { baseUrl: 'https://api.anthropic.com/v1', header: 'x-api-key' },
  '@ai-sdk/openai': { baseUrl: 'https://api.openai.com/v1' },
  '@ai-sdk/google': {
    baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
    header: 'x-goog-api-key',
  },
  '@ai-sdk/azure': { header: 'api-key' },
};

/** Variables that the providers' SDKs read and OpenCode's catalogue does not list. */
const MORE_VARIABLES = new Map([
  ['anthropic', ['ANTHROPIC_AUTH_TOKEN']],
  ['amazon-bedrock', ['AWS_SESSION_TOKEN']],
]);

/** Finds a model under the provider's own spelling. Some write a version as 4.5, and others as 4-5. */
export function findSpelling(providerId: string, modelId: string): string | undefined {
  const models = PROVIDERS.get(providerId)?.models ?? [];
  const dashed = (id: string): string => id.replaceAll('.', '-');
  return models.includes(modelId) ? modelId : models.find(id => dashed(id) === dashed(modelId));
}

export function variablesOf(id: string): string[] {
  return [...(PROVIDERS.get(id)?.env ?? []), ...(MORE_VARIABLES.get(id) ?? [])];
}
