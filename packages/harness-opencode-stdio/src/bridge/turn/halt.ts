import { settlesWithin } from '../../wire/clock.ts';
import { unlessAborted } from '../../wire/deferred.ts';
import type { Prepared } from '../opencode/open-session.ts';
import { requestAbort } from '../opencode/requests.ts';
import type { Supervisor } from '../opencode/supervisor.ts';

const ABORT_REPEAT_MS = 100;
const ABORT_PATIENCE_MS = 5000;

/**
 * Gives the result of `run`, a prompt of the session. If `signal` aborts first, it makes OpenCode stop
 * the run, by force if need be, and gives `undefined` once the commands that were running are dead too.
 */
export async function untilHalted<Result>(
  run: Promise<Result>,
  prepared: Prepared,
  signal: AbortSignal,
  { system, layout }: Pick<Supervisor, 'system' | 'layout'>,
): Promise<Result | undefined> {
  await unlessAborted(Promise.allSettled([run]), signal);
  if (!signal.aborted) return run;

  const { clock } = system;
  const deadline = clock.now() + ABORT_PATIENCE_MS;
  const commands = system.noteRunningCommands(layout.owner);
  // An abort that arrives before OpenCode's loop begins does nothing, so it is repeated.
  do {
    const left = deadline - clock.now();
    if (left <= 0) return prepared.openCode.kill().then(() => undefined);
    await settlesWithin(requestAbort(prepared), left, clock);
  } while (!(await settlesWithin(run, ABORT_REPEAT_MS, clock)));
  // OpenCode only sends its commands a signal, and they may go on writing files for a while.
  await commands.ended(deadline - clock.now());
  return undefined;
}
