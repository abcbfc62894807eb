import type { OpencodeClient } from '@opencode-ai/sdk/v2/client';
import { BridgeError, movedError } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import { unwrap } from './failures.ts';

export async function createSession(client: OpencodeClient, parentID?: string): Promise<string> {
  // OpenCode would spend a model call on making up a title for a session that has none.
  return (
    await unwrap(client.session.create({ title: 'HarnessAgent', parentID }), 'open a session')
  ).id;
}

/** Throws unless OpenCode still has the session, and has it in the work directory. */
export async function assertSessionExists(
  client: OpencodeClient,
  sessionId: string,
  workDir: string,
  fs: FileSystem,
): Promise<void> {
  const lookup = client.session.get({ sessionID: sessionId });
  if ((await lookup).response?.status === 404) {
    throw new BridgeError(
      'state',
      "The history of this session is gone from OpenCode's database. Start a new session.",
    );
  }
  const { directory } = await unwrap(lookup, 'find the session');
  if (![workDir, fs.realpathSync(workDir)].includes(directory))
    throw movedError(directory, workDir);
}
