/** The server could not be reached, as opposed to having refused. */
export class OfflineError extends Error {}

export const reach: typeof fetch = (url, init) =>
  fetch(url, init).catch((cause: unknown) => {
    throw new OfflineError('The server cannot be reached. Try again when it is back.', { cause });
  });

export async function fetchJson<Result>(url: string, init?: RequestInit): Promise<Result> {
  const response = await reach(url, init);
  if (response.ok) return (await response.json()) as Result;
  throw new Error(
    (await response.text()) || `The server answered ${response.status}. See its log.`,
  );
}
