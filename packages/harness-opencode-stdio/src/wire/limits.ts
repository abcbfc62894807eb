/** The most one frame may hold, as UTF-8 JSON. */
export const MAX_FRAME_BYTES: number = 128 * 1024 * 1024;

/** Far below the depth at which `JSON.stringify` and the framework's own recursion overflow. */
export const MAX_NESTING = 200;

export class WireLimitError extends Error {}

/** Serialises a value for the wire, or throws a `WireLimitError` that names `what` broke which limit. */
export function toBoundedJson(value: unknown, what: string): string {
  assertNesting(value, what);
  const json = JSON.stringify(value);
  assertSize(Buffer.byteLength(json), what);
  return json;
}

export function assertNesting(value: unknown, what: string): void {
  if (!exceedsNesting(value)) return;
  throw new WireLimitError(
    `${what} is circular or nested more than ${MAX_NESTING} levels deep. Flatten it.`,
  );
}

export function assertSize(bytes: number, what: string): void {
  if (bytes <= MAX_FRAME_BYTES) return;
  throw new WireLimitError(
    `${what} is ${bytes} bytes, over the limit of ${MAX_FRAME_BYTES / 2 ** 20} MiB. ` +
      'Write the data to a file in the sandbox and pass its path.',
  );
}

export function exceedsNesting(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return false;
  // Class instances that serialise themselves may be circular inside and still be plain JSON.
  if ('toJSON' in value && typeof value.toJSON === 'function') return false;
  return depth >= MAX_NESTING || Object.values(value).some(item => exceedsNesting(item, depth + 1));
}
