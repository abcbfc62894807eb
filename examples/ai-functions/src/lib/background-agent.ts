import { randomUUID } from 'node:crypto';
import type { HarnessAgent, HarnessAgentSession } from '@ai-sdk/harness/agent';
import { readChanges, readStatus, rejoinSession, watchTurn } from '@ai-sdk/harness-opencode-stdio';
import type { SessionStatus, SessionTarget } from '@ai-sdk/harness-opencode-stdio';
import type { LocalSandboxProvider } from '@ai-sdk/sandbox-local';
import type { UIMessageChunk } from 'ai';

export interface App {
  agent: HarnessAgent;
  sandbox: LocalSandboxProvider;
}

/** 1. Starts a task and returns at once, with the task's id. */
export async function start({ agent }: App, prompt: string): Promise<string> {
  const session = await agent.createSession({ sessionId: randomUUID() });
  await leave(session, agent.stream({ session, prompt }));
  return session.sessionId;
}

/** 2. Takes the body of a notification, and gives what to tell a person. */
export async function onNotification(
  app: App,
  { sessionId }: { sessionId: string },
): Promise<SessionStatus & { patch?: string }> {
  await saveOrRestore(app, sessionId);
  const target = await look(app, sessionId);
  const status = await readStatus(target);
  return status.state === 'idle' ? { ...status, patch: (await readChanges(target)).patch } : status;
}

/** 3. Gives the task's status, and its turn as a stream for a page. */
export async function show(
  app: App,
  sessionId: string,
): Promise<{ status: SessionStatus; stream: ReadableStream<UIMessageChunk> }> {
  const target = await look(app, sessionId);
  return { status: await readStatus(target), stream: watchTurn({ ...target, endAtPause: true }) };
}

/** 4. Answers an approval, with its id from the status, and returns at once. */
export async function answer(
  { agent }: App,
  sessionId: string,
  response: { approvalId: string; approved: boolean; reason?: string },
): Promise<void> {
  const session = await rejoinSession({ agent, sessionId, replayFinished: false });
  const toolApprovalContinuations = [{ type: 'tool-approval-response' as const, ...response }];
  await leave(session, agent.continueStream({ session, toolApprovalContinuations }));
}

/** Detaching waits until the session has what was sent. An error up to then is in the stream. */
async function leave(
  session: HarnessAgentSession,
  sending: ReturnType<HarnessAgent['stream']>,
): Promise<void> {
  const result = await sending.finally(() => session.detach());
  for await (const part of result.fullStream) if (part.type === 'error') throw part.error;
}

/** Rejoining restores a session whose sandbox is gone, and detaching saves it to the store. */
async function saveOrRestore({ agent }: App, sessionId: string): Promise<void> {
  await (await rejoinSession({ agent, sessionId, replayFinished: false })).detach();
}

async function look(app: App, sessionId: string): Promise<SessionTarget> {
  const sandboxSession = await app.sandbox.resumeSession({ sessionId }).catch(async () => {
    await saveOrRestore(app, sessionId);
    return app.sandbox.resumeSession({ sessionId });
  });
  return { sandboxSession, sessionId };
}
