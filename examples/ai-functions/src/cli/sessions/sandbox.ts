import { OpenCodeStdioStateError } from '@ai-sdk/harness-opencode-stdio';
import {
  createLocalSandbox,
  LocalSandboxError,
  type LocalSandboxProvider,
  type LocalSandboxSession,
} from '@ai-sdk/sandbox-local';
import { workspaceOpenCode } from '../../lib/machine.ts';
import type { SessionRecord } from './record.ts';

export function sandboxOf(record: SessionRecord): LocalSandboxProvider {
  const { install, isolation, project, network } = record;
  const settings = install ? undefined : workspaceOpenCode().sandboxSettings;
  return createLocalSandbox({ ...settings, isolation, project, network });
}

/** Starts the session's sandbox or joins it. `undefined` if its process died before it had one. */
export function findSandbox(record: SessionRecord): Promise<LocalSandboxSession | undefined> {
  return sandboxOf(record)
    .resumeSession({ sessionId: record.sessionId })
    .catch((error: unknown) => {
      if (LocalSandboxError.isInstance(error) && error.code === 'not-found') return undefined;
      throw error;
    });
}

/** A process can be killed after it has made the sandbox, and before it has opened a session there. */
export function unlessNeverOpened(error: unknown): undefined {
  if (OpenCodeStdioStateError.isInstance(error)) return undefined;
  throw error;
}

/** Needs the record only for a sandbox that still runs, so that a damaged session can be deleted. */
export async function destroySandbox(
  sessionId: string,
  readRecord: () => Promise<SessionRecord> | SessionRecord,
): Promise<void> {
  for (const isolation of ['bubblewrap', 'none'] as const) {
    try {
      await (await createLocalSandbox({ isolation }).resumeSession({ sessionId })).destroy();
    } catch (error) {
      if (!LocalSandboxError.isInstance(error)) throw error;
      // A sandbox that still runs opens only with its own settings.
      if (error.code === 'invalid-argument')
        await (await findSandbox(await readRecord()))?.destroy();
      else if (error.code !== 'not-found' && error.code !== 'unavailable') throw error;
    }
  }
}
