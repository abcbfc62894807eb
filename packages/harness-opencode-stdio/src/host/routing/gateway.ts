// How a model is reached through the AI Gateway.
import { getAiGatewayAuthFromEnv } from '@ai-sdk/harness/utils';
import { GATEWAY_VARIABLES, missingCredentials, toKey } from '../../opencode-stdio-auth.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { ProviderConfig } from '../../opencode-stdio-settings.ts';
import { BUNDLED_PROVIDERS, GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import { VERSION } from '../../version.ts';
import { withVersion } from './base-url.ts';
import { factsOf, findSpelling, modelIdsOf, PROVIDERS } from './catalogue.ts';
import type { ModelEntry, RouteRequest, Target } from './route.ts';

const CLIENT_APP = `ai-sdk/harness-opencode-stdio/${VERSION}`;

/** The Gateway's ids begin with the model's creator, and it has its own name for xAI. */
const creatorOf = (providerId: string): string => (providerId === 'xai' ? 'spacexai' : providerId);

/** The Gateway serves no reseller such as OpenRouter. A provider that the catalogue lacks may be a new creator there. */
export function isServedByGateway(providerId: string): boolean {
  if (providerId === GATEWAY_PROVIDER || !PROVIDERS.has(providerId)) return true;
  return modelIdsOf(GATEWAY_PROVIDER).some(id => id.startsWith(`${creatorOf(providerId)}/`));
}

/** Whether the model would lose its limits and prices at the Gateway, whose part of the catalogue lacks it. */
export function isMissingFromGateway(providerId: string, modelId: string | undefined): boolean {
  if (!modelId || BUNDLED_PROVIDERS.includes(providerId)) return false;
  const id = gatewayIdOf(providerId, modelId);
  return !!findSpelling(providerId, modelId) && !factsOf(GATEWAY_PROVIDER, id);
}

function gatewayIdOf(providerId: string, modelId: string): string {
  if (providerId === GATEWAY_PROVIDER) return modelId;
  const id = `${creatorOf(providerId)}/${modelId}`;
  return findSpelling(GATEWAY_PROVIDER, id) ?? id;
}

export function routeViaGateway(
  providerId: string,
  modelId: string | undefined,
  own: ProviderConfig | undefined,
  { env, requestToken }: RouteRequest,
): Omit<Target, 'name'> {
  const gateway = getAiGatewayAuthFromEnv({
    env: {
      AI_GATEWAY_API_KEY: env.AI_GATEWAY_API_KEY,
      AI_GATEWAY_BASE_URL: env.AI_GATEWAY_BASE_URL || undefined,
      VERCEL_OIDC_TOKEN: requestToken || env.VERCEL_OIDC_TOKEN,
    },
  });
  if (!gateway.apiKey) throw missingCredentials('the AI Gateway', GATEWAY_VARIABLES);
  const key = toKey(
    env.AI_GATEWAY_API_KEY ? 'AI_GATEWAY_API_KEY' : 'VERCEL_OIDC_TOKEN',
    gateway.apiKey,
    true,
  );
  // Users may give the address that `@ai-sdk/gateway` takes, which is one API under the same root.
  const root = gateway.baseUrl.trim().replace(/\/v\d+\/ai\/*$/, '');
  const baseUrl = withVersion(root, 'AI_GATEWAY_BASE_URL');
  const shared = {
    key,
    env: {},
    headers: { 'User-Agent': CLIENT_APP, 'x-client-app': CLIENT_APP },
  };

  const isBundled = BUNDLED_PROVIDERS.includes(providerId);
  const models = modelIdsOf(providerId);
  const ownEntry = own?.models?.[modelId ?? ''] as ModelEntry | undefined;
  if (isBundled && (modelId === undefined || models.includes(modelId))) {
    // The Gateway gives reasoning summaries only for an id that names the model's creator.
    const wireIds = Object.fromEntries(models.map(id => [id, gatewayIdOf(providerId, id)]));
    const config = { options: { baseURL: baseUrl } };
    const endpoints = [{ baseUrl, keyHeader: 'authorization' }];
    const route = { ...shared, id: providerId, endpoints, config, wireIds };
    return { modelId, route, entry: ownEntry?.limit && { limit: ownEntry.limit } };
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
    : {
        npm: isBundled ? PROVIDERS.get(providerId)?.npm : '@ai-sdk/openai-compatible',
        api: baseUrl,
      };
  const reasoning_options = factsOf(GATEWAY_PROVIDER, id)?.reasoningOptions;
  const endpoints = [{ baseUrl: provider.api, keyHeader: 'authorization' }];
  return {
    modelId: id,
    route: { ...shared, id: GATEWAY_PROVIDER, config: {}, endpoints },
    entry: { reasoning_options, ...ownEntry, provider },
    needsNoDeclaration: true,
  };
}
