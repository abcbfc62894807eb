// A trusted project may choose its model and bring providers, but it is still the sandbox that says so.
import { OpenCodeStdioAuthError, OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { ProjectConfig } from '../../protocol/project-config.ts';
import { resolveModelName } from './model-name.ts';
import { configuredModel, resolveRouting, type Route, type Routing } from './routing.ts';

export function routeWithProject(
  settings: Settings,
  turnModel: string | undefined,
  project: ProjectConfig,
): Routing {
  const hostModel = turnModel ?? configuredModel(settings);
  const isProjects = (name: string | undefined): boolean =>
    findOwnProvider(settings, project, name) !== undefined;
  // What the host would send if the project had no config.
  const base = isProjects(hostModel)
    ? undefined
    : unlessUnauthorized(() => resolveRouting(settings, hostModel));

  const route = (name: string | undefined): Routing => {
    const own = findOwnProvider(settings, project, name);
    if (own && name) return routeToOwn(settings, own, name);
    const routing = resolveRouting(settings, name);
    for (const item of routing.routes) assertHostsAddress(settings, project, item);
    if (name !== hostModel) assertSentAnyway(settings, routing.routes, base?.routes ?? [], name);
    return routing;
  };
  const main = route(hostModel ?? project.model);
  const others = project.agentModels.flatMap(name => route(name).routes);
  const routes = [...main.routes, ...others].filter(
    ({ id }, at, all) => all.findIndex(other => other.id === id) === at,
  );
  return { ...main, routes };
}

type ProjectProvider = ProjectConfig['providers'][number];

/** A provider that the project gives a package or a key of its own, and that the host does not configure. */
function findOwnProvider(
  { openCodeConfig }: Settings,
  { providers }: ProjectConfig,
  name: string | undefined,
): ProjectProvider | undefined {
  const provider = providers.find(({ id, isComplete }) => isComplete && name?.startsWith(`${id}/`));
  return provider && !Object.hasOwn(openCodeConfig.provider ?? {}, provider.id)
    ? provider
    : undefined;
}

function routeToOwn(
  settings: Settings,
  { id, unsetVariables }: ProjectProvider,
  name: string,
): Routing {
  const remedy = `Declare it under \`openCodeConfig.provider.${id}\` on the host.`;
  if (settings.modelTransport === 'host') {
    throw new OpenCodeStdioSettingsError({
      message: `Only the project names the provider "${id}", so the host will not call it. ${remedy}`,
    });
  }
  if (unsetVariables.length > 0) {
    throw new OpenCodeStdioSettingsError({
      message: `The project's provider "${id}" needs ${unsetVariables.join(', ')}, which the sandbox lacks, and a project gets none of the host's variables. ${remedy}`,
    });
  }
  const { modelId } = resolveModelName(name, { ...settings, provider: undefined }, () => id);
  const route = { id, config: {}, baseUrl: undefined, headers: {}, env: {} };
  const hasAgentModels = Object.values(settings.openCodeConfig.agent ?? {}).some(
    ({ model }) => model,
  );
  const { routes = [], agentModels = new Map<string, string>() } = hasAgentModels
    ? resolveRouting(settings, undefined)
    : {};
  const forAgents = routes.filter(other =>
    [...agentModels.values()].some(model => model.startsWith(`${other.id}/`)),
  );
  return { providerId: id, modelId, routes: [route, ...forAgents], agentModels };
}

function assertSentAnyway(
  { openCodeConfig }: Settings,
  routes: Route[],
  base: Route[],
  name: string | undefined,
): void {
  const extra = routes.find(
    ({ id, key }) =>
      !Object.hasOwn(openCodeConfig.provider ?? {}, id) &&
      !base.some(other => other.id === id || (key && other.key?.value === key.value)),
  );
  if (!extra) return;
  throw new OpenCodeStdioSettingsError({
    message: `The project asks for the model "${name}", and the host would not otherwise use its credentials for ${extra.id}. To allow it, add \`${extra.id}: {}\` to \`openCodeConfig.provider\` on the host.`,
  });
}

function assertHostsAddress(
  { modelTransport }: Settings,
  { providers }: ProjectConfig,
  { id, config }: Route,
): void {
  if (modelTransport !== 'host' || config.options?.baseURL) return;
  if (!providers.some(provider => provider.id === id && provider.hasAddress)) return;
  throw new OpenCodeStdioSettingsError({
    message: `The project gives ${id} an address that the host will not call. Set it as \`openCodeConfig.provider.${id}.options.baseURL\` on the host.`,
  });
}

/** A host with no credentials of its own can still run a project that brings its provider. */
function unlessUnauthorized(resolve: () => Routing): Routing | undefined {
  try {
    return resolve();
  } catch (error) {
    if (OpenCodeStdioAuthError.isInstance(error)) return undefined;
    throw error;
  }
}
