import type { Environment } from '../../opencode-stdio-auth.ts';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';

/**
 * Expands OpenCode's `{env:NAME}` from the host's environment, in the parts of the config that hold
 * secrets. Those reach OpenCode past its config files, where it would do this itself.
 */
export function expandVariables<Value>(value: Value, env: Environment): Value {
  return JSON.parse(JSON.stringify(value), (_key, item: unknown) =>
    typeof item === 'string'
      ? item.replace(/\{env:([^}]+)\}/g, (_match, name: string) => lookUp(name, env))
      : item,
  ) as Value;
}

function lookUp(name: string, env: Environment): string {
  const value = env[name];
  if (value !== undefined) return value;
  throw new OpenCodeStdioSettingsError({
    message: `The settings refer to {env:${name}}, which is not set. Set it on the host, or in the \`auth\` record.`,
  });
}
