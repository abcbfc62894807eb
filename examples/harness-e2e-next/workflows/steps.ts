// Nothing passes from one step to the next, so any of them can be retried, on any server.
import { createRun, follow } from '../server/chat-commands.ts';
import { loadChat, within } from '../server/chat-store.ts';
import { endSandbox } from '../server/sandboxes.ts';
import { readSettings } from '../server/settings.ts';

export async function beginRun(id: string, prompt: string): Promise<void> {
  'use step';

  await createRun(id, prompt);
}

/** Follows the turn for one slice of time, and tells whether it goes on. */
export async function followRun(id: string): Promise<boolean> {
  'use step';

  await follow(id, within(readSettings().sliceMs));
  return (await loadChat(id))?.turn === 'running';
}

export async function endRun(id: string): Promise<void> {
  'use step';

  if ((await loadChat(id))?.turn !== 'running') await endSandbox(readSettings(), id, 'stop');
}
