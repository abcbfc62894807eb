import type { OpencodeClient } from '@opencode-ai/sdk/v2/client';
import { BridgeError, movedError } from '../bridge-error.ts';
import type { Conversation } from '../store/session-record.ts';
import type { FileSystem } from '../os/system.ts';
import { unwrap } from './failures.ts';

export async function createSession(client: OpencodeClient, parentID?: string): Promise<string> {
  // A session without a title costs one more model call.
  return (
    await unwrap(client.session.create({ title: 'HarnessAgent', parentID }), 'open a session')
  ).id;
}

/** The id of the conversation's OpenCode session: a new one only if it has never had one. */
export async function openSession(
  client: OpencodeClient,
  conversation: Conversation,
  workDir: string,
  fs: FileSystem,
): Promise<string> {
  const { sessionId } = conversation.state;
  if (sessionId === undefined) {
    const id = await createSession(client);
    conversation.state.sessionId = id;
    conversation.save();
    return id;
  }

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
  return sessionId;
}
