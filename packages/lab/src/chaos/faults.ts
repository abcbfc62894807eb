import { killProcesses, type ObservedSandbox } from '@ai-sdk/test-kit';
import { waitUntil } from '../wait.ts';
import type { Random } from './random.ts';

/** Out of 100. A new process and a silence are rarer because they take seconds. */
const WEIGHTS = {
  suspend: 32,
  'host restart': 15,
  'relay kill': 26,
  'stream end': 13,
  'stream error': 13,
  'stream silence': 1,
};

export type Fault = keyof typeof WEIGHTS;
export type LinkFault = Exclude<Fault, 'suspend' | 'host restart'>;

export const FAULTS = Object.keys(WEIGHTS) as Fault[];

const DECK = FAULTS.flatMap(fault => Array<Fault>(WEIGHTS[fault]).fill(fault));
const STREAM_BREAKS = {
  'stream end': 'end',
  'stream error': 'error',
  'stream silence': 'silence',
} as const;

const MAX_CALM_MS = 400;
const NOTICE_MS = 1000;
const NOTICE_SILENCE_MS = 10_000;

export function drawFault(random: Random): { fault: Fault; afterMs: number } {
  return { fault: random.pick(DECK), afterMs: random.between(0, MAX_CALM_MS) };
}

/** Gives whether the fault landed: the adapter had to spawn another relay to finish the turn. */
export async function breakLink(
  fault: LinkFault,
  target: { observed: ObservedSandbox; run: string; isTurnOver: () => boolean },
): Promise<boolean> {
  const { observed, run, isTurnOver } = target;
  const callsBefore = observed.calls.length;
  if (fault !== 'relay kill') observed.breakStdout(STREAM_BREAKS[fault]);
  else if (killProcesses(run, 'relay') === 0) return false;

  const hasRespawned = (): boolean => observed.calls.includes('spawn', callsBefore);
  const limitMs = fault === 'stream silence' ? NOTICE_SILENCE_MS : NOTICE_MS;
  await waitUntil(() => hasRespawned() || isTurnOver(), limitMs);
  return hasRespawned();
}
