// --list, --stop and --delete.
import { abortTurn, readStatus, type SessionStatus } from '@ai-sdk/harness-opencode-stdio';
import { hasLog, removeLog } from '../background/log.ts';
import { EXIT } from '../exit-codes.ts';
import { describeError } from '../output/describe-error.ts';
import type { Reporter } from '../output/reporter.ts';
import { isInUse, lock, stopAndLock, tryLock } from './lock.ts';
import { isUnfinished, stateOf, withoutPause } from './record.ts';
import type { SessionRecord, SessionState } from './record.ts';
import { destroySandbox, findSandbox, unlessNeverOpened } from './sandbox.ts';
import {
  findSession,
  loadSession,
  newestFirst,
  removeSession,
  savedAt,
  saveSession,
} from './store.ts';

export async function listSessions(reporter: Reporter): Promise<number> {
  const ids = newestFirst();
  if (ids.length === 0)
    reporter.report({ type: 'notice', message: 'There are no saved sessions.' });
  for (const sessionId of ids) {
    const warn = (error: unknown): undefined => {
      reporter.report({ type: 'warning', message: `${sessionId}: ${describeError(error)}` });
    };
    const record = await loadSession(sessionId).catch(warn);
    if (!record) continue;
    const { project, title } = record;
    const state = (await findState(record).catch(warn)) ?? 'interrupted';
    reporter.report({
      type: 'listed',
      sessionId,
      savedAt: savedAt(sessionId),
      state,
      project,
      title,
    });
  }
  return EXIT.ok;
}

/** Opening a sandbox starts it, so that is done only for a turn whose process was killed. */
async function findState({ sessionId, state }: SessionRecord): Promise<SessionState> {
  if (isInUse(sessionId)) return hasLog(sessionId) ? 'running' : state;
  const held = state === 'running' ? tryLock(sessionId) : undefined;
  if (!held) return state;
  try {
    const record = await loadSession(sessionId);
    return record.state === 'running' ? await lookIntoSandbox(record) : record.state;
  } finally {
    held.release();
  }
}

async function lookIntoSandbox(record: SessionRecord): Promise<SessionState> {
  const { sessionId } = record;
  const sandboxSession = await findSandbox(record);
  const status: SessionStatus | undefined =
    sandboxSession && (await readStatus({ sandboxSession, sessionId }).catch(unlessNeverOpened));
  const state = status?.turnId === undefined ? 'failed' : stateOf(status);
  if (state === 'running') return state;
  if (state !== 'waiting') await sandboxSession?.stop();
  // The log breaks off where its writer was killed.
  await removeLog(sessionId);
  await saveSession({ ...record, state }, savedAt(sessionId));
  return state;
}

export async function stopSession(wanted: string, reporter: Reporter): Promise<number> {
  const sessionId = findSession(wanted);
  const wasInUse = isInUse(sessionId);
  const record = (await stopAndLock(sessionId)) && (await loadSession(sessionId));
  // A chat that was killed between turns has left its sandbox running too.
  const sandboxSession = record && (await findSandbox(record));
  const hasTurn = record !== undefined && isUnfinished(record);
  if (hasTurn) {
    if (sandboxSession) await abortTurn({ sandboxSession, sessionId }).catch(unlessNeverOpened);
    await removeLog(sessionId);
    await saveSession({ ...withoutPause(record), state: 'ended' });
  }
  await sandboxSession?.stop();
  const message =
    wasInUse || hasTurn
      ? `Stopped session ${sessionId}.`
      : `Session ${sessionId} had ended already.`;
  reporter.report({ type: 'notice', message });
  return EXIT.ok;
}

/** A project that `--dir` named is never deleted. */
export async function deleteSession(wanted: string, reporter: Reporter): Promise<number> {
  const sessionId = findSession(wanted);
  lock(sessionId);
  await destroySandbox(sessionId, () => loadSession(sessionId));
  await removeSession(sessionId);
  reporter.report({ type: 'notice', message: `Deleted session ${sessionId}.` });
  return EXIT.ok;
}
