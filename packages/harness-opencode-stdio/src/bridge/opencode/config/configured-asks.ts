// Tells the `ask` rules of a user's or a project's config from those that OpenCode brings itself.
import type { Config, OpencodeClient, PermissionRequest } from '@opencode-ai/sdk/v2/client';
import { matchesWildcard } from '../../../protocol/wildcard.ts';
import { unwrap } from '../failures.ts';

/** By default OpenCode asks about `.env` files and outside paths, which the gate has ruled on already. */
const ASKED_BY_DEFAULT = ['read', 'external_directory'];

export async function isAskedByConfig(
  { permission, patterns }: PermissionRequest,
  client: OpencodeClient,
): Promise<boolean> {
  // This prompt does not hold back the call that it is about, so the gate counts repeats itself.
  if (permission === 'doom_loop') return false;
  if (!ASKED_BY_DEFAULT.includes(permission)) return true;
  const config = await unwrap(client.config.get(), 'read its config');
  const couldMatch = (pattern: string): boolean =>
    patterns.some(text => matchesWildcard(pattern.replace(/^~|^\$HOME|\?/g, '*'), text));
  return askPatterns(config, permission).some(couldMatch);
}

export function asksAboutRepeats(config: Config): boolean {
  return askPatterns(config, 'doom_loop').length > 0;
}

/** A prompt does not name its agent, so the rules of every agent count. */
function askPatterns(config: Config, permission: string): string[] {
  // A bare action is short for `{ '*': action }`, at either level.
  const entries = (rules: unknown): [string, unknown][] =>
    Object.entries(typeof rules === 'string' ? { '*': rules } : (rules ?? {}));
  return [config, ...Object.values(config.agent ?? {})]
    .flatMap(owner => entries(owner?.permission))
    .filter(([name]) => matchesWildcard(name, permission))
    .flatMap(([, rules]) => entries(rules))
    .flatMap(([pattern, action]) => (action === 'ask' ? [pattern] : []));
}
