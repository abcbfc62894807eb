import type { ProviderAccess, TurnSetup } from '../../protocol/turn-setup.ts';
import type { DaemonRpc } from './daemon-rpc.ts';
import { fetchThroughHost } from './fetch-through-host.ts';

/** What the provider's SDK is given for a key. OpenCode's own API would reveal a real one. */
export const KEY_PLACEHOLDER = 'opencode-stdio-key';

type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** The `fetch` for every model request to one provider. */
export function createModelFetch(providerId: string, connection: DaemonRpc): Fetch {
  return (input, original = {}) => {
    const profile = connection.profile();
    const url = input instanceof Request ? input.url : String(input);
    const init = { ...original };
    if (typeof init.body === 'string' && url.endsWith('/responses') && profile.tools.length > 0) {
      init.body = restoreToolSchemas(init.body, profile.tools);
    }
    if (profile.modelTransport === 'host') {
      return fetchThroughHost(connection.daemon, { providerId, url, init });
    }
    const access = profile.providers.find(({ id }) => id === providerId);
    return fetch(input, { ...init, headers: withKey(new Headers(init.headers), access) });
  };
}

function withKey(headers: Headers, access: ProviderAccess | undefined): Headers {
  const key = access?.key;
  if (key === undefined) return headers;
  const result = new Headers();
  for (const [name, value] of headers) {
    if (!value.includes(KEY_PLACEHOLDER)) result.set(name, value);
    else if (access?.bearer) result.set('authorization', `Bearer ${key}`);
    else result.set(name, value.split(KEY_PLACEHOLDER).join(key));
  }
  return result;
}

/** For OpenAI, OpenCode strips keywords such as `minimum` and `pattern`, which the API accepts. */
function restoreToolSchemas(body: string, hostTools: TurnSetup['tools']): string {
  const request = JSON.parse(body) as { tools?: { name?: string; parameters?: unknown }[] };
  const schemas = new Map(hostTools.map(({ name, schema }) => [name, schema]));
  for (const tool of request.tools ?? []) {
    tool.parameters = schemas.get(tool.name ?? '') ?? tool.parameters;
  }
  return JSON.stringify(request);
}
