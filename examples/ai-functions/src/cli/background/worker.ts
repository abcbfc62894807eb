// The process that hosts a background task until it ends or waits for the user. The adapter can run a
// turn with no host, but only in a sandbox that brokers the key, and it leaves the sandbox running
// afterwards. With this process attached, any sandbox will do, and it is stopped at the end.
//
// It gets its job on stdin, its log as stdout and stderr, and the session's lock as descriptor 3.
import { json } from 'node:stream/consumers';
import { withDemoModel } from '../demo.ts';
import { reportFailure } from '../failure.ts';
import { answerRequests, needsUser } from '../input/answers.ts';
import { Interrupts } from '../interrupts.ts';
import { progressOf } from '../output/describe.ts';
import { muteFrameworkLog } from '../output/framework-log.ts';
import { toJsonLine } from '../output/json-reporter.ts';
import type { Reporter } from '../output/reporter.ts';
import { hostSession } from '../sessions/host.ts';
import { holdLock } from '../sessions/lock.ts';
import { runTurn, type TurnOutcome } from '../turn.ts';
import { hasCap, restartUnderCap, withCap } from './cap.ts';
import type { LogEntry } from './log.ts';
import type { Job } from './start.ts';

const LOCK_FD = 3;
const PROGRESS_INTERVAL_MS = 1000;

const write = (entry: LogEntry): void => void process.stdout.write(toJsonLine(entry));

let progressAt = -Infinity;
const reporter: Reporter = {
  report(event) {
    // Whoever follows the task says how to go on.
    if (event.type === 'saved') return;
    // Live output repeats itself, and at its full rate it would make up most of the log.
    if (progressOf(event) !== undefined) {
      if (performance.now() - progressAt < PROGRESS_INTERVAL_MS) return;
      progressAt = performance.now();
    }
    write(event);
  },
};

const interrupts = new Interrupts();
const { signal } = interrupts;

async function work(): Promise<TurnOutcome> {
  const { task, saved, record: given } = (await json(process.stdin)) as Job;
  const record = { ...given, flags: withCap(given.flags) };
  if (!('prompt' in task) && saved && !hasCap(saved.flags)) await restartUnderCap(record, reporter);
  const onTurnStart = (): void => write({ type: 'worker-started' });
  const run = (scriptedAuth?: Record<string, string>): Promise<TurnOutcome> =>
    hostSession({ reporter, signal, scriptedAuth, onTurnStart }, { record, saved }, context =>
      runTurn(context, task, {
        signal,
        async answer(requests) {
          const grants = context.record;
          if (!signal.aborted && requests.some(request => needsUser(request, grants)))
            return undefined;
          return answerRequests(requests, { grants, terminal: undefined, signal });
        },
      }),
    );
  return record.isScripted ? withDemoModel(run) : run();
}

if (!process.env.HARNESS_DEBUG) muteFrameworkLog();
interrupts.listenForSignals();
interrupts.listenForClosedOutput();
holdLock(LOCK_FD, () => interrupts.quit('SIGTERM'));
const { code, requests } = await work().catch((error: unknown): TurnOutcome => ({
  code: reportFailure(error, reporter, signal),
}));
write({ type: 'worker-ended', code: interrupts.exitCode ?? code, requests });
