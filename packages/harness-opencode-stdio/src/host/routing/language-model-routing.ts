// Finds the user's `languageModel` in OpenCode's catalogue, so that it is treated as that model.
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import { isHostModel, type HostModel, type Settings } from '../../opencode-stdio-settings.ts';
import { GATEWAY_PROVIDER } from '../../protocol/catalogue.ts';
import { messageOf } from '../../protocol/failure.ts';
import { aliasOf } from '../../protocol/host-model.ts';
import { declareModel, infoOf, UNKNOWN_MODEL } from './model-info.ts';
import { PROVIDERS } from './providers.ts';
import { configuredAgentModels, configuredModel, type Route, type Routing } from './routing.ts';

/** The providers that the AI SDK and OpenCode name differently. */
const CATALOGUE_IDS: [RegExp, string][] = [
  [/vertex\.anthropic/i, 'google-vertex-anthropic'],
  [/^(google\.?)?vertex/i, 'google-vertex'],
  [/^bedrock/, 'amazon-bedrock'],
  [/^gateway$/, GATEWAY_PROVIDER],
  [/^fireworks/, 'fireworks-ai'],
];

export interface HostRouting extends Routing {
  /** By `provider/alias`. */
  models: Map<string, HostModel>;
}

export function routeHostModels(settings: Settings, turnModel: string | undefined): HostRouting {
  const models = new Map<string, HostModel>();
  const routes = new Map<string, Route & { hostModels: string[] }>();
  const keysByName = new Map<string | undefined, string>();

  function add(name: string | undefined): { providerId: string; modelId: string; key: string } {
    const model = lookUp(settings.languageModel, name);
    const { modelId } = model;
    const id = catalogueIdOf(model);
    const key = keysByName.get(name);
    if (key !== undefined) return { providerId: id, modelId, key };

    const route = routes.get(id) ?? {
      id,
      config: {},
      baseUrl: undefined,
      headers: {},
      env: {},
      hostModels: [],
    };
    // Two names may give one model under different middleware.
    const alias = aliasOf(modelId, route.hostModels.length);
    const defaults = PROVIDERS.get(id)?.models.includes(modelId) ? undefined : UNKNOWN_MODEL;
    const isTurnModel = models.size === 0;
    declareModel(route, modelId, {
      ...defaults,
      ...infoOf(settings, name ?? modelId, isTurnModel),
    });
    route.hostModels.push(alias);
    routes.set(id, route);
    models.set(`${id}/${alias}`, model);
    keysByName.set(name, `${id}/${alias}`);
    return { providerId: id, modelId, key: `${id}/${alias}` };
  }

  const { providerId, modelId } = add(turnModel ?? configuredModel(settings));
  const agentModels = configuredAgentModels(settings).map(
    ([agent, model]) => [agent, add(model).key] as const,
  );
  return {
    providerId,
    modelId,
    routes: [...routes.values()],
    agentModels: new Map(agentModels),
    models,
  };
}

function catalogueIdOf({ provider }: HostModel): string {
  const renamed = CATALOGUE_IDS.find(([pattern]) => pattern.test(provider))?.[1];
  return renamed ?? (provider.replace(/\..*/, '').replaceAll('/', '-') || 'host');
}

function lookUp(given: Settings['languageModel'], name: string | undefined): HostModel {
  if (isHostModel(given)) {
    if (name === undefined) return given;
    throw new OpenCodeStdioSettingsError({
      message: `\`languageModel\` is a model, so the agent's \`model\` ("${name}") would be ignored. Remove it, or make \`languageModel\` a function.`,
    });
  }
  if (name === undefined) {
    throw new OpenCodeStdioSettingsError({
      message: '`languageModel` is a function, so the agent needs a `model` to call it with.',
    });
  }
  try {
    const model = given?.(name);
    if (isHostModel(model)) return model;
    throw new Error('It must return an AI SDK language model of spec v3 or v4, and no promise.');
  } catch (cause) {
    const message = `\`languageModel\` gave no model for "${name}": ${messageOf(cause)}`;
    throw new OpenCodeStdioSettingsError({ message, cause });
  }
}
