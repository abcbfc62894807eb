import { AssertionError } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import type { FinishedTurn } from './job.ts';
import { PLOTS, type Cue } from './script.ts';

/** Describes each turn that failed, or that differs from the undisturbed turn of its plot. */
export function findDifferences(turns: FinishedTurn[], cues: Cue[]): string[] {
  const outcomes = turns.map(({ number, transcript, files }) => ({
    ...transcript,
    // Calls of one step run in parallel, so their order is free.
    approvalRequests: transcript.approvalRequests.toSorted(),
    toolRuns: transcript.toolRuns.toSorted(),
    toolResults: transcript.toolResults.toSorted(),
    files,
    modelHeard: cues.filter(({ turn }) => turn === number).map(({ heard }) => heard),
  }));

  return turns.flatMap(({ number, faults }) => {
    const actual = outcomes[number];
    const expected = { ...outcomes[number % PLOTS], errors: [], finishReason: 'stop' };
    if (isDeepStrictEqual(actual, expected)) return [];
    const { message } = new AssertionError({ actual, expected, operator: 'deepStrictEqual' });
    const history = faults.map(({ fault, textLength }) => `${fault} at ${textLength}`).join(', ');
    return `Turn ${number} differs. Faults, by characters of text: ${history || 'none'}.\n${message}`;
  });
}
