import { AssertionError } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import type { FinishedTurn } from './job.ts';
import { PLOTS, type Cue } from './script.ts';

type Outcome = FinishedTurn['transcript'] & { files: object; modelHeard: string[] };

/** Describes each turn that failed, or that differs from the undisturbed turn of its plot. */
export function findDifferences(turns: FinishedTurn[], cues: Cue[]): string[] {
  const outcomeOf = ({ number, transcript, files }: FinishedTurn): Outcome => ({
    ...transcript,
    // Calls of one step run in parallel, so their order is free.
    approvalRequests: transcript.approvalRequests.toSorted(),
    toolRuns: transcript.toolRuns.toSorted(),
    toolResults: transcript.toolResults.toSorted(),
    files,
    modelHeard: cues.filter(({ turn }) => turn === number).map(({ heard }) => heard),
  });

  return turns.flatMap(turn => {
    const { number, faults } = turn;
    const actual = outcomeOf(turn);
    const expected = expectedOf(turn, actual, outcomeOf(turns[number % PLOTS] ?? turn));
    if (isDeepStrictEqual(actual, expected)) return [];
    const { message } = new AssertionError({ actual, expected, operator: 'deepStrictEqual' });
    const history = faults.map(({ fault, textLength }) => `${fault} at ${textLength}`).join(', ');
    return `Turn ${number} differs. Faults, by characters of text: ${history || 'none'}.\n${message}`;
  });
}

function expectedOf({ faults }: FinishedTurn, actual: Outcome, undisturbed: Outcome): Outcome {
  // What an aborted turn wrongly went on to do would show in the files of the next.
  if (actual.isAborted) {
    return {
      ...actual,
      errors: [],
      text: undisturbed.text.slice(0, actual.text.length),
      toolRuns: undisturbed.toolRuns.filter(run => actual.toolRuns.includes(run)),
    };
  }
  const expected = { ...undisturbed, errors: [], finishReason: 'stop' };
  if (!faults.some(({ fault }) => fault === 'late approval')) return expected;
  // A recovery tells the model the results in a message, and not as tool results.
  const modelHeard = undisturbed.modelHeard.map((heard, step) =>
    actual.modelHeard[step]?.includes('was restarted') ? actual.modelHeard[step] : heard,
  );
  return { ...expected, modelHeard };
}
