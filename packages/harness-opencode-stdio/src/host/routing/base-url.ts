import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { Environment } from '../../opencode-stdio-auth.ts';
import { PROVIDERS } from './catalogue.ts';

/** The address that the user has given a provider, in the form that its SDK needs. */
export function chooseBaseUrl(
  id: string,
  configured: string | undefined,
  env: Environment,
): string | undefined {
  const source = `openCodeConfig.provider.${id}.options.baseURL`;
  if (id === 'anthropic' || id === 'openai') {
    const variable = `${id.toUpperCase()}_BASE_URL`;
    const url = configured ?? env[variable];
    return url ? withVersion(url, configured ? source : variable) : undefined;
  }
  if (configured === undefined) return undefined;
  // Other APIs have paths of their own, so `/v1` is added only to a custom provider's bare host.
  const isBare = parseUrl(configured, source).pathname === '/' && !PROVIDERS.get(id);
  return isBare ? withVersion(configured, source) : configured.replace(/\/+$/, '');
}

export function withVersion(url: string, source: string): string {
  const { pathname } = parseUrl(url, source);
  // In a proxy's path such as `/v1/account/gateway/anthropic`, the version is the proxy's own.
  const hasVersion = /\/v\d[a-z\d]*(\/|$)/.test(pathname) && !/\/anthropic\/*$/.test(pathname);
  return `${url.trim().replace(/\/+$/, '')}${hasVersion ? '' : '/v1'}`;
}

function parseUrl(url: string, source: string): URL {
  if (/^\s*https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url);
  throw new OpenCodeStdioSettingsError({
    message: `${source} must be a URL that starts with https:// or http://.`,
  });
}
