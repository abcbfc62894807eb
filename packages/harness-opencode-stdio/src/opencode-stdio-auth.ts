// Finds credentials on the host. Which provider needs them is decided in `host/models/routing.ts`.
import { getAiGatewayAuthFromEnv } from '@ai-sdk/harness/utils';
import { getContext } from '@vercel/oidc';
import { OpenCodeStdioAuthError } from './opencode-stdio-errors.ts';
import type { Settings } from './opencode-stdio-settings.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Key {
  /** The variable that it came from, or would have. */
  variable: string;
  value: string;
  /** The request header that carries it. */
  header: string;
}

export interface ProviderCredentials {
  key?: Key;
  /** For providers that need more than a key. */
  env: Record<string, string>;
}

export const GATEWAY_VARIABLES: readonly string[] = ['AI_GATEWAY_API_KEY', 'VERCEL_OIDC_TOKEN'];

export const isSecretVariable = (name: string): boolean => /KEY|TOKEN|SECRET|_PAT$/.test(name);

export function environmentOf({ auth }: Settings): Environment {
  return typeof auth === 'object' ? auth : process.env;
}

/** A deployed Vercel Function has its OIDC token in the request, and not in the environment. */
export function withRequestToken({ auth }: Settings, env: Environment): Environment {
  const token =
    typeof auth === 'object' ? undefined : getContext().headers?.['x-vercel-oidc-token'];
  return token ? { ...env, VERCEL_OIDC_TOKEN: token } : env;
}

export function hasGatewayCredentials(env: Environment): boolean {
  return !!getAiGatewayAuthFromEnv({ env }).apiKey;
}

export function requireGatewayCredentials(env: Environment): { key: Key; baseUrl: string } {
  const { apiKey, baseUrl } = getAiGatewayAuthFromEnv({
    env: { ...env, AI_GATEWAY_BASE_URL: env.AI_GATEWAY_BASE_URL || undefined },
  });
  if (!apiKey) throw missingCredentials('the AI Gateway', GATEWAY_VARIABLES);
  const variable = GATEWAY_VARIABLES.find(candidate => env[candidate]) ?? '';
  return { key: toKey(variable, apiKey, 'authorization'), baseUrl };
}

export function findProviderCredentials(options: {
  /** The variables that the provider reads. */
  variables: string[];
  env: Environment;
  /** The key from the provider's config, which wins over the variables. */
  apiKey: string | undefined;
  /** Where the provider's SDK puts a key, if not in a bearer token. */
  header: string | undefined;
}): ProviderCredentials {
  const { variables, env, apiKey, header } = options;
  const present = variables.flatMap(name => (env[name] ? [[name, env[name]] as const] : []));
  const needsOnlyKey = variables.every(isSecretVariable);
  const found: ProviderCredentials = { env: needsOnlyKey ? {} : Object.fromEntries(present) };
  const [variable, value] = apiKey
    ? [variables.find(isSecretVariable) ?? 'API_KEY', apiKey]
    : (present[0] ?? []);
  if (variable && value && (apiKey || needsOnlyKey)) {
    const isToken = variable === 'ANTHROPIC_AUTH_TOKEN';
    found.key = toKey(variable, value, (!isToken && header) || 'authorization');
  }
  return found;
}

export function missingCredentials(
  target: string,
  variables: readonly string[],
): OpenCodeStdioAuthError {
  return new OpenCodeStdioAuthError({
    message:
      `No credentials were found for ${target}. Set one of ${[...new Set(variables)].join(', ')} on the host, ` +
      'or configure a provider under `openCodeConfig.provider`.',
  });
}

function toKey(variable: string, given: string, header: string): Key {
  // A key from a file or a Windows `.env` often ends with a line break.
  const value = given.trim();
  if (/^[ -~]+$/.test(value)) return { variable, value, header };
  throw new OpenCodeStdioAuthError({
    message: `${variable} holds a line break or another character that no key has. Set it again.`,
  });
}

export function authHeader({ header }: Key, value: string): Record<string, string> {
  return { [header]: header === 'authorization' ? `Bearer ${value}` : value };
}

/** The values among variables or headers whose names say that they are secret. */
export function secretsIn(values: Record<string, string>): string[] {
  return Object.entries(values)
    .filter(
      ([name]) => isSecretVariable(name.toUpperCase()) || /authorization|password/i.test(name),
    )
    .map(([, value]) => value.replace(/^Bearer /i, ''));
}
