import { setTimeout as sleep } from 'node:timers/promises';
import { killProcesses, type ObservedSandbox } from '@ai-sdk/test-kit';
import { waitUntil } from '../wait.ts';
import type { Random } from './random.ts';

/** Out of 100. Those that take seconds are rarer, and so is an abort, which ends its turn. */
const WEIGHTS = {
  suspend: 24,
  'host restart': 14,
  'relay kill': 21,
  'stream end': 12,
  'stream error': 12,
  outage: 6,
  'late approval': 4,
  'lost sandbox': 4,
  abort: 2,
  'stream silence': 1,
};

export type Fault = keyof typeof WEIGHTS;
export type RelayFault = Exclude<
  Fault,
  'suspend' | 'host restart' | 'late approval' | 'lost sandbox' | 'abort'
>;

export const FAULTS = Object.keys(WEIGHTS) as Fault[];

const DECK = FAULTS.flatMap(fault => Array<Fault>(WEIGHTS[fault]).fill(fault));
const STREAM_BREAKS = {
  'stream end': 'end',
  'stream error': 'error',
  'stream silence': 'silence',
} as const;

const MAX_CALM_MS = 400;
const OUTAGE_MS = 1500;
const NOTICE_MS = 1000;
const NOTICE_SILENCE_MS = 10_000;

export function drawFault(random: Random, kinds: Fault[]): { fault: Fault; afterMs: number } {
  const deck = DECK.filter(fault => kinds.includes(fault));
  return { fault: random.pick(deck), afterMs: random.between(0, MAX_CALM_MS) };
}

/** Gives whether the fault landed: the adapter had to spawn another relay to finish the turn. */
export async function breakRelay(
  fault: RelayFault,
  target: { observed: ObservedSandbox; run: string; isTurnOver: () => boolean },
): Promise<boolean> {
  const { observed, run, isTurnOver } = target;
  const callsBefore = observed.calls.length;
  if (fault !== 'relay kill' && fault !== 'outage') observed.breakStdout(STREAM_BREAKS[fault]);
  else if (killProcesses(run, 'relay') === 0) return false;
  if (fault === 'outage') observed.failCalls(OUTAGE_MS);

  const hasRespawned = (): boolean => observed.calls.includes('spawn', callsBefore);
  const limitMs = fault === 'stream silence' ? NOTICE_SILENCE_MS : NOTICE_MS;
  await waitUntil(() => hasRespawned() || isTurnOver(), limitMs);
  // The framework's own calls at a resume are not retried.
  if (fault === 'outage') await sleep(OUTAGE_MS);
  return hasRespawned();
}
