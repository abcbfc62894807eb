import type { ConfigProvidersResponse, Model, OpencodeClient } from '@opencode-ai/sdk/v2/client';
import { isDeepEqual } from 'remeda';
import type { TurnSetup } from '../../protocol/turn-setup.ts';
import { BridgeError, movedError } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Conversation } from '../store/session-state.ts';
import { chooseModel } from './choose-model.ts';
import { unwrap } from './failures.ts';
import type { Pricing } from './prices.ts';
import type { OpenCode } from './process/opencode.ts';
import { pruneMessages } from './prune-messages.ts';

/** OpenCode, ready for a prompt. */
export interface Prepared {
  openCode: OpenCode;
  openCodeSessionId: string;
  model: Model & Pricing;
  /** The size of that model's context, where it is known. */
  limitTokens: number | undefined;
  /** How a request to OpenCode names that model. */
  modelRef: { providerID: string; modelID: string };
}

/** An OpenCode that has loaded the work directory, and the models that it then offers. */
export interface WorkInstance {
  openCode: OpenCode;
  offer: ConfigProvidersResponse;
  /** The session whose messages were last checked against the log, and the conversation's revision then. */
  checked?: { openCodeSessionId: string; revision: number };
}

/** Creates the conversation's session in OpenCode, or makes the one that it has agree with the log. */
export async function openSession(
  instance: WorkInstance,
  setup: TurnSetup,
  {
    sessionLog,
    conversation,
    workDir,
    fs,
  }: { sessionLog: SessionLog; conversation: Conversation; workDir: string; fs: FileSystem },
): Promise<Prepared> {
  const { openCode, offer } = instance;
  const model = chooseModel(offer, setup);
  const { id, revision } = conversation;
  const openCodeSessionId =
    conversation.openCodeSessionId ?? (await createSession(openCode.client));
  if (conversation.openCodeSessionId === undefined) {
    sessionLog.commit({ type: 'opencode-session-created', conversation: id, openCodeSessionId });
  } else if (!isDeepEqual(instance.checked, { openCodeSessionId, revision })) {
    await assertSessionExists(openCode.client, openCodeSessionId, workDir, fs);
    await pruneMessages(openCode, openCodeSessionId, conversation);
  }
  instance.checked = { openCodeSessionId, revision };
  const [alias] = setup.providers.find(({ id }) => id === model.providerID)?.hostModels ?? [];
  const modelRef = { providerID: model.providerID, modelID: alias ?? model.id };
  // OpenCode gives a limit of 0 to a model whose size nothing states.
  const limitTokens = model.limit.context || undefined;
  return { openCode, model, limitTokens, modelRef, openCodeSessionId };
}

export async function createSession(client: OpencodeClient, parentID?: string): Promise<string> {
  // OpenCode would spend a model call on making up a title for a session that has none.
  return (
    await unwrap(client.session.create({ title: 'HarnessAgent', parentID }), 'open a session')
  ).id;
}

/** Throws unless OpenCode still has the session, and has it in the work directory. */
async function assertSessionExists(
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
