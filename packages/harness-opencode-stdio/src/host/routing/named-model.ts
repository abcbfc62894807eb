// Routes a model that is given by name, to its own provider or to the AI Gateway.
import {
  expandVariables,
  GATEWAY_VARIABLES,
  isSecretVariable,
  missingCredentials,
  toKey,
} from '../../opencode-stdio-auth.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { ProviderConfig } from '../../opencode-stdio-settings.ts';
import { BUNDLED_PROVIDERS } from '../../protocol/catalogue.ts';
import { chooseBaseUrl } from './base-url.ts';
import { factsOf, findSpelling, modelIdsOf, PROVIDERS, SDKS, variablesOf } from './catalogue.ts';
import { isMissingFromGateway, isServedByGateway, routeViaGateway } from './gateway.ts';
import type { Endpoint, ModelEntry, Route, RouteRequest, Target } from './route.ts';

/** `mainProvider` is given for an agent's model, whose name may leave out the turn's provider. */
export function targetNamedModel(
  given: string | undefined,
  request: RouteRequest,
  mainProvider?: string,
): Target {
  const { auth, openCodeConfig } = request.settings;
  const [id = mainProvider ?? defaultProvider(request), modelId] = splitName(given, request);
  if ((auth === 'anthropic' || auth === 'openai') && !mainProvider && id !== auth) {
    throw new OpenCodeStdioSettingsError({
      message: `\`auth\` is '${auth}', but the model is one of ${id}'s. Use \`auth: 'auto'\`.`,
    });
  }
  const named = { name: `${id}/${modelId}`, namedProvider: id };
  const own = new Map(Object.entries(openCodeConfig.provider ?? {})).get(id);
  // A provider that the user has given a package, an address or a key is not the Gateway's.
  const isOwn = !!(own?.npm ?? own?.api ?? own?.options?.baseURL ?? own?.options?.apiKey);
  const mayUseGateway =
    (auth === 'auto' || typeof auth === 'object') && !isOwn && isServedByGateway(id);
  const isBetterDirect = hasCredentials(id, request) && isMissingFromGateway(id, modelId);
  if (auth === 'ai-gateway' || (mayUseGateway && !isBetterDirect && prefersGateway(id, request)))
    return { ...named, ...routeViaGateway(id, modelId, own, request) };

  if (!own && !PROVIDERS.has(id)) {
    throw new OpenCodeStdioSettingsError({
      message: `OpenCode knows no provider "${id}". Check the model id, or declare it under \`openCodeConfig.provider\`.`,
    });
  }
  if (!own && !hasCredentials(id, request))
    throw missingCredentials(id, [...variablesOf(id), ...(mayUseGateway ? GATEWAY_VARIABLES : [])]);
  const isDeclared = modelId === undefined || Object.hasOwn(own?.models ?? {}, modelId);
  const spelled = isDeclared ? modelId : (findSpelling(id, modelId) ?? modelId);
  const route = directRoute(id, spelled, own ?? {}, request);
  const { limit } = (own?.models?.[spelled ?? ''] ?? {}) as ModelEntry;
  return { ...named, modelId: spelled, route, entry: limit && { limit } };
}

/** Splits `provider/model`. Either part is missing where neither the name nor the settings give it. */
function splitName(
  name: string | undefined,
  { settings: { provider, openCodeConfig } }: RouteRequest,
): [providerId?: string, modelId?: string] {
  if (!name) return [provider];
  const configured = openCodeConfig.provider ?? {};
  const declares = (id: string): boolean => Object.hasOwn(configured[id]?.models ?? {}, name);
  const [prefix = '', ...rest] = name.split('/');
  const isProvider = PROVIDERS.has(prefix) || Object.hasOwn(configured, prefix);
  // An id such as `meta-llama/Llama-3` has a slash but no provider.
  const isBareId = provider !== undefined && (!isProvider || declares(provider));
  if (rest.length > 0 && !isBareId) return [prefix, rest.join('/')];
  const owner =
    Object.keys(configured).find(declares) ?? BUNDLED_PROVIDERS.find(id => findSpelling(id, name));
  return [provider ?? owner, name];
}

function defaultProvider(request: RouteRequest): string {
  const { auth, openCodeConfig } = request.settings;
  if (auth === 'anthropic' || auth === 'openai') return auth;
  const [configured] = Object.keys(openCodeConfig.provider ?? {});
  const found = BUNDLED_PROVIDERS.find(id => hasCredentials(id, request));
  const viaGateway =
    auth === 'ai-gateway' || (auth !== 'direct' && prefersGateway(found ?? 'anthropic', request));
  const id = configured ?? (viaGateway ? 'anthropic' : found);
  if (id !== undefined) return id;
  throw missingCredentials('a model', [
    'ANTHROPIC_API_KEY',
    'OPENAI_API_KEY',
    ...GATEWAY_VARIABLES,
  ]);
}

function hasCredentials(id: string, { env }: RouteRequest): boolean {
  return variablesOf(id).some(name => env[name]);
}

/** Every Vercel Function gets a token, so a token alone does not win over a key that the user has set. */
function prefersGateway(id: string, request: RouteRequest): boolean {
  const isSet = GATEWAY_VARIABLES.some(name => request.env[name]);
  return isSet || (!!request.requestToken && !hasCredentials(id, request));
}

function directRoute(
  id: string,
  modelId: string | undefined,
  own: ProviderConfig,
  { env }: RouteRequest,
): Route {
  const { apiKey, headers, ...options } = expandVariables(own.options ?? {}, env);
  const baseURL = chooseBaseUrl(id, options.baseURL ?? expandVariables(own.api, env), env);

  const variables = own.env ?? variablesOf(id);
  const present = variables.flatMap(name => (env[name] ? [[name, env[name]] as const] : []));
  // A provider that also reads a region or a project gets its variables as they are, the key among them.
  // As in OpenCode, a provider's only variable is its key, whatever its name.
  const needsOnlyKey = variables.every(isSecretVariable) || (variables.length === 1 && !apiKey);
  const [variable, value] = apiKey
    ? [variables.find(isSecretVariable) ?? 'API_KEY', apiKey]
    : ((needsOnlyKey ? present[0] : undefined) ?? []);
  const isBearer = variable === 'ANTHROPIC_AUTH_TOKEN';

  const known = PROVIDERS.get(id);
  // As in OpenCode, a model's own package and address win over its provider's, and config over the catalogue.
  const endpointOf = (model: string): Endpoint => {
    const entry = own.models?.[model] as ModelEntry | undefined;
    const facts = factsOf(id, entry?.id ?? model);
    const npm = entry?.provider?.npm ?? (entry && own.npm) ?? facts?.npm ?? (facts && known?.npm);
    const sdk = SDKS[npm ?? own.npm ?? known?.npm ?? ''];
    const url = baseURL ?? entry?.provider?.api ?? facts?.api ?? known?.api ?? sdk?.baseUrl;
    return {
      baseUrl:
        url && /^https?:[^{]+$/i.test(url.trim()) ? url.trim().replace(/\/+$/, '') : undefined,
      keyHeader: (!isBearer && sdk?.header) || 'authorization',
    };
  };
  // OpenCode chooses the default model, so any of the provider's may be used.
  const candidates = modelId ? [modelId] : [...modelIdsOf(id), ...Object.keys(own.models ?? {})];
  const { OPENAI_ORGANIZATION: organization, OPENAI_PROJECT: project } = id === 'openai' ? env : {};
  return {
    id,
    config: { options: { ...options, ...(baseURL && { baseURL }) } },
    endpoints: (candidates.length > 0 ? candidates : ['']).map(endpointOf),
    key: variable && value ? toKey(variable, value, isBearer) : undefined,
    env: needsOnlyKey ? {} : Object.fromEntries(present),
    headers: {
      ...(organization && { 'OpenAI-Organization': organization.trim() }),
      ...(project && { 'OpenAI-Project': project.trim() }),
      ...headers,
    },
  };
}
