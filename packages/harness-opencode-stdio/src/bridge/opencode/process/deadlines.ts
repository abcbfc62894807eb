// OpenCode has no timeouts of its own while it loads, and a frozen one answers nothing at all.
import { addAbortListener } from 'node:events';
import { afterAwake, settlesWithin, type Clock } from '../../../wire/clock.ts';
import { defer } from '../../../wire/deferred.ts';
import { BridgeError } from '../../bridge-error.ts';
import { OpenCodeExitError, type OpenCode } from './opencode.ts';

const PING_MS = 1000;
/** An idle OpenCode has no work that could delay a ping, so it gets less time than a busy one. */
const IDLE_PATIENCE_MS = 10_000;
/** After an abort a load gets this long to finish, since killing OpenCode costs the next turn a launch. */
const ABORT_GRACE_MS = 2000;

export function slowLoadError({ launch }: OpenCode): BridgeError {
  return new BridgeError(
    'startup',
    `OpenCode did not load its config, plugins and MCP servers within ${launch.startupTimeoutMs} ms. ` +
      'A plugin from npm needs a registry that answers. Fix or remove what hangs, or raise `startupTimeoutMs`.',
  );
}

export function answersWhileIdle(openCode: OpenCode, clock: Clock): Promise<boolean> {
  const patience = Math.min(IDLE_PATIENCE_MS, openCode.launch.startupTimeoutMs);
  return settlesWithin(openCode.plugin.ping(), patience, clock);
}

/** A load cannot be cancelled, so OpenCode is killed when it is too slow or no longer wanted. */
export async function boundLoad<Result>(
  load: Promise<Result>,
  { openCode, clock, signal }: { openCode: OpenCode; clock: Clock; signal?: AbortSignal },
): Promise<Result> {
  const overdue = defer<'overdue'>();
  const giveUp = (): void => overdue.resolve('overdue');
  const cancels = [afterAwake(clock, openCode.launch.startupTimeoutMs, giveUp)];
  const onAbort = (): void => void cancels.push(clock.after(ABORT_GRACE_MS, giveUp));
  const listening = signal && addAbortListener(signal, onAbort);

  const outcome = await Promise.race([Promise.allSettled([load]), overdue.promise]);
  listening?.[Symbol.dispose]();
  for (const cancel of cancels) cancel();
  if (outcome !== 'overdue') return load;
  await openCode.kill();
  await Promise.allSettled([load]);
  throw slowLoadError(openCode);
}

/** Kills an OpenCode that stops answering during `work`, which then fails with the reason. */
export async function whileAnswering<Result>(
  work: Promise<Result>,
  { openCode, clock }: { openCode: OpenCode; clock: Clock },
): Promise<Result> {
  const { startupTimeoutMs } = openCode.launch;
  let silentMs = 0;
  const stopPinging = clock.every(PING_MS, () => {
    if (silentMs >= startupTimeoutMs) return void openCode.kill();
    if (silentMs === 0) void Promise.allSettled([openCode.plugin.ping()]).then(onAnswer);
    silentMs += PING_MS;
  });
  const onAnswer = (): void => void (silentMs = openCode.exitError ? silentMs : 0);

  try {
    return await work;
  } catch (error) {
    if (!(error instanceof OpenCodeExitError) || silentMs < startupTimeoutMs) throw error;
    throw new OpenCodeExitError(
      'runtime',
      `OpenCode did not answer for ${startupTimeoutMs} ms and was ended. The history is intact: ` +
        'send a new prompt. Raise `startupTimeoutMs` if the sandbox is that slow.',
    );
  } finally {
    stopPinging();
  }
}
