/** Like `fetch`, but it fails with a text for the user unless the server has agreed. */
export const request: typeof fetch = async (url, init) => {
  const response = await fetch(url, init).catch((cause: unknown) => {
    throw init?.signal?.aborted ? cause : new Error('The server cannot be reached.', { cause });
  });
  if (response.ok) return response;
  throw new Error(
    (await response.text()) || `The server answered ${response.status}. See its log.`,
  );
};

export function post(url: string, body: unknown): Promise<Response> {
  const headers = { 'content-type': 'application/json' };
  return request(url, { method: 'POST', headers, body: JSON.stringify(body) });
}

export async function jsonOf<Result>(response: Promise<Response>): Promise<Result> {
  return (await (await response).json()) as Result;
}
