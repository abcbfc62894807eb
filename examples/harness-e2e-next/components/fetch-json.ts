export async function fetchJson<Result>(url: string, init?: RequestInit): Promise<Result> {
  const response = await fetch(url, init);
  if (response.ok) return (await response.json()) as Result;
  throw new Error(
    (await response.text()) || `The server answered ${response.status}. See its log.`,
  );
}
