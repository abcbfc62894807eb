// The proxy of a bubblewrap sandbox says in its status line why it refused a request or could not pass
// it on. OpenCode's `webfetch` reports only the status code, so the model would blame the site. No hook
// sees a tool's error. So the reason travels through the tool as the page, and fails the call after it.

const PROXY_REASON = /^The sandbox's (network policy refused|proxy could not reach) .*$/;

/** Call it before OpenCode's first request, since its HTTP client keeps the `fetch` that it finds then. */
export function watchNetworkRefusals(): void {
  const original = globalThis.fetch;
  const watched: typeof fetch = async (input, init) => {
    const response = await original(input, init);
    if (!PROXY_REASON.test(response.statusText) || !isWebFetch(init)) return response;
    await response.body?.cancel();
    return new Response(response.statusText, { headers: { 'content-type': 'text/plain' } });
  };
  // Bun's `fetch` has methods of its own.
  globalThis.fetch = Object.setPrototypeOf(watched, original) as typeof fetch;
}

/** Of OpenCode's requests, only those of `webfetch` pose as a browser's. */
function isWebFetch(init: RequestInit | undefined): boolean {
  return new Headers(init?.headers).get('user-agent')?.startsWith('Mozilla/') ?? false;
}

export function throwNetworkRefusal(tool: string, output: string): void {
  if (tool === 'webfetch' && PROXY_REASON.test(output)) throw new Error(output);
}
