import type { ProviderAccess } from '../../protocol/turn-setup.ts';
import { signAgain, type AwsCredentialProvider } from './aws.ts';
import type { DaemonRpc } from './daemon-rpc.ts';
import { fetchThroughHost } from './fetch-through-host.ts';
import { repairRequest } from './request-repair.ts';

/** The provider's SDK gets this in place of a key, since OpenCode's API reveals a provider's options. */
export const KEY_PLACEHOLDER = 'opencode-stdio-key';

export type Fetch = (input: string | URL | Request, init?: RequestInit) => Promise<Response>;

/** The `fetch` for every model request to one provider. */
export function createModelFetch(
  providerId: string,
  connection: DaemonRpc,
  awsCredentials: AwsCredentialProvider,
): Fetch {
  return async (input, original = {}) => {
    const profile = connection.profile();
    const url = input instanceof Request ? input.url : String(input);
    const init = { ...original };
    const access = profile.providers.find(({ id }) => id === providerId);
    if (typeof init.body === 'string') {
      // For OpenAI's models, OpenCode strips keywords from the tools' schemas that the API accepts.
      const strippedTools = url.endsWith('/responses') || access?.hostModels ? profile.tools : [];
      const modelId = access?.hostModels && new URL(url).pathname;
      init.body = repairRequest(init.body, { strippedTools, wireIds: access?.wireIds, modelId });
      if (init.body !== original.body) init.headers = await signAgain(url, init, awsCredentials);
    }
    if (profile.modelTransport === 'host') {
      return fetchThroughHost(connection.daemon, { providerId, url, init });
    }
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
