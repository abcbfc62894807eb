// The one place where a request from the sandbox meets the host's network and credentials.
import { isFilledInSandbox, type Route } from '../routing/route.ts';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { redact } from '../../protocol/failure.ts';
import { refusal, type ModelBackend, type ModelResponse } from './backend.ts';
import { authHeader, secretsIn } from '../../opencode-stdio-auth.ts';
import { hostFetch } from './host-fetch.ts';

/** What may follow a provider's base URL: the generation APIs of the packages that are built into OpenCode. */
const MODEL_ENDPOINT =
  /^\/((v1\/|openai\/)?(messages|responses|chat(\/completions)?)|models\/[\w.-]+:(streamG|g)enerateContent|model\/\w[\w.%-]*\/converse-stream|language-model)$/;

/** The headers that the sandbox may choose freely. With others it could pick an account, a host or a route. */
const REQUEST_HEADERS =
  /^(accept|content-type|user-agent|anthropic-(version|beta)|openai-beta|x-session-(id|affinity)|x-opencode-(session|request|project|client)|ai-(language-model-.*|gateway-(protocol-version|auth-method)))$/;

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
  const endpoints = route?.endpoints.filter(({ baseUrl }) =>
    isModelUrl(request.url, baseUrl, route),
  );
  // Two of a provider's APIs may share an address, and differ only in the header for the key.
  const endpoint =
    endpoints?.find(({ keyHeader }) => keyHeader in request.headers) ?? endpoints?.[0];
  if (!route || !endpoint || request.method !== 'POST') {
    return refusal(
      "it forwards only POST requests to the model endpoints of the configured provider. For another API, pass the model as `languageModel`, or use `modelTransport: 'sandbox'`",
    );
  }

  const { key } = route;
  const headers = new Headers(
    Object.entries(request.headers).filter(
      ([name, value]) => REQUEST_HEADERS.test(name) || isConfiguredHeader(name, value, route),
    ),
  );
  const own = { ...route.headers, ...(key && authHeader(endpoint.keyHeader, key.value)) };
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
  const passedBack = [...response.headers].filter(([name]) => RESPONSE_HEADERS.test(name));
  const head = { status, headers: Object.fromEntries(passedBack) };
  if (response.ok) return { ...head, body: response.body ?? [] };
  // Some providers quote the key that they reject.
  const secrets = [...secretsIn(route.headers), ...(key ? [key.value] : [])];
  return { ...head, body: [Buffer.from(redact(await response.text(), secrets))] };
}

/** The query may hold only what the route's own config has, and Google's choice of streaming. */
function isModelUrl(url: string, baseUrl: string | undefined, { config }: Route): boolean {
  if (!baseUrl || !url.startsWith(baseUrl)) return false;
  const [path = '', ...query] = url.slice(baseUrl.length).split('?');
  const allowed = new URLSearchParams({ alt: 'sse', ...(config.options?.queryParams as object) });
  const given = [...new URLSearchParams(query.join('?'))];
  return MODEL_ENDPOINT.test(path) && given.every(([name, value]) => allowed.has(name, value));
}

/** Whether the user's config gives one of the route's models this header. */
function isConfiguredHeader(name: string, value: string, route: Route): boolean {
  // A model at the Gateway has its entry in the route's own config.
  const models = [route.configuredModels, route.config.models as Route['configuredModels']];
  return models
    .flatMap(entries => Object.values(entries ?? {}))
    .flatMap(model => Object.entries(model?.headers ?? {}))
    .some(
      ([allowedName, allowed]) =>
        allowedName.toLowerCase() === name && (allowed === value || isFilledInSandbox(allowed)),
    );
}
