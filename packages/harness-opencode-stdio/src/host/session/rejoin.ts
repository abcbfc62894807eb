import { randomUUID } from 'node:crypto';
import type { HarnessV1ResumeSessionState } from '@ai-sdk/harness';
import type { HarnessAgent, HarnessAgentSession } from '@ai-sdk/harness/agent';
import * as v from 'valibot';
import {
  OpenCodeStdioSettingsError,
  OpenCodeStdioStateError,
} from '../../opencode-stdio-errors.ts';
import type { SavedTurn } from '../../protocol/save.ts';
import { findHandle } from './find-handle.ts';
import { parseLifecycleData, STATE_VERSION, toLifecycleState } from './lifecycle-state.ts';
import type { LifecycleData } from './lifecycle-state.ts';
import { isMissingSandbox } from './missing-sandbox.ts';

type SessionOptions = NonNullable<Parameters<HarnessAgent['createSession']>[0]>;
type State = HarnessV1ResumeSessionState;
type Open = (resumeFrom: State | undefined) => Promise<HarnessAgentSession>;

const agentSchema = v.object({ settings: v.object({ model: v.string() }) });

export interface RejoinOptions extends Pick<
  SessionOptions,
  'resumeFrom' | 'sandboxSession' | 'abortSignal'
> {
  agent: {
    createSession(
      options: Pick<SessionOptions, 'sessionId' | 'resumeFrom' | 'sandboxSession' | 'abortSignal'>,
    ): Promise<HarnessAgentSession>;
  };
  sessionId: string;
  /** `false` rejoins only a turn that is still running, for an app that reads the rest from the history. */
  replayFinished?: boolean;
}

interface Opened {
  session: HarnessAgentSession;
  /** The caller's state has seen more than the store had, so no finished turn is new to the caller. */
  wasAhead?: boolean;
}

/**
 * Opens a session as `createSession` does, and finds a turn that `resumeFrom` knows nothing of because
 * its host was killed before it saved. That turn is then unfinished, and continues from its start.
 * With no `resumeFrom` it takes up whatever conversation the sandbox has under this id, or a new one.
 * With a `sessionStore`, it restores a session that the sandbox lacks.
 */
export async function rejoinSession({
  agent,
  replayFinished = true,
  ...options
}: RejoinOptions): Promise<HarnessAgentSession> {
  // The framework would make up an id, and so begin a session that the caller never finds again.
  if (!options.sessionId) {
    throw new OpenCodeStdioSettingsError({
      message: '`rejoinSession` needs `sessionId`, which is the id of the session to open.',
    });
  }
  const open: Open = async resumeFrom => {
    const session = await agent.createSession({ ...options, resumeFrom });
    // State would name the model for a compaction before the first turn. The framework names it only
    // with a turn, and the sandbox may not choose it, so it comes from the agent's private settings.
    if (v.is(agentSchema, agent)) findHandle(session).assumeModel(agent.settings.model);
    return session;
  };
  const isMissing = (error: unknown): boolean => !options.sandboxSession && isMissingSandbox(error);
  const { session, wasAhead } = options.resumeFrom
    ? await openWithState(open, isMissing, options.resumeFrom)
    : await openWithoutState(open, isMissing);
  const unseen = findHandle(session).findUnseenTurn({
    replayFinished: replayFinished && !wasAhead,
  });
  if (!unseen) return session;
  // The framework learns of an unfinished turn only from the state that it opens a session with.
  await letGo(session);
  return open(unseen);
}

async function openWithoutState(
  open: Open,
  isMissing: (error: unknown) => boolean,
): Promise<Opened> {
  const session = await open(adopting()).catch((error: unknown) => {
    if (!isMissing(error)) throw error;
    return create(open);
  });
  if (!(await agreeWithStore(session))) return { session };
  await letGo(session);
  return { session: await open(adopting()) };
}

async function openWithState(
  open: Open,
  isMissing: (error: unknown) => boolean,
  state: State,
): Promise<Opened> {
  let failure: { error: unknown } | undefined;
  const readData = (): LifecycleData =>
    parseLifecycleData((state.continueFrom ?? state).data, { needsTurn: false });
  const session = await open(state).catch((error: unknown) => {
    failure = { error };
    const mayBeLost = isMissing(error) || OpenCodeStdioStateError.isInstance(error);
    if (!mayBeLost || !readData().hasStore) throw error;
    return isMissing(error) ? create(open) : open(adopting());
  });
  const { wasUnused } = findHandle(session);
  const turns = await agreeWithStore(session);
  if (!turns && !failure) return { session };
  if (failure && !turns && wasUnused) {
    // The store lacks the session too. A sandbox that was there before may hold the caller's files.
    await (isMissing(failure.error) ? session.destroy() : letGo(session));
    throw failure.error;
  }
  await letGo(session);
  const wasAhead = turns && !fits(readData(), turns);
  return { session: await open(wasAhead ? adopting(readData().abortedTurns) : state), wasAhead };
}

async function create(open: Open): Promise<HarnessAgentSession> {
  const created = await open(undefined);
  if (findHandle(created).wasUnused) return created;
  // Another caller has created the sandbox meanwhile, and has begun the conversation to take up.
  await letGo(created);
  return open(adopting());
}

/**
 * If the sandbox has no turns of this session, restores it and gives the restored turns. Otherwise saves
 * it. Gives `undefined` when nothing was restored.
 */
async function agreeWithStore(session: HarnessAgentSession): Promise<SavedTurn[] | undefined> {
  const handle = findHandle(session);
  try {
    if (handle.wasUnused) return await handle.saver?.restore();
    await handle.saver?.save();
    return undefined;
  } catch (error) {
    await letGo(session);
    throw error;
  }
}

/** Detaches a session that has done nothing since it was saved or restored. */
async function letGo(session: HarnessAgentSession): Promise<void> {
  findHandle(session).saver?.skipNextSave();
  await session.detach();
}

/** State that opens whichever conversation the sandbox has under the session's id. */
function adopting(abortedTurns?: string[]): State {
  const conversation = randomUUID();
  return toLifecycleState({ version: STATE_VERSION, conversation, adopts: true, abortedTurns });
}

/** Whether the restored turns hold all that the state has seen. */
function fits({ turn, lastTurn, knownTurn }: LifecycleData, turns: SavedTurn[]): boolean {
  const find = (id: string): SavedTurn | undefined => turns.find(saved => saved.id === id);
  // An unfinished turn is the newest that the state knows. Those before it may have been rewound.
  if (turn) return turn.cursor <= (find(turn.id)?.seq ?? -1);
  return (
    (!knownTurn || find(knownTurn) !== undefined) &&
    (!lastTurn || find(lastTurn.id)?.hasEnded === true)
  );
}
