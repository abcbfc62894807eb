// The list of chats. What was said and done in one is in its session, and not here.
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { messageOf } from '../shared/errors.ts';
import { idSchema, turnStatusSchema, type Message } from '../shared/protocol.ts';
import { RequestError } from './http.ts';
import { fromEarlierRelease } from './old-chats.ts';
import { repositorySchema } from './project.ts';
import { readSettings } from './settings.ts';
import { createFileStorage } from './storage/files.ts';
import { createPostgresStorage } from './storage/postgres.ts';
import type { Lock, Storage } from './storage/storage.ts';

const VERSION = 3;
/** Longer than OpenCode takes to start on a busy machine, or a dead server's lock to expire. */
const LOCK_WAIT_MS = 45_000;

const messagesSchema = z.array(z.custom<Message>());

const chatSchema = z.object({
  id: z.string(),
  title: z.string().default(''),
  updatedAt: z.number().default(0),
  repository: repositorySchema.optional(),
  // What the list shows. `ChatSummary` explains these.
  turn: turnStatusSchema.default('idle'),
  revision: z.string().default(''),
  ending: z.string().optional(),
  costUsd: z.number().optional(),
  context: z.object({ usedTokens: z.number(), limitTokens: z.number().optional() }).optional(),
  error: z.string().optional(),
  /** Whether the list and the store have all that has happened, and nothing more can without a command. */
  isSettled: z.boolean().default(true),
  draft: z.string().optional(),
  canRedo: z.boolean().optional(),
  /** Messages from an earlier release that no session has. */
  orphans: messagesSchema.optional(),
  /** All messages from an earlier release, until they have been compared with the session. */
  unchecked: messagesSchema.optional(),
});

export type Chat = z.infer<typeof chatSchema>;

let opened: Storage | undefined;

export function storage(): Storage {
  const { postgresUrl, dataDir } = readSettings();
  return (opened ??= postgresUrl ? createPostgresStorage(postgresUrl) : createFileStorage(dataDir));
}

export const newChat = (id: string): Chat => chatSchema.parse({ id });

export function parseChat(id: string, entry: string): Chat {
  try {
    const stored = z.looseObject({ version: z.number().default(1) }).parse(JSON.parse(entry));
    if (stored.version > VERSION) throw new Error('A newer version of this app has stored it.');
    return chatSchema.parse({
      ...(stored.version < VERSION ? fromEarlierRelease(stored) : stored),
      id,
    });
  } catch (cause) {
    const message = `The entry of ${id} cannot be read. Repair it, or delete the chat. ${messageOf(cause)}`;
    throw new Error(message, { cause });
  }
}

export async function loadChat(id: string): Promise<Chat | undefined> {
  const entry = await storage().read(id);
  return entry === undefined ? undefined : parseChat(id, entry);
}

export async function saveChat(chat: Chat, lock: Lock): Promise<void> {
  lock.assertHeld();
  await storage().write(chat.id, JSON.stringify({ version: VERSION, ...chat }));
}

/** Newest first. An entry that cannot be read is listed with its error, so that it can be deleted. */
export async function listChats(): Promise<Chat[]> {
  const chats = (await storage().readAll()).flatMap(({ id, entry }) => {
    try {
      return idSchema.safeParse(id).success ? parseChat(id, entry) : [];
    } catch (error) {
      return { ...newChat(id), error: messageOf(error) };
    }
  });
  return chats.toSorted((a, b) => b.updatedAt - a.updatedAt);
}

/** A host that attaches displaces the last one, so requests that need the session take turns. */
export async function withLock<Result>(
  id: string,
  use: (lock: Lock) => Promise<Result>,
): Promise<Result> {
  for (const end = Date.now() + LOCK_WAIT_MS; Date.now() < end; await sleep(100)) {
    const lock = await storage().tryLock(id);
    if (lock) return use(lock).finally(() => lock.release());
  }
  throw new RequestError(409, 'The chat is busy. Try again in a moment.');
}
