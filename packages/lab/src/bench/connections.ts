// What it costs to look at a session from outside.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { readStatus } from '@ai-sdk/harness-opencode-stdio';
import { observeSandbox } from '@ai-sdk/test-kit';
import { sum } from 'd3-array';
import { createSandboxes } from '../sandbox.ts';
import { cacheBootstrap, openAdapter, type AdapterConversation } from './adapter.ts';
import { using, type Lab } from './contestant.ts';
import { playTurns } from './growth.ts';
import { format, judge, printTable, ratioOf, summarize } from './report.ts';
import { repeat, time, WORD } from './turns.ts';
import { readUsage } from './usage.ts';
import type { WatchOrder } from './watchers.ts';

const WATCHERS = 20;
const REPLY_DELTAS = [1, 500, 10_000];
const HOLD_MS = 500;
const STATUS_SAMPLES = 40;
const [FEW_TURNS, MANY_TURNS] = [10, 1000];

const HEADER = ['Measure', 'Figure', 'Beside', 'Goal', 'Ratio'];

function compare(label: string, samples: number[], baseline: number[], goal: number): string[] {
  const ratio = judge(ratioOf(samples, baseline), goal);
  return [label, summarize(samples), summarize(baseline), `${goal}x`, ratio];
}

export async function measureStatus(lab: Lab): Promise<void> {
  await cacheBootstrap(lab, { uplink: 'stdin' });
  await using(openAdapter(lab, { uplink: 'stdin' }), async conversation => {
    await playTurns(lab, conversation, FEW_TURNS);
    const few = await timeStatus(lab, conversation);
    const node = await repeat(STATUS_SAMPLES, () =>
      time(() => promisify(execFile)(process.execPath, ['-e', ''])),
    );
    await playTurns(lab, conversation, MANY_TURNS - FEW_TURNS);
    const many = await timeStatus(lab, conversation);
    printTable('Status', [
      HEADER,
      compare('readStatus, beside an empty Node process, ms', few, node, 1.5),
      compare('readStatus at 1,000 turns, beside 10, ms', many, few, 1.2),
    ]);
  });
}

export async function measureWatchers(lab: Lab, rounds: number): Promise<void> {
  await cacheBootstrap(lab, { uplink: 'stdin' });
  const worker = new Worker(new URL('watchers.ts', import.meta.url));
  await using(openAdapter(lab, { uplink: 'stdin' }), async conversation => {
    await playTurns(lab, conversation, FEW_TURNS);
    const hostMb = relayMegabytes(conversation);
    let watcherMb = NaN;
    const rows = [HEADER];
    for (const deltas of REPLY_DELTAS) {
      const [watched, alone]: [number[], number[]] = [[], []];
      const text = WORD.repeat(deltas);
      const order: WatchOrder = { root: lab.root, run: conversation.run, count: WATCHERS, text };
      let finished: Promise<unknown> | undefined;
      const connect = async (): Promise<void> => {
        worker.postMessage(order, []);
        await once(worker, 'message');
        finished = once(worker, 'message');
        watcherMb = (relayMegabytes(conversation) - hostMb) / WATCHERS;
      };
      for (let round = 0; round < rounds; round++) {
        alone.push(await timeHeldReply(lab, conversation, deltas, () => Promise.resolve()));
        watched.push(await timeHeldReply(lab, conversation, deltas, connect));
        await finished;
      }
      rows.push(compare(`${format(deltas)} deltas, beside no watcher, ms`, watched, alone, 1.2));
    }
    rows.push(["A host's connection as RSS, MB", format(hostMb), '', '10', '']);
    rows.push(["A watcher's connection as RSS, MB", format(watcherMb), '', '10', '']);
    printTable(`A turn with ${WATCHERS} watchers`, rows);
  }).finally(() => worker.terminate());
}

function relayMegabytes({ run }: AdapterConversation): number {
  return sum(readUsage(run), ({ role, rssMb }) => (role === 'relay' ? rssMb : 0));
}

async function timeStatus({ root }: Lab, { run }: AdapterConversation): Promise<number[]> {
  const { provider, calls } = observeSandbox(createSandboxes({ root, run, uplink: 'stdin' }));
  const sandboxSession = await provider.resumeSession({ sessionId: run });
  const samples = await repeat(STATUS_SAMPLES, () =>
    time(() => readStatus({ sandboxSession, sessionId: run })),
  );
  assert.equal(calls.length, STATUS_SAMPLES, 'Each status must take one sandbox call.');
  return samples;
}

/** A turn can be watched only once it has begun, so the model holds its reply until `prepare` is done. */
async function timeHeldReply(
  { model }: Lab,
  conversation: AdapterConversation,
  deltas: number,
  prepare: () => Promise<void>,
): Promise<number> {
  const content = WORD.repeat(deltas);
  await model.load({ content, chunkSize: WORD.length });
  let heldMs = 0;
  // Every reply is held about as long, so that the machine is equally at rest when it comes.
  model.holdNext(async () => {
    heldMs = await time(() => Promise.all([prepare(), sleep(HOLD_MS)]));
  });
  return (await time(() => conversation.ask(content))) - heldMs;
}
