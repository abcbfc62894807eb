// What only reads a chat. Any number of requests can, on any server, without disturbing its turn.
import { readChanges, watchTurn } from '@ai-sdk/harness-opencode-stdio';
import { createUIMessageStreamResponse } from 'ai';
import { after } from 'next/server';
import { isRun, type Changes, type ChatView } from '../shared/protocol.ts';
import { loadChat, newChat, withLock, type Chat } from './chats.ts';
import { RequestError } from './http.ts';
import { findSandbox } from './sandboxes.ts';
import {
  attach,
  look,
  needsHost,
  readMessages,
  redrive,
  refresh,
  summarize,
  type Sighting,
} from './session.ts';
import { readSettings } from './settings.ts';

/** Attaches only if the sandbox is lost, or an earlier release was the last to use it. */
async function findChat(id: string): Promise<(Sighting & { chat: Chat }) | undefined> {
  const [chat, sighting] = await Promise.all([loadChat(id), look(id)]);
  if (chat && sighting && !chat.unchecked) return { ...sighting, chat };
  // The first release kept no entry for a run.
  const exists = async (): Promise<boolean> => Boolean(await findSandbox(readSettings(), id));
  if (!chat && !(await exists())) return undefined;
  return withLock(id, async lock => {
    const latest = (await loadChat(id)) ?? ((await exists()) ? newChat(id) : undefined);
    return latest && { ...(await attach(latest, lock, redrive)), chat: latest };
  });
}

export async function openChat(id: string): Promise<Sighting & { chat: Chat }> {
  const found = await findChat(id);
  if (found) return found;
  throw new RequestError(404, `There is no such ${isRun(id) ? 'run' : 'chat'}. Start a new one.`);
}

/** A chat that does not exist is a new one. */
export async function viewChat(id: string): Promise<ChatView> {
  const found = await (isRun(id) ? openChat(id) : findChat(id));
  if (!found)
    return { title: '', updatedAt: 0, turn: 'idle', revision: '', messages: [], waitingFor: [] };
  const { chat, target, status } = found;
  const summary = summarize(status);
  if (summary.revision !== chat.revision || needsHost(status) || chat.error)
    after(() => refresh(id));
  const { title, updatedAt, error, draft, canRedo, orphans = [] } = chat;
  const { turnId, waitingFor } = status;
  // Read after the status, so that a turn which the status has as ended is here with its reply.
  const messages = [...orphans, ...(await readMessages(target))];
  return {
    title,
    updatedAt,
    error,
    draft,
    canRedo,
    ...summary,
    turnId,
    waitingFor,
    messages,
  };
}

/** The latest turn, until it ends or waits. A reader that hangs up ends only its own watching. */
export function streamTurn({ target, status }: Sighting, cursor?: number): Response {
  const stream = watchTurn({ ...target, turnId: status.turnId, after: cursor, endAtPause: true });
  return createUIMessageStreamResponse({ stream });
}

export async function changesOf(id: string): Promise<Changes> {
  return readChanges((await openChat(id)).target);
}
