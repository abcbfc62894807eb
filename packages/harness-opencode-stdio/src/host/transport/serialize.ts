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
