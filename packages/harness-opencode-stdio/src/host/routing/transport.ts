// Decides who makes a turn's model requests, so that no key enters the sandbox unless the user asked.
import { isSecretVariable } from '../../opencode-stdio-auth.ts';
import { unsupported } from '../../opencode-stdio-errors.ts';
import type { Settings } from '../../opencode-stdio-settings.ts';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { variablesOf } from './catalogue.ts';
import { isFilledInSandbox, type Route } from './route.ts';

/** The names of options and headers that hold a secret, such as `secretAccessKey`. */
const SECRET_NAME = /secret|password|authorization|token$|^key$|(api|access|private).?key/i;

/** `canBroker` says that the sandbox can add headers to the routes' requests after they have left it. */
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
  // A provider that gets no secret from the host, such as Bedrock with an instance role, needs no broker.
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
  const { id, key, headers, env } = route;
  // The name of a variable that the user has added says nothing reliable about what it holds.
  const isPublic = (name: string): boolean =>
    variablesOf(id).includes(name) && !isSecretVariable(name);
  if (!Object.keys(env).every(isPublic) || findSecretSetting(route)) return false;
  return (canBroker && hasKnownAddress(route)) || (!key && Object.keys(headers).length === 0);
}

function whyHostCannotCall(route: Route, isAuto: boolean): string | undefined {
  const { id, env, hostModels, isFromProject } = route;
  const entry = `openCodeConfig.provider.${id}`;
  if (isFromProject)
    return `Only the project names the provider "${id}", so the host will not call it. Declare it under \`${entry}\` on the host.`;
  if (Object.keys(env).length > 0)
    return `The provider ${id} needs its credentials inside OpenCode.`;
  // A provider's options always enter the sandbox, which a user who has chosen `'host'` accepts.
  const secret = isAuto && findSecretSetting(route);
  if (secret)
    return `\`${secret}\` in \`${entry}\` holds a secret, and only \`options.apiKey\` and \`options.headers\` can stay out of the sandbox.`;
  if (hostModels || hasKnownAddress(route)) return undefined;
  return `The host does not know where ${id} is. Set \`${entry}.options.baseURL\`.`;
}

/** The name of a secret in the parts of the route's config that OpenCode must be given. */
function findSecretSetting({ config, configuredModels }: Route): string | undefined {
  const find = (settings: unknown): string[] =>
    Object.entries(settings ?? {}).flatMap(([name, value]: [string, unknown]) => {
      if (typeof value !== 'string') return find(value);
      const isSecret = SECRET_NAME.test(name) || URL.parse(value)?.password;
      return isSecret && !isFilledInSandbox(value) ? [name] : [];
    });
  return find([config, configuredModels])[0];
}
