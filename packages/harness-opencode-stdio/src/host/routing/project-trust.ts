// A trusted project may choose models and bring providers. Its config still comes from the sandbox,
// so it never decides which of the host's credentials are used, or where the host sends them.
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import { emptyRoute, type Route, type RouteRequest, type Target } from './route.ts';

/** The model's target if its provider is the project's own: one that needs nothing from the host. */
export function targetProjectModel(
  name: string | undefined,
  { settings, project }: RouteRequest,
): Target | undefined {
  const own = project?.providers.find(p => p.isComplete && name?.startsWith(`${p.id}/`));
  if (!name || !own || Object.hasOwn(settings.openCodeConfig.provider ?? {}, own.id))
    return undefined;
  const { id, unsetVariables } = own;
  if (unsetVariables.length === 0)
    return {
      name,
      modelId: name.slice(id.length + 1),
      route: { ...emptyRoute(id), isFromProject: true },
    };
  throw new OpenCodeStdioSettingsError({
    message: `The project's provider "${id}" needs ${unsetVariables.join(', ')}, which the sandbox lacks, and a project gets none of the host's variables. Declare it under \`openCodeConfig.provider.${id}\` on the host.`,
  });
}

/** `approved` are the routes that the host would use whatever the project's config says. */
export function assertProjectMayUse(
  name: string | undefined,
  { id, key, config, isFromProject }: Route,
  approved: Route[],
  { settings, project }: RouteRequest,
): void {
  if (isFromProject) return;
  const { modelTransport, openCodeConfig } = settings;
  const isRedirected = project?.providers.some(p => p.id === id && p.hasAddress);
  if (isRedirected && modelTransport !== 'sandbox' && !config.options?.baseURL) {
    throw new OpenCodeStdioSettingsError({
      message: `The project gives ${id} an address that the host will not call or send a key to. Set it as \`openCodeConfig.provider.${id}.options.baseURL\` on the host.`,
    });
  }
  const isApproved =
    Object.hasOwn(openCodeConfig.provider ?? {}, id) ||
    approved.some(other => other.id === id || (key && other.key?.value === key.value));
  if (isApproved) return;
  throw new OpenCodeStdioSettingsError({
    message: `The project asks for the model "${name}", and the host would not otherwise use its credentials for ${id}. To allow it, add \`${id}: {}\` to \`openCodeConfig.provider\` on the host.`,
  });
}
