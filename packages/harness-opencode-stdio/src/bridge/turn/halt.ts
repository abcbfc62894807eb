import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { unlessAborted } from '../../wire/deferred.ts';
import type { Prepared } from '../opencode/supervisor.ts';

const ABORT_REPEAT_MS = 100;
const ABORT_PATIENCE_MS = 5000;

/**
 * Resolves when `run`, a prompt of the session, is over. Once `signal` aborts it makes OpenCode stop
 * the run, by force if need be, and how the run then ends no longer matters.
 */
export async function untilHalted(
  run: Promise<unknown>,
  { openCode, openCodeSessionId }: Prepared,
  signal: AbortSignal,
  clock: Clock,
): Promise<void> {
  await unlessAborted(Promise.allSettled([run]), signal);
  if (!signal.aborted) {
    await run;
    return;
  }

  const deadline = clock.now() + ABORT_PATIENCE_MS;
  // An abort that arrives before OpenCode's loop begins does nothing, so it is repeated.
  do {
    const left = deadline - clock.now();
    if (left <= 0) return openCode.kill();
    await settlesWithin(
      openCode.client.session.abort({ sessionID: openCodeSessionId }),
      left,
      clock,
    );
  } while (!(await settlesWithin(run, ABORT_REPEAT_MS, clock)));
}
