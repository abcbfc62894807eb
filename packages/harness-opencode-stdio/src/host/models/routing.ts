// Decides which provider serves a model, at which address and with which credentials.
import {
  environmentOf,
  findProviderCredentials,
  GATEWAY_VARIABLES,
  hasGatewayCredentials,
  missingCredentials,
  requireGatewayCredentials,
  type Environment,
  type ProviderCredentials,
} from '../../opencode-stdio-auth.ts';
import { chooseBaseUrl, withVersion } from './base-url.ts';
import { expandVariables } from './expand-variables.ts';
import { resolveModelName, type ModelName } from './model-name.ts';
import { PROVIDERS, SDKS, variablesOf } from './providers.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { ProviderConfig, Settings } from '../../opencode-stdio-settings.ts';
import { GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import { VERSION } from '../../version.ts';

/** How to reach one provider, with its real credentials. It never leaves the host as it is. */
export interface Route extends ProviderCredentials {
  id: string;
  /** What OpenCode needs to know besides the user's config. */
  config: ProviderConfig;
  /** Unknown when only the provider's SDK has it. */
  baseUrl: string | undefined;
  headers: Record<string, string>;
}

export interface Routing extends ModelName {
  routes: Route[];
}

const CLIENT_APP = `ai-sdk/harness-opencode-stdio/${VERSION}`;

/** Routes for the turn's model and for the models of the user's own agents, and no others. */
export function resolveRouting(settings: Settings, model: string | undefined): Routing {
  const env = environmentOf(settings);
  const { auth, openCodeConfig } = settings;
  const main = resolveModelName(model ?? openCodeConfig.model, settings, () =>
    defaultProvider(settings, env),
  );
  if ((auth === 'anthropic' || auth === 'openai') && main.providerId !== auth) {
    throw new OpenCodeStdioSettingsError({
      message: `\`auth\` is '${auth}', but the model is one of ${main.providerId}'s. Use \`auth: 'auto'\`.`,
    });
  }

  const agentModels = Object.values(openCodeConfig.agent ?? {}).flatMap(({ model: name }) =>
    name === undefined ? [] : [resolveModelName(name, settings, () => main.providerId)],
  );
  const { route, ...name } = routeTo(main, settings, env);
  const others = agentModels
    .map(other => routeTo(other, settings, env).route)
    .filter(
      (other, at, all) =>
        other.id !== route.id && all.findIndex(({ id }) => id === other.id) === at,
    );
  return { ...name, routes: [route, ...others] };
}

function defaultProvider({ auth, openCodeConfig }: Settings, env: Environment): string {
  if (auth === 'anthropic' || auth === 'openai') return auth;
  const [configured] = Object.keys(openCodeConfig.provider ?? {});
  const found = ['anthropic', 'openai'].find(id => variablesOf(id).some(name => env[name]));
  const viaGateway = auth === 'ai-gateway' || hasGatewayCredentials(env);
  const id = configured ?? (viaGateway ? 'anthropic' : found);
  if (id !== undefined) return id;
  throw missingCredentials('a model', [
    'ANTHROPIC_API_KEY',
    'OPENAI_API_KEY',
    ...GATEWAY_VARIABLES,
  ]);
}

function routeTo(
  name: ModelName,
  settings: Settings,
  env: Environment,
): ModelName & { route: Route } {
  const { auth, openCodeConfig } = settings;
  const own = new Map(Object.entries(openCodeConfig.provider ?? {})).get(name.providerId);
  // A provider that the user has given an address or a key of its own is not the Gateway's.
  const isOwn = !!(own?.npm ?? own?.api ?? own?.options?.baseURL ?? own?.options?.apiKey);
  const prefersGateway =
    (auth === 'auto' || typeof auth === 'object') && !isOwn && name.providerId !== 'opencode';
  if (auth === 'ai-gateway' || (prefersGateway && hasGatewayCredentials(env))) {
    return gatewayRoute(name, env);
  }
  return { ...name, route: directRoute(name.providerId, own, env, prefersGateway) };
}

function gatewayRoute(name: ModelName, env: Environment): ModelName & { route: Route } {
  const gateway = requireGatewayCredentials(env);
  const baseUrl = withVersion(gateway.baseUrl, 'AI_GATEWAY_BASE_URL');
  const shared = {
    baseUrl,
    key: gateway.key,
    env: {},
    headers: { 'User-Agent': CLIENT_APP, 'x-client-app': CLIENT_APP },
  };

  const { providerId, modelId } = name;
  const { models, npm } = PROVIDERS.get(providerId) ?? {};
  if (models && (modelId === undefined || models.includes(modelId))) {
    return {
      ...name,
      route: { ...shared, id: providerId, config: { options: { baseURL: baseUrl } } },
    };
  }
  if (modelId === undefined) {
    throw new OpenCodeStdioSettingsError({
      message: `Name a model to use ${providerId} through the AI Gateway, such as "${providerId}/<model>".`,
    });
  }
  // The Gateway's own ids, such as `anthropic/claude-sonnet-4.5`, and every other provider.
  const fullId = providerId === GATEWAY_PROVIDER ? modelId : `${providerId}/${modelId}`;
  const config = {
    npm: models ? npm : '@ai-sdk/openai-compatible',
    options: { baseURL: baseUrl },
    models: { [fullId]: {} },
  };
  return {
    providerId: GATEWAY_PROVIDER,
    modelId: fullId,
    route: { ...shared, id: GATEWAY_PROVIDER, config },
  };
}

function directRoute(
  id: string,
  own: ProviderConfig | undefined,
  env: Environment,
  orGateway: boolean,
): Route {
  const known = PROVIDERS.get(id);
  if (!known && !own) {
    throw new OpenCodeStdioSettingsError({
      message: `OpenCode knows no provider "${id}". Check the model id, or declare it under \`openCodeConfig.provider\`.`,
    });
  }
  const { apiKey, headers = {}, ...options } = expandVariables(own?.options ?? {}, env);
  const variables = own?.env ?? variablesOf(id);
  if (!own && !variables.some(name => env[name])) {
    throw missingCredentials(id, [...variables, ...(orGateway ? GATEWAY_VARIABLES : [])]);
  }

  const sdk = SDKS[own?.npm ?? known?.npm ?? ''];
  const baseURL = chooseBaseUrl(id, options.baseURL ?? own?.api, env);
  return {
    id,
    config: { options: { ...options, ...(baseURL && { baseURL }) } },
    baseUrl: baseURL ?? known?.api ?? sdk?.baseUrl,
    headers,
    ...findProviderCredentials({ variables, env, apiKey, header: sdk?.header }),
  };
}
