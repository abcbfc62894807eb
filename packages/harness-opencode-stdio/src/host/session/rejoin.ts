import { randomUUID } from 'node:crypto';
import type { HarnessV1ResumeSessionState } from '@ai-sdk/harness';
import type { HarnessAgent, HarnessAgentSession } from '@ai-sdk/harness/agent';
import { OpenCodeStdioError } from '../../opencode-stdio-errors.ts';
import { findHandle } from './find-handle.ts';
import { toLifecycleState } from './lifecycle-state.ts';

type SessionOptions = NonNullable<Parameters<HarnessAgent['createSession']>[0]>;

export interface RejoinOptions extends Pick<
  SessionOptions,
  'resumeFrom' | 'sandboxSession' | 'abortSignal'
> {
  agent: {
    createSession(
      options: Pick<SessionOptions, 'sessionId' | 'resumeFrom' | 'sandboxSession' | 'abortSignal'>,
    ): Promise<HarnessAgentSession>;
  };
  sessionId: string;
  /** `false` rejoins only a turn that is still running, for an app that reads the rest from the history. */
  replayFinished?: boolean;
}

/**
 * Opens a session as `createSession` does, and finds a turn that `resumeFrom` knows nothing of because
 * its host was killed before it saved. That turn is then unfinished, and continues from its start.
 * With no `resumeFrom` it takes up whatever conversation the sandbox has under this id, or a new one.
 */
export async function rejoinSession({
  agent,
  replayFinished = true,
  ...options
}: RejoinOptions): Promise<HarnessAgentSession> {
  const open = (
    resumeFrom: HarnessV1ResumeSessionState | undefined,
  ): Promise<HarnessAgentSession> => agent.createSession({ ...options, resumeFrom });
  const adopting = toLifecycleState({ version: 2, conversation: randomUUID(), adopts: true });

  const session = await open(options.resumeFrom ?? adopting).catch(async (error: unknown) => {
    // Providers have no common error for a sandbox that does not exist yet.
    const mayBeNew =
      !options.resumeFrom && !options.sandboxSession && !OpenCodeStdioError.isInstance(error);
    if (!mayBeNew) throw error;
    await (await open(undefined)).detach();
    return open(adopting);
  });
  try {
    const unseen = await findHandle(session).findUnseenTurn({ replayFinished });
    if (!unseen) return session;
    await session.detach();
    return await open(unseen);
  } catch (error) {
    // It may have been detached just above.
    await Promise.allSettled([session.detach()]);
    throw error;
  }
}
