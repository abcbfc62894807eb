// The life of a saved session in the process that holds its lock.
import { createScratchProject } from '../../lib/scratch-project.ts';
import { openSession, type Host } from '../agent.ts';
import type { SessionContext } from '../turn.ts';
import { lock, type SessionLock } from './lock.ts';
import { scratchProjectOf } from './plan.ts';
import { isUnfinished, withoutPause, type SessionPlan, type SessionRecord } from './record.ts';
import { destroySandbox, findSandbox } from './sandbox.ts';
import {
  createSessionDirectory,
  removeSession,
  savedAt,
  saveSession,
  sessionDirectory,
} from './store.ts';

export async function createAndLock(
  record: SessionRecord,
  onStop: () => void,
): Promise<SessionLock> {
  const { sessionId, project } = record;
  await createSessionDirectory(sessionId);
  const held = lock(sessionId, onStop);
  await saveSession(record);
  if (project === scratchProjectOf(sessionId))
    await createScratchProject(sessionDirectory(sessionId));
  return held;
}

/**
 * Saves the session before anything runs, so that it is found after a kill, and again however `work`
 * ends. A start in which the model never answered, as with a mistyped `--model`, leaves things as
 * they were.
 */
export async function hostSession<Result>(
  host: Host,
  { record, saved }: SessionPlan,
  work: (context: SessionContext) => Promise<Result>,
): Promise<Result> {
  const { sessionId } = record;
  const before = saved && { record: saved, at: savedAt(sessionId) };
  // A sandbox that was left running cannot change its network.
  if (saved && JSON.stringify(saved.network) !== JSON.stringify(record.network))
    await (await findSandbox(saved))?.stop();
  await saveSession(withoutPause(record));

  const open = await openSession(host, { record, saved }).catch(async (error: unknown) => {
    if (before) await saveSession(before.record, before.at);
    else await destroySandbox(sessionId, () => record).then(() => removeSession(sessionId));
    throw error;
  });
  const context: SessionContext = {
    ...open,
    reporter: host.reporter,
    record: withoutPause(record),
    hasBegun: false,
    save(changes) {
      context.record = { ...context.record, ...changes };
      return saveSession(context.record);
    },
  };

  async function leave(): Promise<void> {
    const { session } = open;
    const { state } = context.record;
    if (context.hasBegun) {
      // The sandbox of a turn that waits stays up, with whatever the agent has started in it.
      const resumeFrom = await (state === 'waiting' ? session.detach() : session.stop());
      await context.save({ resumeFrom, state: state === 'running' ? 'interrupted' : state });
    } else if (before) {
      const resumeFrom = await session.stop();
      const stateBefore = isUnfinished(before.record) ? 'ended' : before.record.state;
      // A limit that the user has just set must hold at the next resume too.
      const { rules, network } = record;
      await saveSession(
        { ...before.record, rules, network, state: stateBefore, resumeFrom },
        before.at,
      );
    } else {
      await session.destroy();
      return removeSession(sessionId);
    }
    host.reporter.report({ type: 'saved', sessionId });
  }

  try {
    return await work(context);
  } finally {
    await leave();
  }
}
