import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { inspect, promisify } from 'node:util';
import { findProcesses, startScriptedModel } from '@ai-sdk/test-kit';
import { createRunId, createSandboxes, createTempRoot, type Uplink } from '../sandbox.ts';
import { waitUntil } from '../wait.ts';
import { findDifferences } from './compare.ts';
import { newTurn, type FinishedTurn, type Job, type Report } from './job.ts';
import { readCue, replyTo, type Cue } from './script.ts';

const EXIT_MS = 5000;

export interface SessionOptions extends Pick<Job, 'seed' | 'modelTransport'> {
  uplink: Uplink;
  faults: number;
}

export interface SessionResult {
  uplink: Uplink;
  turns: FinishedTurn[];
  problems: string[];
}

/** Takes one session through `faults` faults, in as many host processes as they call for. */
export async function disturbSession(options: SessionOptions): Promise<SessionResult> {
  const { uplink, seed, modelTransport } = options;
  const root = createTempRoot();
  const run = createRunId(root);
  const sandbox = { root, run, uplink };
  const sandboxSession = await createSandboxes(sandbox).createSession({ sessionId: run });
  const model = await startScriptedModel();
  const cues: Cue[] = [];
  model.otherwise(request => {
    const cue = readCue(request);
    cues.push(cue);
    return replyTo(seed, cue);
  });

  const turns: FinishedTurn[] = [];
  const problems: string[] = [];
  try {
    let next: Report['next'] = { faultsLeft: options.faults, turn: newTurn(0) };
    while (next) {
      const hostSeed = `${seed}/${uplink}/${next.faultsLeft}`;
      const job: Job = { sandbox, auth: model.env, modelTransport, seed: hostSeed, ...next };
      const report = await runHost(job);
      turns.push(...report.finished);
      ({ next } = report);
    }
    if (!(await waitUntil(() => findProcesses(run).length === 0, EXIT_MS))) {
      const left = findProcesses(run).map(({ pid, role }) => `${role} ${pid}`);
      problems.push(`Processes are left: ${left.join(', ')}.`);
    }
  } catch (error) {
    problems.push(`A host failed. ${error instanceof Error ? error.message : inspect(error)}`);
  } finally {
    await sandboxSession.destroy();
    await model.stop();
  }
  return { uplink, turns, problems: [...findDifferences(turns, cues), ...problems] };
}

async function runHost(job: Job): Promise<Report> {
  // The cache spares each new host the compilation of the same modules.
  const env = { ...process.env, NODE_COMPILE_CACHE: join(job.sandbox.root, 'compile-cache') };
  const script = join(import.meta.dirname, 'host.ts');
  const host = promisify(execFile)(process.execPath, [script], { env, maxBuffer: Infinity });
  host.child.stdin?.end(JSON.stringify(job));
  return JSON.parse((await host).stdout) as Report;
}
