// Decides which provider serves each model of a turn, at which address and with which credentials.
import { expandVariables } from '../../opencode-stdio-auth.ts';
import { OpenCodeStdioAuthError, OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import { BUNDLED_PROVIDERS } from '../../protocol/catalogue.ts';
import { factsOf, modelIdsOf, PROVIDERS } from './catalogue.ts';
import { targetHostModel } from './host-model.ts';
import { declareModel } from './model-info.ts';
import { targetNamedModel } from './named-model.ts';
import { assertProjectMayUse, targetProjectModel } from './project-trust.ts';
import type { ModelEntry, Route, RouteRequest, Target } from './route.ts';

export interface Routing {
  providerId: string;
  modelId: string | undefined;
  /** One for each provider of the turn's model or of an agent's. No other credentials are used. */
  routes: Route[];
  /** The model of each configured agent that has one, as OpenCode must name it. */
  agentModels: Map<string, string>;
  warnings: string[];
}

export function routeModels(request: RouteRequest): Routing {
  const { settings, env, project } = request;
  const { agent: agents, default_agent: mainAgent = 'build', model } = settings.openCodeConfig;
  const providers = settings.openCodeConfig.provider;
  const targets = new Map<string | undefined, Target>();
  const add = (name: string | undefined, defaultProvider?: string): Target => {
    const target =
      targets.get(name) ??
      (settings.languageModel
        ? targetHostModel(name, settings, targets.size)
        : (targetProjectModel(name, request) ?? targetNamedModel(name, request, defaultProvider)));
    const { route } = target;
    route.configuredModels = providers?.[route.id]?.models as Route['configuredModels'];
    targets.set(name, target);
    return target;
  };

  // As in OpenCode, the main agent's own model wins over the general one.
  const hostsChoice = request.model ?? expandVariables(agents[mainAgent]?.model ?? model, env);
  const projectsChoice = hostsChoice === undefined ? project?.model : undefined;
  const main = add(hostsChoice ?? projectsChoice);
  const approved = projectsChoice ? [] : [main.route];
  const agentModels = new Map<string, string>();
  for (const [agent, { model: name, disable }] of Object.entries(agents)) {
    if (name === undefined || disable) continue;
    const { route, modelId } = add(expandVariables(name, env), main.namedProvider);
    const [alias] = Object.keys(route.hostModels ?? {});
    agentModels.set(agent, `${route.id}/${alias ?? modelId}`);
    approved.push(route);
  }

  if (project) {
    // The project may use the credentials that the host would have used without it.
    const byDefault = projectsChoice && attempt(() => targetNamedModel(undefined, request));
    if (byDefault) approved.push(byDefault.route);
    for (const name of project.agentModels) add(name);
    for (const [name, { route }] of targets) assertProjectMayUse(name, route, approved, request);
  }

  const routes = new Map<string, Route>();
  const warnings: string[] = [];
  for (const target of targets.values()) {
    const { entry, warning } = declareModel(target, request, target === main);
    if (warning) warnings.push(warning);
    routes.set(target.route.id, addTarget(routes.get(target.route.id), target, entry, request));
  }
  const { route, modelId } = main;
  return { providerId: route.id, modelId, routes: [...routes.values()], agentModels, warnings };
}

/** Extends a provider's route by one more model. Where two targets disagree, the earlier one wins. */
function addTarget(
  earlier: Route | undefined,
  { route, modelId }: Target,
  entry: ModelEntry | undefined,
  { headers }: RouteRequest,
): Route {
  const first = earlier ?? route;
  const models = { ...(modelId && entry && { [modelId]: entry }), ...first.config.models };
  const endpoints = [...first.endpoints, ...route.endpoints].map(
    e => [JSON.stringify(e), e] as const,
  );
  const own = route.configuredModels ?? {};
  // With no model named, OpenCode may choose any of the provider's. It keeps the tiers of one that config
  // does not mention, so of those only the free ones are listed, to tell them from models with no prices.
  const prices = (modelId ? [modelId] : modelIdsOf(route.id)).flatMap(id => {
    const { cost } = factsOf(route.id, own[id]?.id ?? id) ?? {};
    return cost && (modelId || id in own || !cost.tiers) ? [[id, cost] as const] : [];
  });
  return {
    ...first,
    config: { ...first.config, models },
    headers: { ...first.headers, ...headers },
    endpoints: [...new Map(endpoints).values()],
    listPrices: { ...Object.fromEntries(prices), ...first.listPrices },
    hostModels: route.hostModels && { ...first.hostModels, ...route.hostModels },
  };
}

/**
 * Guesses from the last turn's routes, or the default ones, which catalogue the next turn will need.
 * A wrong `bundled` costs a relaunch of OpenCode, and a wrong `full` only some memory.
 */
export function likelyCatalogue(routes: Route[] | undefined): 'bundled' | 'full' {
  const isBundled = routes?.every(({ id }) => BUNDLED_PROVIDERS.includes(id) || !PROVIDERS.has(id));
  return isBundled ? 'bundled' : 'full';
}

/** Gives `undefined` in place of an error about credentials or settings, for a model that may never be used. */
export function attempt<Result>(route: () => Result): Result | undefined {
  try {
    return route();
  } catch (error) {
    if (OpenCodeStdioAuthError.isInstance(error) || OpenCodeStdioSettingsError.isInstance(error))
      return undefined;
    throw error;
  }
}
