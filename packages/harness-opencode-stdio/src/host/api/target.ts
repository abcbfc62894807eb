import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { resolveSandboxDefaultWorkingDirectory } from '@ai-sdk/harness/utils';
import { OpenCodeStdioSettingsError } from '../../opencode-stdio-errors.ts';
import type { Reply } from '../../protocol/history.ts';
import { systemClock } from '../../wire/clock.ts';
import { findHandle } from '../session/find-handle.ts';
import { expectReply, type ReplyOf } from '../transport/expect-reply.ts';
import { askAsObserver, type ObserverOptions } from '../transport/observer.ts';
import type { Request } from '../transport/outbox.ts';
import { locateState, type Sandbox } from '../transport/sandbox.ts';

const RECONNECT_TIMEOUT_MS = 60_000;

/** A session that this process has open, or any session of a sandbox, looked at from outside. */
export type SessionTarget =
  | { session: HarnessAgentSession }
  | { sandboxSession: Sandbox; sessionId: string; abortSignal?: AbortSignal };

export async function toObserver(target: SessionTarget): Promise<ObserverOptions> {
  if ('session' in target) return findHandle(target.session).observer;
  const { sandboxSession: sandbox, sessionId, abortSignal } = target;
  if (typeof sandbox?.spawn !== 'function' || typeof sessionId !== 'string') {
    throw new OpenCodeStdioSettingsError({
      message:
        "Pass `session`, or both `sandboxSession` and `sessionId`. A provider's `resumeSession({ sessionId })` gives the sandbox.",
    });
  }
  const rootDir = await resolveSandboxDefaultWorkingDirectory({
    sandboxSession: sandbox,
    abortSignal,
  });
  const stateDir = locateState(rootDir, sessionId);
  return { sandbox, stateDir, clock: systemClock, reconnectTimeoutMs: RECONNECT_TIMEOUT_MS };
}

/** Sends a command over the session's own connection if it has one, and otherwise as an observer. */
export async function send(target: SessionTarget, command: Request): Promise<Reply | undefined> {
  if ('session' in target) return findHandle(target.session).request(command);
  return askAsObserver(await toObserver(target), command, target.abortSignal);
}

export async function ask<Type extends Reply['type']>(
  target: SessionTarget,
  command: Request,
  type: Type,
): Promise<ReplyOf<Type>> {
  return expectReply(command, await send(target, command), type);
}
