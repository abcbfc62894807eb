// A host model is the user's `languageModel`. Its calls travel on the model channel as HTTP requests:
// the body holds the call's options, and the response is a stream of spec v3 parts.

export const HOST_MODEL_URL = 'http://host-model.invalid';

/** Carries the alias, since OpenCode may change a model's id before it reaches a provider. */
export const ALIAS_HEADER = 'x-host-model';

/**
 * OpenCode knows a host model by an alias. Its entry under the real id stays as the catalogue has
 * it, with the variants and price tiers that OpenCode drops from any entry that config has touched.
 */
export function aliasOf(modelId: string, index: number): string {
  return `${modelId}@host${index || ''}`;
}

export function withoutAlias(modelId: string): string {
  return modelId.replace(/@host\d*$/, '');
}

/** What OpenCode reads of an error to decide whether to retry or to compact. */
export interface ModelErrorFields {
  message: string;
  statusCode?: number | undefined;
  isRetryable?: boolean | undefined;
  responseHeaders?: Record<string, string> | undefined;
  responseBody?: string | undefined;
}
