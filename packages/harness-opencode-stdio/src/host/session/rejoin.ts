import { randomUUID } from 'node:crypto';
import type { HarnessV1ResumeSessionState } from '@ai-sdk/harness';
import type { HarnessAgent, HarnessAgentSession } from '@ai-sdk/harness/agent';
import { findHandle } from './find-handle.ts';
import { STATE_VERSION, toLifecycleState } from './lifecycle-state.ts';
import { isMissingSandbox } from './missing-sandbox.ts';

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
  const adopting = toLifecycleState({
    version: STATE_VERSION,
    conversation: randomUUID(),
    adopts: true,
  });

  const session = await open(options.resumeFrom ?? adopting).catch(async (error: unknown) => {
    if (options.resumeFrom || options.sandboxSession || !isMissingSandbox(error)) throw error;
    const created = await open(undefined);
    if (findHandle(created).wasUnused) return created;
    // Another caller has created the sandbox meanwhile, and has begun the conversation to take up.
    await created.detach();
    return open(adopting);
  });
  const unseen = findHandle(session).findUnseenTurn({ replayFinished });
  if (!unseen) return session;
  // The framework learns of an unfinished turn only from the state that it opens a session with.
  await session.detach();
  return open(unseen);
}
