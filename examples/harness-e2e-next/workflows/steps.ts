// Each step learns from the session what is left to do, so any of them can be retried, on any server.
import { loadChat, withLock } from '../server/chats.ts';
import { endSandbox } from '../server/sandboxes.ts';
import { refresh } from '../server/session.ts';
import { readSettings } from '../server/settings.ts';

/** Redrives the run if its sandbox has died, saves it if it has ended, and tells whether it goes on. */
export async function checkRun(id: string): Promise<boolean> {
  'use step';

  await refresh(id);
  return (await loadChat(id))?.isSettled === false;
}

export async function endRun(id: string): Promise<void> {
  'use step';

  await withLock(id, () => endSandbox(readSettings(), id, 'stop'));
}
