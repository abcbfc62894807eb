import type { Dispatcher, RequestInit, Response } from 'undici';

/** A proxy cannot reach a model server on this machine, so loopback bypasses it, as in browsers. */
const NEVER_PROXIED = 'localhost,127.0.0.1,[::1]';

let current: { key: string; dispatcher: Dispatcher } | undefined;

/** Unlike Node's own `fetch`, it honours the proxy variables and has no time limits of its own. */
export async function hostFetch(url: string, init: RequestInit): Promise<Response> {
  // undici is loaded on first use, since many hosts never make a request.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const { env } = process;
  const excepted = env.no_proxy ?? env.NO_PROXY ?? '';
  const proxies = {
    httpProxy: env.http_proxy ?? env.HTTP_PROXY,
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY,
    noProxy: excepted.trim() === '*' ? '*' : `${excepted},${NEVER_PROXIED}`,
  };
  const key = JSON.stringify(proxies);
  if (current?.key !== key) {
    const dispatcher = new EnvHttpProxyAgent({ ...proxies, headersTimeout: 0, bodyTimeout: 0 });
    current = { key, dispatcher };
  }
  return fetch(url, { ...init, dispatcher: current.dispatcher });
}
