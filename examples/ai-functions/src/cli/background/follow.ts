// --resume with no prompt, for a turn that runs in the background, waits, or has lost its process.
// The turn always goes on in a worker, so leaving never ends it.
import type { FileHandle } from 'node:fs/promises';
import type { Invocation } from '../agent.ts';
import { EXIT, UsageError } from '../exit-codes.ts';
import { answerRequests, describeRequest, needsUser, type Request } from '../input/answers.ts';
import type { Terminal } from '../input/terminal.ts';
import { isInUse, lock } from '../sessions/lock.ts';
import { assertHasModel } from '../sessions/plan.ts';
import { isUnfinished, type SessionRecord } from '../sessions/record.ts';
import { loadSession } from '../sessions/store.ts';
import { hasCap } from './cap.ts';
import { hasLog, LogReader, openLog, type WorkerEnded } from './log.ts';
import { spawnWorker, startInBackground, type Job } from './start.ts';

export interface Follower extends Invocation {
  terminal: Terminal | undefined;
}

export function hasTaskToFollow(record: SessionRecord): boolean {
  return hasLog(record.sessionId) || isUnfinished(record);
}

/** A worker has left the turn at a pause, so the next one goes on with the same log. */
function isAtPause({ state, resumeFrom }: SessionRecord): boolean {
  return state === 'waiting' && resumeFrom?.continueFrom !== undefined;
}

/** Shows the turn from its start, and gives its exit code. With --background it only sends it on. */
export async function followTask(follower: Follower, saved: SessionRecord): Promise<number> {
  const { options, interrupts } = follower;
  const { sessionId } = saved;
  const hasWholeLog =
    hasLog(sessionId) && (isInUse(sessionId) || isAtPause(saved) || !isUnfinished(saved));
  if (options.background && isInUse(sessionId))
    throw new UsageError(
      `Session ${sessionId} is running already. Leave out --background to follow it.`,
    );

  let log: FileHandle;
  if (hasWholeLog) log = await openLog(sessionId);
  else {
    const held = lock(sessionId);
    const job = jobFor(follower, await loadSession(sessionId));
    if (options.background) return startInBackground(follower, job, held);
    ({ log } = await spawnWorker(job, held));
  }
  try {
    return await followLog(follower, sessionId, new LogReader(log));
  } finally {
    await log.close();
    if (interrupts.signal.aborted && isInUse(sessionId)) {
      const message = `The task goes on. To end it: npm start -- --stop ${sessionId}`;
      follower.reporter.report({ type: 'notice', message });
    }
  }
}

async function followLog(follower: Follower, sessionId: string, log: LogReader): Promise<number> {
  const { options, reporter, terminal, interrupts } = follower;
  const { signal } = interrupts;
  for (let hasSentOn = false; ;) {
    let end: WorkerEnded | undefined;
    for await (const entry of log.read(() => isInUse(sessionId), signal)) {
      end = entry.type === 'worker-ended' ? entry : undefined;
      if (entry.type !== 'worker-ended' && entry.type !== 'worker-started' && !options.background)
        reporter.report(entry);
    }
    if (signal.aborted) return EXIT.ok;
    const saved = await loadSession(sessionId);
    // With no requests at a pause, the last worker failed to deliver its answers. One more is tried.
    const goesOn = isAtPause(saved) && (end?.requests !== undefined || !hasSentOn);
    if (!goesOn) return end?.code ?? codeAfterKill(saved);

    const job = jobFor(follower, saved);
    if (end?.requests) {
      const grants = job.record;
      const open = end.requests.filter(request => needsUser(request, grants));
      if (open.length > 0 && !terminal) return leaveWaiting(follower, open);
      const answers = await answerRequests(end.requests, { grants, terminal, signal });
      if (signal.aborted) return leaveWaiting(follower, open);
      const { allowed, allowedPatterns } = answers.grants;
      job.record = { ...job.record, allowed, allowedPatterns };
      job.task = { answers };
    }
    const held = lock(sessionId);
    if (!(await log.isUpToDate()))
      throw new Error('Another process has answered or ended this turn meanwhile.');
    if (options.background) return startInBackground(follower, job, held);
    await (await spawnWorker(job, held)).log.close();
    hasSentOn = true;
  }
}

function codeAfterKill(saved: SessionRecord): number {
  if (!isUnfinished(saved)) return saved.state === 'failed' ? EXIT.failed : EXIT.ok;
  throw new Error(
    `The task's process was killed. --resume ${saved.sessionId} takes the task up again.`,
  );
}

function jobFor({ options }: Follower, saved: SessionRecord): Job {
  if (saved.isScripted) {
    throw new UsageError(
      `The demo's scripted model has ended with its process, so the demo cannot go on. Remove it with --delete ${saved.sessionId}.`,
    );
  }
  assertHasModel(saved);
  const caps = hasCap(saved.flags) ? {} : options.caps;
  const flags = { ...saved.flags, ...caps, yes: options.yes ?? saved.flags.yes };
  return { record: { ...saved, flags, state: 'running' }, saved, task: {} };
}

function leaveWaiting({ reporter, terminal }: Follower, requests: Request[]): number {
  const advice = terminal
    ? ''
    : ' Resume it on a terminal to answer. --yes approves what --ask does not name.';
  const message = `The task waits for ${requests.map(describeRequest).join(' and ')}.${advice}`;
  reporter.report({ type: 'warning', message });
  return EXIT.waiting;
}
