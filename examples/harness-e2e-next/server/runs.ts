import { start } from 'workflow/api';
import { isRun } from '../shared/protocol.ts';
import { slicedTurn } from '../workflows/sliced-turn.ts';
import { listChats, loadChat, newChat, saveChat, withLock, type Chat } from './chat-store.ts';
import { RequestError } from './http.ts';
import { findSandbox } from './sandboxes.ts';
import { readSettings } from './settings.ts';

/** How long a run may go without a slice before its server counts as dead. */
const STALL_MS = 5000;

export async function findRun(id: string): Promise<Chat> {
  const stored = await loadChat(id);
  if (stored) return stored;
  if (!(await findSandbox(readSettings(), id)))
    throw new RequestError(404, 'There is no such run. Start a new one.');
  // An earlier version of the app stored runs only in their sessions. The next slice rebuilds this one.
  const run: Chat = { ...newChat(id), turn: 'running' };
  await withLock(
    id,
    () => false,
    async () => {
      if (await loadChat(id)) return;
      await saveChat(run);
      await start(slicedTurn, [{ id }]);
    },
  );
  return run;
}

/**
 * The Postgres world leaves a dead server's step locked for four hours. A slice can safely be done by
 * anyone, so a run that has stalled simply gets another workflow.
 */
export async function reviveStalledRuns(): Promise<void> {
  const isStalled = (chat: Chat | undefined): chat is Chat =>
    chat?.turn === 'running' && Date.now() - chat.updatedAt > STALL_MS;
  for (const { id } of (await listChats(isRun)).filter(isStalled)) {
    await withLock(
      id,
      () => false,
      async () => {
        const run = await loadChat(id);
        if (!isStalled(run)) return;
        await saveChat(run);
        await start(slicedTurn, [{ id }]);
      },
    );
  }
}
