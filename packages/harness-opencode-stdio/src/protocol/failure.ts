import * as v from 'valibot';

/** An error on its way from the bridge to the host, where `kind` picks its class. */
export const failureSchema = v.object({
  kind: v.picklist([
    'aborted',
    'conflict',
    'limit',
    'model',
    'output',
    'runtime',
    'settings',
    'startup',
    'state',
    'superseded',
    'unknown-model',
    'unsupported',
  ]),
  message: v.string(),
  statusCode: v.optional(v.number()),
  responseBody: v.optional(v.string()),
  /** Those of a conflict. */
  files: v.optional(v.array(v.string())),
});

export type Failure = v.InferOutput<typeof failureSchema>;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Shorter values are placeholders such as `none`, and hiding them would garble ordinary text. */
export const MIN_SECRET_LENGTH = 8;

export const REDACTED = '[redacted]';

export function redact(text: string, secrets: Iterable<string>): string {
  let result = text;
  for (const secret of secrets) {
    if (secret.length >= MIN_SECRET_LENGTH) result = result.replaceAll(secret, REDACTED);
  }
  return result;
}
