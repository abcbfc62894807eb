import {
  createLocalSandbox,
  LocalSandboxError,
  type LocalSandboxProvider,
} from '@ai-sdk/sandbox-local';
import { sandboxOf } from './agent.ts';
import { EXIT } from './exit-codes.ts';
import type { Reporter } from './output/reporter.ts';
import { describeError } from './output/describe-error.ts';
import {
  findSession,
  isInUse,
  loadSession,
  newestFirst,
  removeSession,
  savedAt,
} from './session-store.ts';

export async function listSessions(reporter: Reporter): Promise<number> {
  const ids = newestFirst();
  if (ids.length === 0)
    reporter.report({ type: 'notice', message: 'There are no saved sessions.' });
  for (const sessionId of ids) {
    await loadSession(sessionId).then(
      ({ project, title }) =>
        reporter.report({ type: 'listed', sessionId, savedAt: savedAt(sessionId), project, title }),
      (error: unknown) => reporter.report({ type: 'warning', message: describeError(error) }),
    );
  }
  return EXIT.ok;
}

/** A project that `--dir` named is never deleted. */
export async function deleteSession(wanted: string, reporter: Reporter): Promise<number> {
  const sessionId = findSession(wanted);
  if (isInUse(sessionId))
    throw new Error(`Session ${sessionId} is in use. Leave it, and then delete it.`);
  const destroyIn = async (provider: LocalSandboxProvider): Promise<void> =>
    (await provider.resumeSession({ sessionId })).destroy();
  // Both kinds, so that a record that is damaged can be deleted too.
  for (const isolation of ['bubblewrap', 'none'] as const) {
    try {
      await destroyIn(createLocalSandbox({ isolation }));
    } catch (error) {
      if (!LocalSandboxError.isInstance(error)) throw error;
      // A sandbox that a killed run left running opens only with its own settings.
      if (error.code === 'invalid-argument')
        await destroyIn(sandboxOf(await loadSession(sessionId)));
      else if (error.code !== 'not-found' && error.code !== 'unavailable') throw error;
    }
  }
  await removeSession(sessionId);
  reporter.report({ type: 'notice', message: `Deleted session ${sessionId}.` });
  return EXIT.ok;
}
