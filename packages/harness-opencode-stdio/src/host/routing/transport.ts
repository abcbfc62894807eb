// Decides who makes a turn's model requests, so that no key enters the sandbox unless the user asked.
import { isSecretVariable } from '../../opencode-stdio-auth.ts';
import { unsupported } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import type { Route } from './route.ts';

/** Options of providers' SDKs, such as `secretAccessKey`, that only work inside OpenCode. */
const SECRET_OPTION = /secret|password|token$|^key$|(api|access|private).?key/i;

/** `canBroker` says that the sandbox can add headers to a request after it has left. */
export function chooseTransport(
  routes: Route[],
  { modelTransport }: Settings,
  canBroker: boolean,
): TurnSetup['modelTransport'] {
  if (modelTransport === 'sandbox') return 'sandbox';
  const isAuto = modelTransport === 'auto';
  const allKeepSecrets = routes.every(route => keepsSecretsOut(route, canBroker));
  if (isAuto && canBroker && allKeepSecrets) return 'sandbox';
  const obstacle = routes.map(route => whyHostCannotCall(route, isAuto)).find(Boolean);
  if (!obstacle) return 'host';
  if (isAuto && allKeepSecrets) return 'sandbox';
  throw unsupported(
    `${obstacle} To keep its credentials on the host, pass the provider's model as \`languageModel\`. ` +
      "To let them into the sandbox, where the agent's commands can read them, use `modelTransport: 'sandbox'`.",
  );
}

export function hasKnownAddress({ endpoints }: Route): boolean {
  return endpoints.length > 0 && endpoints.every(({ baseUrl }) => baseUrl);
}

/** Whether OpenCode can make the route's requests without holding any of the host's secrets. */
function keepsSecretsOut(route: Route, canBroker: boolean): boolean {
  const { key, headers, env, config } = route;
  if (Object.keys(env).some(isSecretVariable) || hasSecretOption(config.options)) return false;
  return (canBroker && hasKnownAddress(route)) || (!key && Object.keys(headers).length === 0);
}

function whyHostCannotCall(route: Route, isAuto: boolean): string | undefined {
  const { id, env, config, hostModels, isProjects } = route;
  const entry = `openCodeConfig.provider.${id}`;
  if (isProjects)
    return `Only the project names the provider "${id}", so the host will not call it. Declare it under \`${entry}\` on the host.`;
  // A provider's options always enter the sandbox, which a user who has chosen `'host'` accepts.
  if (Object.keys(env).length > 0 || (isAuto && hasSecretOption(config.options)))
    return `The provider ${id} needs its credentials inside OpenCode.`;
  if (hostModels || hasKnownAddress(route)) return undefined;
  return `The host does not know where ${id} is. Set \`${entry}.options.baseURL\`.`;
}

function hasSecretOption(options: unknown): boolean {
  return Object.entries(options ?? {}).some(([name, value]) =>
    typeof value === 'object'
      ? hasSecretOption(value)
      : typeof value === 'string' && SECRET_OPTION.test(name),
  );
}
