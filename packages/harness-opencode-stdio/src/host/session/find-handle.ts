import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import {
  OpenCodeStdioSettingsError,
  OpenCodeStdioStateError,
} from '../../opencode-stdio-errors.ts';
import type { SessionHandle } from './session-handle.ts';

/** The framework has no public way to an adapter's session. It clears this field when a session ends. */
export function findHandle(session: HarnessAgentSession | undefined): SessionHandle {
  if (!session) {
    throw new OpenCodeStdioSettingsError({
      message: 'This call needs an open `session`. `rejoinSession` opens one by its id.',
    });
  }
  const { underlyingSession: handle } = session as unknown as {
    underlyingSession?: Partial<SessionHandle>;
  };
  // Not `instanceof`, since a bundler may have made several copies of this package.
  if (handle?.findUnseenTurn) return handle as SessionHandle;
  throw new OpenCodeStdioStateError({
    message: handle
      ? "This session is another adapter's. Pass one whose `harness` is `createOpenCodeStdio`'s."
      : 'This session has been detached, stopped or destroyed. Resume it first, with `rejoinSession`.',
  });
}
