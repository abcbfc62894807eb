// A thread of watchers, so that their work does not hold up the host's.
// For each order it posts one message when all have connected, and one when all have the whole reply.
import assert from 'node:assert/strict';
import { parentPort } from 'node:worker_threads';
import { watchTurn } from '@ai-sdk/harness-opencode-stdio';
import { createSandboxes } from '../sandbox.ts';

export interface WatchOrder {
  root: string;
  run: string;
  count: number;
  /** What each watcher must receive. */
  text: string;
}

async function watch({ root, run, count, text }: WatchOrder): Promise<void> {
  const sandboxes = createSandboxes({ root, run, uplink: 'stdin' });
  const sandboxSession = await sandboxes.resumeSession({ sessionId: run });
  let connected = 0;
  async function readText(): Promise<string> {
    let received = '';
    for await (const chunk of watchTurn({ sandboxSession, sessionId: run })) {
      if (chunk.type === 'start' && ++connected === count) parentPort?.postMessage('connected', []);
      if (chunk.type === 'text-delta') received += chunk.delta;
    }
    return received;
  }
  for (const received of await Promise.all(Array.from({ length: count }, readText)))
    assert.equal(received, text);
  parentPort?.postMessage('finished', []);
}

parentPort?.on('message', (order: WatchOrder) => void watch(order));
