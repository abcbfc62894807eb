// Decides which provider serves a model, at which address and with which credentials.
import {
  environmentOf,
  findProviderCredentials,
  GATEWAY_VARIABLES,
  hasGatewayCredentials,
  missingCredentials,
  withRequestToken,
  type Environment,
  type ProviderCredentials,
} from '../../opencode-stdio-auth.ts';
import { chooseBaseUrl } from './base-url.ts';
import { gatewayRoute, isServedByGateway } from './gateway.ts';
import { declareModel, infoOf } from './model-info.ts';
import { expandVariables } from './expand-variables.ts';
import { resolveModelName, type ModelName } from './model-name.ts';
import { findSpelling, PROVIDERS, SDKS, variablesOf } from './providers.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { ProviderConfig, Settings } from '../../opencode-stdio-settings.ts';

/** How to reach one provider, with its real credentials. It never leaves the host as it is. */
export interface Route extends ProviderCredentials {
  id: string;
  /** What OpenCode needs to know besides the user's config. */
  config: ProviderConfig;
  /** Unknown when only the provider's SDK has it. */
  baseUrl: string | undefined;
  headers: Record<string, string>;
  /** The ids to send in place of the catalogue's. */
  wireIds?: Record<string, string>;
  /** The aliases of its host models. */
  hostModels?: string[];
}

export interface Routing extends ModelName {
  routes: Route[];
  /** The model of each configured agent that has one, as OpenCode must name it. */
  agentModels: Map<string, string>;
}

/** Routes for the turn's model and for the models of the user's own agents, and no others. */
export function resolveRouting(settings: Settings, model: string | undefined): Routing {
  const env = environmentOf(settings);
  const { auth } = settings;
  const main = resolveModelName(model ?? configuredModel(settings), settings, () =>
    defaultProvider(settings, env),
  );
  if ((auth === 'anthropic' || auth === 'openai') && main.providerId !== auth) {
    throw new OpenCodeStdioSettingsError({
      message: `\`auth\` is '${auth}', but the model is one of ${main.providerId}'s. Use \`auth: 'auto'\`.`,
    });
  }

  const routes = new Map<string, Route>();
  const add = (given: ModelName): ModelName => {
    const { route, ...name } = routeTo(given, settings, env);
    if (name.modelId !== undefined) {
      const info = infoOf(settings, `${given.providerId}/${given.modelId}`, given === main);
      declareModel(route, name.modelId, info);
    }
    const first = routes.get(route.id) ?? route;
    const models = { ...route.config.models, ...first.config.models };
    routes.set(route.id, { ...first, config: { ...first.config, models } });
    return name;
  };
  const name = add(main);
  const agentModels = new Map<string, string>();
  for (const [agent, own] of configuredAgentModels(settings)) {
    const { providerId, modelId } = add(resolveModelName(own, settings, () => main.providerId));
    agentModels.set(agent, `${providerId}/${modelId}`);
  }
  return { ...name, routes: [...routes.values()], agentModels };
}

/** As in OpenCode, the main agent's own model wins over the general one. */
export function configuredModel(settings: Settings): string | undefined {
  const { agent, default_agent, model } = settings.openCodeConfig;
  const name = agent?.[default_agent ?? 'build']?.model ?? model;
  return name && expandVariables(name, environmentOf(settings));
}

/** Each agent that is in use and has a model of its own, with that model's name. */
export function configuredAgentModels(settings: Settings): [string, string][] {
  return Object.entries(settings.openCodeConfig.agent ?? {}).flatMap(
    ([agent, { model, disable }]) =>
      model === undefined || disable
        ? []
        : [[agent, expandVariables(model, environmentOf(settings))]],
  );
}

function defaultProvider(settings: Settings, env: Environment): string {
  const { auth, openCodeConfig } = settings;
  if (auth === 'anthropic' || auth === 'openai') return auth;
  const [configured] = Object.keys(openCodeConfig.provider ?? {});
  const found = ['anthropic', 'openai'].find(id => variablesOf(id).some(name => env[name]));
  const viaGateway =
    auth === 'ai-gateway' ||
    (auth !== 'direct' && hasGatewayCredentials(found ? env : withRequestToken(settings, env)));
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
  const { providerId, modelId } = name;
  const prefersGateway =
    (auth === 'auto' || typeof auth === 'object') && !isOwn && isServedByGateway(providerId);
  // Every Vercel Function gets a token, so that alone does not win over a key that the user has set.
  const hasKey = variablesOf(providerId).some(variable => env[variable]);
  const gatewayEnv = withRequestToken(settings, env);
  if (
    auth === 'ai-gateway' ||
    (prefersGateway && hasGatewayCredentials(hasKey ? env : gatewayEnv))
  ) {
    return gatewayRoute(name, own, gatewayEnv);
  }
  const isDeclared = modelId === undefined || Object.hasOwn(own?.models ?? {}, modelId);
  return {
    providerId,
    modelId: isDeclared ? modelId : (findSpelling(providerId, modelId) ?? modelId),
    route: directRoute(providerId, own, env, prefersGateway),
  };
}

function openAiAccountHeaders({
  OPENAI_ORGANIZATION,
  OPENAI_PROJECT,
}: Environment): Record<string, string> {
  return {
    ...(OPENAI_ORGANIZATION && { 'OpenAI-Organization': OPENAI_ORGANIZATION.trim() }),
    ...(OPENAI_PROJECT && { 'OpenAI-Project': OPENAI_PROJECT.trim() }),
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
  const baseURL = chooseBaseUrl(
    id,
    options.baseURL ?? (own?.api && expandVariables(own.api, env)),
    env,
  );
  return {
    id,
    config: { options: { ...options, ...(baseURL && { baseURL }) } },
    baseUrl: baseURL ?? known?.api ?? sdk?.baseUrl,
    headers: { ...(id === 'openai' && openAiAccountHeaders(env)), ...headers },
    ...findProviderCredentials({ variables, env, apiKey, header: sdk?.header }),
  };
}
