import { execFile } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inspect, promisify } from 'node:util';
import { findProcesses, startScriptedModel } from '@ai-sdk/test-kit';
import { createRunId, createSandboxes, createTempRoot, type Uplink } from '../sandbox.ts';
import { waitUntil } from '../wait.ts';
import { findBrokenRules, findDifferences, findWrongViews } from './compare.ts';
import { newTurn, type FinishedTurn, type Job, type Report } from './job.ts';
import { readCue, replyTo, type Cue } from './script.ts';
import { Watchers } from './watchers.ts';

const EXIT_MS = 5000;
const STEPS_BETWEEN_WATCHERS = 3;

export interface SessionOptions extends Pick<Job, 'seed' | 'modelTransport' | 'kinds'> {
  uplink: Uplink;
  faults: number;
}

export interface SessionResult {
  uplink: Uplink;
  turns: FinishedTurn[];
  watchers: number;
  problems: string[];
}

/** Takes one session through `faults` faults, in as many host processes as they call for. */
export async function disturbSession(options: SessionOptions): Promise<SessionResult> {
  const { uplink, seed, modelTransport, kinds } = options;
  const root = createTempRoot();
  const run = createRunId(root);
  const sandbox = { root, run, uplink };
  const sandboxes = createSandboxes(sandbox);
  let sandboxSession = await sandboxes.createSession({ sessionId: run });
  // A run that loses no sandbox tests the default settings, which have no store.
  const storeDir = kinds.includes('lost sandbox') ? join(root, 'store') : undefined;
  const watchers = new Watchers();
  const model = await startScriptedModel();
  const cues: Cue[] = [];
  model.otherwise(request => {
    const cue = readCue(request);
    cues.push(cue);
    if (cue.step % STEPS_BETWEEN_WATCHERS === 0) watchers.add({ sandboxSession, sessionId: run });
    return replyTo(seed, cue);
  });

  const turns: FinishedTurn[] = [];
  const problems: string[] = [];
  try {
    let next: Report['next'] = { faultsLeft: options.faults, turn: newTurn(0) };
    while (next) {
      await watchers.catchUp(turns.map(({ id }) => id));
      if (next.losesSandbox) {
        problems.push(
          ...findWrongViews(
            turns,
            watchers.views.filter(view => !view.hasEnded),
          ),
        );
        watchers.dropUnfinished();
        await sandboxSession.destroy();
        sandboxSession = await sandboxes.createSession({ sessionId: run });
      }
      const hostSeed = `${seed}/${uplink}/${next.faultsLeft}`;
      const job: Job = {
        sandbox,
        auth: model.env,
        modelTransport,
        storeDir,
        kinds,
        seed: hostSeed,
        ...next,
      };
      const report = await runHost(job);
      turns.push(...report.finished);
      ({ next } = report);
    }
    if (storeDir && existsSync(storeDir) && readdirSync(storeDir).length > 0)
      problems.push('The store still holds a part of the destroyed session.');
    if (!(await waitUntil(() => findProcesses(run).length === 0, EXIT_MS))) {
      const left = findProcesses(run).map(({ pid, role }) => `${role} ${pid}`);
      problems.push(`Processes are left: ${left.join(', ')}.`);
    }
  } catch (error) {
    problems.push(`A host failed. ${error instanceof Error ? error.message : inspect(error)}`);
  } finally {
    problems.push(...findWrongViews(turns, watchers.views));
    watchers.dropUnfinished();
    await sandboxSession.destroy();
    await model.stop();
  }
  problems.unshift(...findDifferences(turns, cues), ...findBrokenRules(turns));
  return { uplink, turns, watchers: watchers.views.length, problems };
}

async function runHost(job: Job): Promise<Report> {
  // The cache spares each new host the compilation of the same modules.
  const env = { ...process.env, NODE_COMPILE_CACHE: join(job.sandbox.root, 'compile-cache') };
  const script = join(import.meta.dirname, 'host.ts');
  const host = promisify(execFile)(process.execPath, [script], { env, maxBuffer: Infinity });
  host.child.stdin?.end(JSON.stringify(job));
  return JSON.parse((await host).stdout) as Report;
}
