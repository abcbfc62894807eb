import type { OpencodeClient } from '@opencode-ai/sdk/v2/client';
import { unwrap } from '../failures.ts';
import { REHEARSAL_MODEL } from '../own-model.ts';

/**
 * Plays a throwaway turn in `directory`, so that OpenCode loads and compiles what every turn needs
 * before the first real one comes. It begins nothing more once `isWanted` is false.
 */
export async function rehearse(
  client: OpencodeClient,
  directory: string,
  isWanted: () => boolean,
): Promise<void> {
  await unwrap(client.config.providers({ directory }), 'load the rehearsal');
  if (isWanted()) {
    const { id: sessionID } = await unwrap(
      client.session.create({ directory, title: 'Rehearsal' }),
      'open the rehearsal',
    );
    const prompt = {
      directory,
      sessionID,
      model: REHEARSAL_MODEL,
      parts: [{ type: 'text' as const, text: 'Ready?' }],
    };
    try {
      if (isWanted()) await unwrap(client.session.prompt(prompt), 'rehearse');
    } finally {
      await unwrap(client.session.delete({ directory, sessionID }), 'delete the rehearsal');
    }
  }
  await unwrap(client.instance.dispose({ directory }), 'end the rehearsal');
}
