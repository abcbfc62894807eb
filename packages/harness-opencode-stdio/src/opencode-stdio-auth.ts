// Reads the host's credentials. Which provider needs them is decided in `host/routing`.
import { getContext } from '@vercel/oidc';
import { OpenCodeStdioAuthError, OpenCodeStdioSettingsError } from './opencode-stdio-errors.ts';
import type { Settings } from './opencode-stdio-settings.ts';

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Key {
  /** The variable that the key came from, or that would hold it if the config did not. */
  variable: string;
  value: string;
  /** The key is a token that goes into `Authorization`, whatever header the provider's SDK would use. */
  isBearer: boolean;
}

export const GATEWAY_VARIABLES: readonly string[] = ['AI_GATEWAY_API_KEY', 'VERCEL_OIDC_TOKEN'];

export const isSecretVariable = (name: string): boolean => /KEY|TOKEN|SECRET|_PAT$/.test(name);

/** A deployed Vercel Function has its OIDC token in the request, and not in the environment. */
export function readEnvironment({ auth }: Settings): { env: Environment; requestToken?: string } {
  if (typeof auth === 'object') return { env: auth };
  return { env: process.env, requestToken: getContext().headers?.['x-vercel-oidc-token'] };
}

/**
 * Expands OpenCode's `{env:NAME}` from the host's environment. It is for the parts of the config that
 * may hold secrets: those bypass OpenCode's config files, where OpenCode would expand them itself.
 */
export function expandVariables<Value>(value: Value, env: Environment): Value {
  const lookUp = (_match: string, name: string): string => {
    if (env[name] !== undefined) return env[name];
    throw new OpenCodeStdioSettingsError({
      message: `The settings refer to {env:${name}}, which is not set. Set it on the host, or in the \`auth\` record.`,
    });
  };
  if (value === undefined) return value;
  return JSON.parse(JSON.stringify(value), (_key, item: unknown) =>
    typeof item === 'string' ? item.replace(/\{env:([^}]+)\}/g, lookUp) : item,
  ) as Value;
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

export function toKey(variable: string, given: string, isBearer: boolean): Key {
  // A key from a file or a Windows `.env` often ends with a line break.
  const value = given.trim();
  if (/^[ -~]+$/.test(value)) return { variable, value, isBearer };
  throw new OpenCodeStdioAuthError({
    message: `${variable} holds a line break or another character that no key has. Set it again.`,
  });
}

export function authHeader(header: string, value: string): Record<string, string> {
  return { [header]: header === 'authorization' ? `Bearer ${value}` : value };
}

/** Of variables or headers, the values whose names say that they are secret, and any URL's login. */
export function secretsIn(values: Record<string, string>): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    if (/cookie/i.test(name)) return value.split(/;\s*/);
    if (isSecretVariable(name.toUpperCase()) || /authorization|passw|_(pass|pwd)$/i.test(name))
      return value.replace(/^Bearer /i, '');
    // The user's name goes with it, since a password such as `postgres` is also an ordinary word.
    return value.match(/(?<=:\/\/)[^\s/@:]*:[^\s/@]+(?=@)/g) ?? [];
  });
}
