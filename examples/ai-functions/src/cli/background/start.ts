import { spawn, type ChildProcess } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import type { FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { Invocation } from '../agent.ts';
import { EXIT } from '../exit-codes.ts';
import type { CliEvent } from '../output/reporter.ts';
import { withSpinner } from '../output/spinner.ts';
import { requestStop, type SessionLock } from '../sessions/lock.ts';
import type { SessionPlan } from '../sessions/record.ts';
import type { Task } from '../turn.ts';
import { LogReader, openLog, removeLog } from './log.ts';

export interface Job extends SessionPlan {
  task: Task;
}

/**
 * Hands the job and the lock to a worker, which outlives this process and its terminal. The caller
 * closes the log, in which the worker's entries begin at `position`.
 */
export async function spawnWorker(
  job: Job,
  lock: SessionLock,
): Promise<{ worker: ChildProcess; log: FileHandle; position: number }> {
  const { sessionId, resumeFrom } = job.record;
  // A turn that goes on from a pause adds to its log. Any other is given from its start.
  if ('prompt' in job.task || !resumeFrom?.continueFrom) await removeLog(sessionId);
  const log = await openLog(sessionId);
  const { size: position } = await log.stat();
  const worker = spawn(process.execPath, [join(import.meta.dirname, 'worker.ts')], {
    detached: true,
    stdio: ['pipe', log.fd, log.fd, lock.fd],
  });
  await once(worker, 'spawn');
  lock.release();
  if (worker.stdin) await pipeline([JSON.stringify(job)], worker.stdin);
  worker.unref();
  return { worker, log, position };
}

/** Returns once the turn is under way, so that a missing key or a wrong model is reported here. */
export async function startInBackground(
  { reporter, interrupts }: Invocation,
  job: Job,
  lock: SessionLock,
): Promise<number> {
  const { sessionId } = job.record;
  const { worker, log, position } = await spawnWorker(job, lock);
  // A signal would kill a worker that has not yet begun to listen for one.
  const onInterrupt = addAbortListener(interrupts.signal, () => requestStop(sessionId));
  const events: CliEvent[] = [];
  const failure = await withSpinner('Starting OpenCode', async () => {
    const isAlive = (): boolean => worker.exitCode === null && worker.signalCode === null;
    for await (const entry of new LogReader(log, position).read(isAlive)) {
      if (entry.type === 'worker-ended') return entry.code;
      if (entry.type === 'worker-started') {
        if (!interrupts.signal.aborted) return undefined;
      } else if (['model', 'warning', 'notice', 'error'].includes(entry.type)) events.push(entry);
    }
    events.push({ type: 'error', error: new Error("The task's process died as it started.") });
    return EXIT.failed;
  }).finally(() => {
    onInterrupt[Symbol.dispose]();
    return log.close();
  });
  for (const event of events) reporter.report(event);
  if (failure !== undefined) return failure;

  reporter.report({ type: 'background', sessionId });
  return EXIT.ok;
}
