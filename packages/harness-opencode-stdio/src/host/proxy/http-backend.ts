// The one place where a request from the sandbox meets the host's network and credentials.
import type { Route } from '../routing/route.ts';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { redact } from '../../protocol/failure.ts';
import { refusal, type ModelBackend, type ModelResponse } from './backend.ts';
import { authHeader, secretsIn } from '../../opencode-stdio-auth.ts';
import { hostFetch } from './host-fetch.ts';

/** What may follow a provider's base URL: the generation APIs of Anthropic, OpenAI, Google and the Gateway. */
const MODEL_ENDPOINT =
  /^(\/v1)?\/(messages|responses|chat\/completions|models\/[\w.-]+:(streamG|g)enerateContent|v3\/ai\/language-model)$/;

/** The sandbox chooses no other header, so it cannot pick an account, a host or a route. */
const REQUEST_HEADERS =
  /^(accept|content-type|user-agent|anthropic-(version|beta)|openai-beta|x-session-(id|affinity)|ai-(language-model-.*|gateway-(protocol-version|auth-method)))$/;

const RESPONSE_HEADERS =
  /^(content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id|(x|anthropic)-ratelimit-.*)$/;

/** With no routes, the host refuses whatever a sandbox asks of it. */
export function createHttpBackend(routes: Route[]): ModelBackend {
  return {
    timeoutsOf: provider => routes.find(({ id }) => id === provider)?.config.options ?? {},
    respond: (request, signal) => fetchModel(request, routes, signal),
  };
}

async function fetchModel(
  request: FrameOf<'model-request'>,
  routes: Route[],
  signal: AbortSignal,
): Promise<ModelResponse> {
  const route = routes.find(({ id }) => id === request.provider);
  const base = route?.baseUrl?.replace(/\/+$/, '');
  const endpoint = base && request.url.startsWith(base) ? request.url.slice(base.length) : '';
  if (!route || request.method !== 'POST' || !isModelEndpoint(endpoint, route)) {
    return refusal(
      'it forwards only POST requests to the model endpoints of the configured provider',
    );
  }

  const { key } = route;
  const headers = new Headers(pick(Object.entries(request.headers), REQUEST_HEADERS));
  const own = { ...route.headers, ...(key && authHeader(key, key.value)) };
  for (const [name, value] of Object.entries(own)) headers.set(name, value);
  const response = await hostFetch(request.url, {
    method: 'POST',
    headers: [...headers],
    body: request.body,
    redirect: 'manual',
    signal,
  });

  const { status } = response;
  if (status >= 300 && status < 400) {
    await response.body?.cancel();
    return refusal(
      'the provider answered with a redirect, which it does not follow; set the final address as the base URL',
    );
  }
  const head = { status, headers: pick([...response.headers], RESPONSE_HEADERS) };
  if (response.ok) return { ...head, body: response.body ?? [] };
  // Some providers quote the key that they reject.
  const secrets = [...secretsIn(route.headers), ...(key ? [key.value] : [])];
  return { ...head, body: [Buffer.from(redact(await response.text(), secrets))] };
}

/** The query may hold only what the route's own config has, and Google's choice of streaming. */
function isModelEndpoint(endpoint: string, { config }: Route): boolean {
  const [path = '', ...query] = endpoint.split('?');
  const allowed = new URLSearchParams({ alt: 'sse', ...(config.options?.queryParams as object) });
  const given = [...new URLSearchParams(query.join('?'))];
  return MODEL_ENDPOINT.test(path) && given.every(([name, value]) => allowed.has(name, value));
}

function pick(headers: [string, string][], allowed: RegExp): Record<string, string> {
  return Object.fromEntries(headers.filter(([name]) => allowed.test(name)));
}
