// One JSON file for each chat. For many machines, replace this file with a database and its lock.
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { HarnessAgentResumeSessionState } from '@ai-sdk/harness/agent';
import { lock } from 'proper-lockfile';
import { hasCode } from '../shared/errors.ts';
import type { Message } from '../shared/protocol.ts';
import { RequestError } from './http.ts';
import { readSettings } from './settings.ts';

export interface StoredChat {
  id: string;
  messages: Message[];
  state?: HarnessAgentResumeSessionState;
}

/** Gives `use` the chat while no other request has it, in this process or another. */
export async function withChat<Result>(
  id: string,
  use: (chat: StoredChat) => Result | Promise<Result>,
): Promise<Result> {
  const release = await lockChat(id);
  try {
    return await use(await loadChat(id));
  } finally {
    await release();
  }
}

export async function saveChat(chat: StoredChat): Promise<void> {
  const path = pathOf(chat.id);
  // Renamed into place, so that a crash cannot leave half a file.
  await writeFile(`${path}.new`, JSON.stringify(chat));
  await rename(`${path}.new`, path);
}

async function loadChat(id: string): Promise<StoredChat> {
  try {
    return JSON.parse(await readFile(pathOf(id), 'utf8')) as StoredChat;
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return { id, messages: [] };
    throw error;
  }
}

async function lockChat(id: string): Promise<() => Promise<void>> {
  const path = pathOf(id);
  await mkdir(dirname(path), { recursive: true });
  try {
    // Waits 30 s: longer than OpenCode takes to start, or a dead server's lock to go stale.
    const retries = { retries: 300, factor: 1, minTimeout: 100 };
    return await lock(path, { realpath: false, stale: 10_000, retries });
  } catch (cause) {
    if (!hasCode(cause, 'ELOCKED')) throw cause;
    const message = 'Another tab is following this chat. Close it, or wait for the turn to end.';
    throw new RequestError(409, message, { cause });
  }
}

function pathOf(id: string): string {
  return join(readSettings().dataDir, 'chats', `${id}.json`);
}
