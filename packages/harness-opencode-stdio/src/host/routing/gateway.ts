// How a model is reached through the AI Gateway.
import { requireGatewayCredentials, type Environment } from '../../opencode-stdio-auth.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { ProviderConfig } from '../../opencode-stdio-settings.ts';
import { BUNDLED_PROVIDERS, GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import { VERSION } from '../../version.ts';
import { withVersion } from './base-url.ts';
import type { ModelName } from './model-name.ts';
import { findSpelling, PROVIDERS } from './providers.ts';
import type { Route } from './routing.ts';

const CLIENT_APP = `ai-sdk/harness-opencode-stdio/${VERSION}`;

/** The Gateway's ids begin with a model's creator, which it may call otherwise than OpenCode does. */
const creatorOf = (providerId: string): string => (providerId === 'xai' ? 'spacexai' : providerId);

/** Resellers such as OpenRouter and Bedrock are not there. A name new to the catalogue may be. */
export function isServedByGateway(providerId: string): boolean {
  if (providerId === GATEWAY_PROVIDER || !PROVIDERS.has(providerId)) return true;
  const models = PROVIDERS.get(GATEWAY_PROVIDER)?.models ?? [];
  return models.some(id => id.startsWith(`${creatorOf(providerId)}/`));
}

function gatewayIdOf(providerId: string, modelId: string): string {
  if (providerId === GATEWAY_PROVIDER) return modelId;
  const id = `${creatorOf(providerId)}/${modelId}`;
  return findSpelling(GATEWAY_PROVIDER, id) ?? id;
}

export function gatewayRoute(
  { providerId, modelId }: ModelName,
  own: ProviderConfig | undefined,
  env: Environment,
): ModelName & { route: Route } {
  const gateway = requireGatewayCredentials(env);
  // The address that `@ai-sdk/gateway` takes is that of its own API, under the same root.
  const root = gateway.baseUrl.trim().replace(/\/v\d+\/ai\/*$/, '');
  const baseUrl = withVersion(root, 'AI_GATEWAY_BASE_URL');
  const headers = { 'User-Agent': CLIENT_APP, 'x-client-app': CLIENT_APP };
  const shared = { baseUrl, key: gateway.key, env: {}, headers };

  const isBundled = BUNDLED_PROVIDERS.includes(providerId);
  const { models = [], npm } = PROVIDERS.get(providerId) ?? {};
  if (isBundled && (modelId === undefined || models.includes(modelId))) {
    // The Gateway gives reasoning summaries only for an id with its creator.
    const wireIds = Object.fromEntries(models.map(id => [id, gatewayIdOf(providerId, id)]));
    const config = { options: { baseURL: baseUrl } };
    return { providerId, modelId, route: { ...shared, id: providerId, config, wireIds } };
  }
  if (modelId === undefined) {
    throw new OpenCodeStdioSettingsError({
      message: `Name a model to use ${providerId} through the AI Gateway, such as "${providerId}/<model>".`,
    });
  }

  const id = gatewayIdOf(providerId, modelId);
  // Gemini needs its thought signatures back, and only the Gateway's own API carries them.
  const provider = id.startsWith('google/')
    ? { npm: '@ai-sdk/gateway', api: baseUrl.replace(/\/v1$/, '/v3/ai') }
    : { npm: isBundled ? npm : '@ai-sdk/openai-compatible', api: baseUrl };
  const config = { models: { [id]: { ...(own?.models?.[modelId] as object), provider } } };
  return {
    providerId: GATEWAY_PROVIDER,
    modelId: id,
    // Its models use several of its APIs, so the route covers them all.
    route: { ...shared, id: GATEWAY_PROVIDER, config, baseUrl: baseUrl.replace(/\/v1$/, '') },
  };
}
