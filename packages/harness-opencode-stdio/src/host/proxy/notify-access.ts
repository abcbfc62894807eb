import type { Settings } from '../../opencode-stdio-settings.ts';
import type { NotifyTarget } from '../../protocol/notify.ts';

/** Marks the daemon's notifications, so that no other request to that address is given the headers. */
const MARK_HEADER = 'x-opencode-stdio-notify';

export interface NotifyAccess {
  /** What the daemon is given. */
  target: NotifyTarget;
  /** What the sandbox's network is given, if it can add the headers on the way out. */
  rule?: {
    matchUrl: string;
    matchHeaders: Record<string, string>;
    transformHeaders: Record<string, string>;
  };
}

/** `mark` is given where the sandbox can broker. */
export function grantNotify(
  { url, headers }: NonNullable<Settings['notify']>,
  { sessionId, mark }: { sessionId: string; mark: string | undefined },
): NotifyAccess {
  if (mark === undefined) return { target: { url, headers, sessionId } };
  const matchHeaders = { [MARK_HEADER]: mark };
  return {
    target: { url, headers: matchHeaders, sessionId },
    rule: { matchUrl: url, matchHeaders, transformHeaders: headers },
  };
}
