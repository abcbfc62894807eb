// Nobody watches a worker, so every turn that it hosts has a cap, wherever that turn began.
import { readStatus } from '@ai-sdk/harness-opencode-stdio';
import type { Reporter } from '../output/reporter.ts';
import type { SessionRecord } from '../sessions/record.ts';
import { findSandbox, unlessNeverOpened } from '../sessions/sandbox.ts';

/** Steps work for a model with no prices too. */
const DEFAULT_STEPS = 200;

type Flags = SessionRecord['flags'];

export function hasCap({ maxCostUsd, maxSteps }: Flags): boolean {
  return maxCostUsd !== undefined || maxSteps !== undefined;
}

export function withCap(flags: Flags): Flags {
  return hasCap(flags) ? flags : { ...flags, maxSteps: DEFAULT_STEPS };
}

/**
 * A turn keeps its caps for as long as its processes live. Once those have ended, it is redriven under
 * the caps of the host that continues it, and what it has spent so far counts.
 */
export async function restartUnderCap(record: SessionRecord, reporter: Reporter): Promise<void> {
  const { sessionId, flags } = record;
  const sandboxSession = await findSandbox(record);
  if (!sandboxSession) return;
  const status = await readStatus({ sandboxSession, sessionId })
    .catch(unlessNeverOpened)
    .finally(() => sandboxSession.stop());
  if (!status || status.state === 'idle') return;
  const caps = [
    flags.maxSteps && `--max-steps ${flags.maxSteps}`,
    flags.maxCostUsd && `--max-cost ${flags.maxCostUsd}`,
  ];
  reporter.report({
    type: 'notice',
    message: `The turn had no cap, and goes on with ${caps.filter(Boolean).join(' ')}. Its sandbox restarts for that, which ends any command that still ran.`,
  });
}
