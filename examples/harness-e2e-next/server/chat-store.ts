// The session in the sandbox is the truth. A stored chat is the latest picture of it, which any number
// of pages can read while one request at a time, the holder of the lock, is attached to the session.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HarnessAgentResumeSessionState } from '@ai-sdk/harness/agent';
import type { ChatView, Message } from '../shared/protocol.ts';
import { readSettings, type Settings } from './settings.ts';
import { createFileStorage } from './storage/files.ts';
import { createPostgresStorage } from './storage/postgres.ts';
import type { Storage } from './storage/storage.ts';

export const POLL_MS = 100;

export interface Chat extends ChatView {
  version: 2;
  id: string;
  /** A prompt that the session may not have yet, and how many turns it had before. */
  unsent?: { prompt: string; turnsBefore?: number };
  /** How many slices in a row have failed. */
  failures?: number;
  /** The messages of a chat of version 1 whose session is gone, so that only this has them. */
  orphans?: Message[];
  /** Set on a chat of version 1 until its session has been looked at. */
  isUnchecked?: true;
}

type ChatOfVersion1 = {
  version?: undefined;
  messages: Message[];
  state?: HarnessAgentResumeSessionState;
};

let opened: Storage | undefined;

export function openStorage({ postgresUrl, dataDir }: Settings): Storage {
  return postgresUrl
    ? createPostgresStorage(postgresUrl)
    : createFileStorage(join(dataDir, 'chats'));
}

const storage = (): Storage => (opened ??= openStorage(readSettings()));

export function newChat(id: string): Chat {
  return { version: 2, id, title: '', updatedAt: 0, messages: [], turn: 'idle', slices: [] };
}

export function textOf(message: Message | undefined): string {
  return message?.parts.map(part => (part.type === 'text' ? part.text : '')).join('') ?? '';
}

export function titleOf(messages: Message[]): string {
  return textOf(messages[0]).replaceAll(/\s+/g, ' ').slice(0, 80).toWellFormed();
}

export async function loadChat(id: string, from: Storage = storage()): Promise<Chat | undefined> {
  const stored = (await from.read(id)) as Chat | ChatOfVersion1 | undefined;
  if (stored === undefined || stored.version === 2) return stored;
  if (stored.version !== undefined)
    throw new Error(`Chat ${id} was stored by a newer version of this app.`);
  const { messages, state } = stored;
  const open = state?.continueFrom;
  const isWaiting = open?.pendingToolApprovals?.length || open?.pendingToolResults?.length;
  const turn = isWaiting
    ? 'waiting'
    : open || messages.at(-1)?.role === 'user'
      ? 'running'
      : 'idle';
  return {
    ...newChat(id),
    title: titleOf(messages),
    updatedAt: 1,
    messages,
    turn,
    isUnchecked: true,
  };
}

export async function saveChat(chat: Chat): Promise<void> {
  chat.updatedAt = Math.max(Date.now(), chat.updatedAt + 1);
  await storage().write(chat.id, chat);
}

export async function removeChat(id: string): Promise<void> {
  await storage().remove(id);
  await setStop(id, false);
}

/** Newest first. */
export async function listChats(isWanted: (id: string) => boolean = () => true): Promise<Chat[]> {
  const ids = (await storage().keys()).filter(key => !key.includes('.') && isWanted(key));
  const chats = await Promise.all(ids.map(id => loadChat(id)));
  return chats.filter(chat => chat !== undefined).toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** A note for whichever request holds the lock, on whichever server. */
export async function setStop(id: string, isWanted: boolean): Promise<void> {
  await (isWanted ? storage().write(`${id}.stop`, true) : storage().remove(`${id}.stop`));
}

export async function wantsStop(id: string): Promise<boolean> {
  return (await storage().read(`${id}.stop`)) === true;
}

/** Runs `use` while no other request has the chat. Gives `false` if `isPatient` ends the wait first. */
export async function withLock(
  id: string,
  isPatient: () => boolean | Promise<boolean>,
  use: () => Promise<void>,
): Promise<boolean> {
  do {
    const release = await storage().tryLock(id);
    if (release)
      return use()
        .finally(release)
        .then(() => true);
    await sleep(POLL_MS);
  } while (await isPatient());
  return false;
}

export function within(ms: number): () => boolean {
  const end = Date.now() + ms;
  return () => Date.now() < end;
}
