// One host process: reads a job on stdin, plays turns until it is restarted or out of faults, and
// prints its report. It must then exit by itself, which proves that a suspend leaves nothing open.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { inspect } from 'node:util';
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { observeSandbox } from '@ai-sdk/test-kit';
import { createSandboxes, WORK_DIR } from '../sandbox.ts';
import { breakLink, drawFault, type Fault } from './faults.ts';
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

  let session = await open(job.state);
  while (faultsLeft > 0 || session.hasUnfinishedTurn()) {
    const departure = await playUnderFaults(session);
    if (departure === undefined) {
      finished.push({ ...turn, files: takeFiles() });
      turn = newTurn(turn.number + 1);
      watchdog.refresh();
    } else if (departure.fault === 'suspend') {
      session = await open(JSON.parse(JSON.stringify(departure.state)) as Job['state']);
    } else {
      return { finished, next: { faultsLeft, turn, state: departure.state } };
    }
  }
  await session.destroy();
  return { finished };
}

/** Plays the turn to its end, or up to a fault that makes the host leave the session. */
async function playUnderFaults(
  session: HarnessAgentSession,
): Promise<{ fault: Fault; state: Job['state'] } | undefined> {
  let isLeaving = false;
  const following = user.follow(session, () => isLeaving).then(() => 'over');
  const isTurnOver = (): boolean => !session.hasUnfinishedTurn();

  while (turn.number >= PLOTS && faultsLeft > 0) {
    const { fault, afterMs } = drawFault(random);
    if ((await Promise.race([following, sleep(afterMs)])) === 'over') break;
    if (isTurnOver()) continue;

    const textLength = turn.transcript.text.length;
    const leaves = fault === 'suspend' || fault === 'host restart';
    if (!leaves && !(await breakLink(fault, { observed, run, isTurnOver }))) continue;
    turn.faults.push({ fault, textLength });
    faultsLeft--;
    if (!leaves) continue;

    isLeaving = true;
    // On an unfinished turn, `detach` is `suspendTurn`.
    const [state] = await Promise.all([session.detach(), following]);
    return { fault, state };
  }
  await following;
  return undefined;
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
