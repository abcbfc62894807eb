// The two ways to a chat's session: looking at it from outside, and attaching for one command.
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import {
  OpenCodeStdioStateError,
  readHistory,
  readStatus,
  rejoinSession,
  toUIMessages,
  type SessionStatus,
  type SessionTarget,
} from '@ai-sdk/harness-opencode-stdio';
import { messageOf } from '../shared/errors.ts';
import { endingOf, textOf, titleOf } from '../shared/messages.ts';
import type { ChatSummary, Message } from '../shared/protocol.ts';
import { createAgent, type Agent } from './agent.ts';
import { listChats, loadChat, saveChat, withLock, type Chat } from './chats.ts';
import { findSandbox, noteSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';
import type { Lock } from './storage/storage.ts';

export interface Sighting {
  target: SessionTarget;
  status: SessionStatus;
}

type Sending = ReturnType<Agent['stream']>;

export interface Attached {
  agent: Agent;
  session: HarnessAgentSession;
  status: SessionStatus;
  /** Changes to it are saved. */
  chat: Chat;
  /** Takes a prompt or an answer that is on its way, and leaves the turn to run on alone. */
  handOver: (sending: Sending) => Promise<void>;
}

/** Needs no lock and no database. Gives nothing where a host must first create, restore or upgrade the session. */
export async function look(sessionId: string): Promise<Sighting | undefined> {
  const sandboxSession = await findSandbox(readSettings(), sessionId);
  if (!sandboxSession) return undefined;
  const target = { sandboxSession, sessionId };
  try {
    return { target, status: await readStatus(target) };
  } catch (error) {
    if (OpenCodeStdioStateError.isInstance(error)) return undefined;
    throw error;
  }
}

export async function readMessages(target: SessionTarget, from = 0): Promise<Message[]> {
  return toUIMessages(await readHistory({ ...target, from })) as Message[];
}

export function needsHost({ state, waitingFor }: SessionStatus): boolean {
  return state === 'interrupted' || waitingFor.some(({ type }) => type === 'host');
}

export function summarize(
  status: SessionStatus,
): Pick<ChatSummary, 'turn' | 'revision' | 'costUsd' | 'context'> {
  const { state, turnId, waitingFor, total, context } = status;
  const turn = state === 'interrupted' || needsHost(status) ? 'running' : state;
  const revision = [turnId, turn, ...waitingFor.map(({ toolCallId }) => toolCallId)].join(' ');
  return { turn, revision, costUsd: total.costUsd, context };
}

/**
 * Attaches, which restores a lost sandbox from the store, and detaches, which saves to it. The entry is
 * marked as unsettled first, so that `refresh` puts it right if this server dies on the way.
 */
export async function attach<Result>(
  chat: Chat,
  lock: Lock,
  use: (attached: Attached) => Promise<Result>,
): Promise<Sighting & { result: Result }> {
  await saveChat(Object.assign(chat, { isSettled: false, error: undefined }), lock);
  await noteSandbox(readSettings(), chat.id);
  const agent = createAgent(chat);
  const session = await rejoinSession({ agent, sessionId: chat.id, replayFinished: false });
  let before: SessionStatus;
  let result: Result;
  let sent: Awaited<Sending> | undefined;
  const handOver: Attached['handOver'] = async sending => void (sent = await sending);
  try {
    before = await readStatus({ session });
    // Once a turn has begun, nothing would show that these messages are not the session's own.
    if (chat.unchecked && before.total.turns === 0)
      await saveChat(Object.assign(chat, { orphans: chat.unchecked }), lock);
    delete chat.unchecked;
    lock.assertHeld();
    result = await use({ agent, session, status: before, chat, handOver });
  } finally {
    await session.detach();
  }

  const sighting = await look(chat.id);
  if (!sighting) throw new Error("The chat's sandbox has just been deleted. Try again.");
  const hasMoved = summarize(sighting.status).revision !== summarize(before).revision;
  // Detaching has waited until the session had what was sent. If it was refused, the stream says why.
  for await (const part of sent?.fullStream ?? [])
    if (part.type === 'error' && !hasMoved) throw part.error;
  await updateEntry(chat, sighting);
  // A turn that has moved may have done so after it was saved, so `refresh` has to save it once more.
  await saveChat(Object.assign(chat, { isSettled: chat.turn !== 'running' && !hasMoved }), lock);
  return { ...sighting, result };
}

async function updateEntry(chat: Chat, { target, status }: Sighting): Promise<void> {
  const summary = summarize(status);
  // An entry from an earlier release has no revision, and keeps its time when it is only opened.
  if (!chat.updatedAt || (chat.revision && chat.revision !== summary.revision))
    chat.updatedAt = Date.now();
  Object.assign(chat, summary, { ending: undefined, error: undefined });
  if (summary.turn !== 'idle') return;
  const [prompt, reply] = await readMessages(target, Math.max(status.total.turns - 1, 0));
  chat.title ||= titleOf(textOf(prompt));
  const last = reply ?? chat.orphans?.at(-1);
  chat.ending = last ? endingOf(last.metadata) : 'Empty';
}

/** Brings the list and the store up to date, and redrives a turn whose processes are gone. */
export function refresh(id: string): Promise<void> {
  return withLock(id, async lock => {
    const chat = await loadChat(id);
    if (!chat) return;
    try {
      const sighting = await look(id);
      // A Stop that came while the database was down has changed even a settled chat.
      if (chat.isSettled && (!sighting || summarize(sighting.status).revision === chat.revision))
        return;
      if (sighting?.status.state === 'running' && !needsHost(sighting.status)) {
        await updateEntry(chat, sighting);
        return await saveChat(chat, lock);
      }
      await attach(chat, lock, redrive);
    } catch (error) {
      await saveChat({ ...chat, error: messageOf(error) }, lock);
      throw error;
    }
  });
}

export async function redrive({ agent, session, status, handOver }: Attached): Promise<void> {
  if (needsHost(status)) await handOver(agent.continueStream({ session }));
}

/** For what no notification tells: a sandbox that has died, or news that was sent to a dead server. */
export async function refreshAll({ withFailed }: { withFailed: boolean }): Promise<void> {
  const chats = (await listChats()).filter(chat => !chat.isSettled && (withFailed || !chat.error));
  for (const { id } of chats) await refresh(id).catch(console.error);
}
