// Each step learns from the session what is left to do, so any of them can be retried, on any server.
import { loadChat } from '../server/chats.ts';
import { sendPrompt } from '../server/commands.ts';
import { endSandbox } from '../server/sandboxes.ts';
import { refresh } from '../server/session.ts';
import { readSettings } from '../server/settings.ts';

/** Gives the time to sleep between checks, since a workflow cannot read the settings itself. */
export async function beginRun(id: string, prompt: string): Promise<number> {
  'use step';

  await sendPrompt(id, prompt);
  return readSettings().sliceMs;
}

/** Tells whether the run goes on. */
export async function checkRun(id: string): Promise<boolean> {
  'use step';

  await refresh(id);
  return (await loadChat(id))?.isSettled === false;
}

export async function endRun(id: string): Promise<void> {
  'use step';

  await endSandbox(readSettings(), id, 'stop');
}
