import * as v from 'valibot';
import { hostFrameSchema, type HostFrame } from '../../opencode-stdio-bridge-protocol.ts';
import { PIECE_LENGTH } from '../../wire/line.ts';
import {
  OpenCodeStdioLimitError,
  OpenCodeStdioSettingsError,
} from '../../opencode-stdio-errors.ts';
import { messageOf } from '../../protocol/failure.ts';
import { toBoundedJson, WireLimitError } from '../../wire/limits.ts';

/** JSON for the wire, or a typed error that says why `what` cannot be sent. */
export function serialize(value: unknown, what: string): string {
  try {
    return toBoundedJson(value, what);
  } catch (cause) {
    if (cause instanceof WireLimitError)
      throw new OpenCodeStdioLimitError({ message: cause.message });
    const message = `${what} cannot be sent as JSON: ${messageOf(cause)}`;
    throw new OpenCodeStdioSettingsError({ message, cause });
  }
}

/** The daemon drops a connection that brings an invalid frame, so none may leave. */
export function serializeFrame(frame: HostFrame, what: string): string {
  const json = serialize(frame, what);
  // JSON loses values such as `NaN`, so the check is on the parsed text, unless that is too long to parse again.
  const result = v.safeParse(
    hostFrameSchema,
    json.length > PIECE_LENGTH ? frame : JSON.parse(json),
  );
  if (result.success) return json;
  // The message leaves out the value, which could be a secret.
  const [issue] = result.issues;
  throw new OpenCodeStdioSettingsError({
    message: `${what} is invalid at \`${v.getDotPath(issue) ?? ''}\`, which must be ${issue.expected ?? 'of another form'}.`,
  });
}
