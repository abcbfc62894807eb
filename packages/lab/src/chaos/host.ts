// One host process: reads a job on stdin, plays turns until it is restarted or out of faults, and
// prints its report. It must then exit by itself, which proves that a suspend leaves nothing open.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import { readStatus } from '@ai-sdk/harness-opencode-stdio';
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { findProcesses, observeSandbox } from '@ai-sdk/test-kit';
import { createSandboxes, WORK_DIR } from '../sandbox.ts';
import { waitUntil } from '../wait.ts';
import { breakRelay, drawFault, type Fault } from './faults.ts';
import { newTurn, type FinishedTurn, type Job, type Report } from './job.ts';
import { createRandom } from './random.ts';
import { PLOTS } from './script.ts';
import { createUser } from './user.ts';

const HANG_MS = 90_000;

const job = (await json(process.stdin)) as Job;
let { turn, faultsLeft } = job;
const { run } = job.sandbox;
const random = createRandom(job.seed);
const user = createUser(job, () => turn);
const observed = observeSandbox(createSandboxes(job.sandbox));
const sandboxSession = await observed.provider.resumeSession({ sessionId: run });

const watchdog = setTimeout(() => {
  throw new Error(`A turn hangs, or the host does not exit: ${inspect(turn, { depth: null })}`);
}, HANG_MS).unref();

console.log(JSON.stringify(await playTurns()));

async function playTurns(): Promise<Report> {
  const finished: FinishedTurn[] = [];
  const open = (resumeFrom: Job['state']): Promise<HarnessAgentSession> =>
    user.open({ sessionId: run, sandboxSession, resumeFrom });

  const rejoin = (resumeFrom: Job['state']): Promise<HarnessAgentSession> =>
    user.rejoin({ sessionId: run, sandboxSession, resumeFrom });

  let session = await (job.losesSandbox ? rejoin : open)(job.state);
  if (faultsLeft === 0 && !session.hasUnfinishedTurn()) {
    await session.destroy();
    return { finished };
  }
  while (faultsLeft > 0 || session.hasUnfinishedTurn()) {
    const departure = await playUnderFaults(session);
    if (departure === undefined) {
      const { turnId = '' } = await readStatus({ session });
      finished.push({ ...turn, id: turnId, files: takeFiles() });
      turn = newTurn(turn.number + 1);
      watchdog.refresh();
    } else if (departure.fault === 'host restart') {
      return { finished, next: { faultsLeft, turn, state: departure.state } };
    } else if (departure.fault === 'lost sandbox') {
      // A command that the loss cut off would rightly change the turn, so all end first. A rejoin saves that.
      await letIdleOut(departure.state);
      const state = await (await rejoin(departure.state)).detach();
      return { finished, next: { faultsLeft, turn, state, losesSandbox: true } };
    } else {
      if (departure.fault === 'late approval') await letIdleOut(departure.state);
      session = await open(JSON.parse(JSON.stringify(departure.state)) as Job['state']);
    }
  }
  // One more host destroys the session, once the watchers have read the last turn.
  return { finished, next: { faultsLeft, turn, state: await session.detach() } };
}

/** Plays the turn to its end, or up to a fault that makes the host leave the session. */
async function playUnderFaults(
  session: HarnessAgentSession,
): Promise<{ fault: Fault; state: Job['state'] } | undefined> {
  let isLeaving = false;
  const abort = new AbortController();
  const following = user.follow(session, () => isLeaving, abort.signal).then(() => 'over');
  const isTurnOver = (): boolean => !session.hasUnfinishedTurn();

  while (turn.number >= PLOTS && faultsLeft > 0) {
    const { fault, afterMs } = drawFault(random, job.kinds);
    if ((await Promise.race([following, sleep(afterMs)])) === 'over') break;
    if (isTurnOver()) continue;

    const textLength = turn.transcript.text.length;
    const land = (): void => {
      turn.faults.push({ fault, textLength });
      faultsLeft--;
    };
    switch (fault) {
      case 'abort':
        abort.abort();
        await following;
        if (turn.transcript.isAborted) land();
        return undefined;
      case 'late approval':
      case 'lost sandbox':
        // Reading stops at the next pause, which is one for an approval unless the turn is over.
        isLeaving = true;
        await following;
        if (isTurnOver()) return undefined;
        land();
        return { fault, state: await session.detach() };
      case 'suspend':
      case 'host restart': {
        isLeaving = true;
        land();
        // On an unfinished turn, `detach` is `suspendTurn`.
        const [state] = await Promise.all([session.detach(), following]);
        return { fault, state };
      }
      default:
        if (await breakRelay(fault, { observed, run, isTurnOver })) land();
    }
  }
  await following;
  return undefined;
}

/** Resolves when the daemon has exited for lack of a host, as it does while a person takes hours. */
async function letIdleOut(resumeFrom: Job['state']): Promise<void> {
  const impatient = createUser(job, () => turn, { idleTimeoutMs: 300 });
  await (await impatient.open({ sessionId: run, sandboxSession, resumeFrom })).detach();
  // A watcher leaves a shell waiting, but must not keep the daemon alive.
  const isAwake = ({ role }: { role: string }): boolean => ['daemon', 'opencode'].includes(role);
  await waitUntil(() => !findProcesses(run).some(isAwake), HANG_MS);
}

/** Empties the work directory for the next turn, and gives what it held. */
function takeFiles(): Record<string, string> {
  const workDir = join(sandboxSession.defaultWorkingDirectory, WORK_DIR);
  const files: Record<string, string> = {};
  for (const name of readdirSync(workDir)) {
    files[name] = readFileSync(join(workDir, name), 'utf8');
    rmSync(join(workDir, name));
  }
  return files;
}
