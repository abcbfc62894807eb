import { AssertionError } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import type { FinishedTurn } from './job.ts';
import { PLOTS, RULE_REASON, type Cue } from './script.ts';
import type { View } from './watchers.ts';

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
    const actual = outcomeOf(turn);
    const expected = expectedOf(turn, actual, outcomeOf(turns[turn.number % PLOTS] ?? turn));
    return describe('differs', turn, { actual, expected });
  });
}

/** The undisturbed turns are checked too, since a rule that never worked would fail in all alike. */
export function findBrokenRules(turns: FinishedTurn[]): string[] {
  return turns.flatMap(turn => {
    const { calls, approvalRequests, toolResults, isAborted } = turn.transcript;
    if (isAborted) return [];
    const asked = approvalRequests.map(id => calls[id]).join();
    const files = ['allowed.txt', 'asked.txt', 'notes.txt'];
    const actual = {
      askedAbout: ['allowed.txt', 'rm notes.txt', 'asked.txt'].filter(text => asked.includes(text)),
      files: files.filter(name => name in turn.files),
      denials: toolResults.filter(result => result.includes(RULE_REASON)).length,
    };
    const expected = { askedAbout: ['asked.txt'], files, denials: 1 };
    return describe('broke a rule', turn, { actual, expected });
  });
}

/** Describes each watcher of a finished turn that was not given what the turn's hosts were. */
export function findWrongViews(turns: FinishedTurn[], views: View[]): string[] {
  return views.flatMap(({ turnId, outcomes, ...view }) => {
    if (turnId === undefined) return `A watcher got no turn. ${view.errors.join('\n')}`;
    const turn = turns.find(({ id }) => id === turnId);
    if (!turn) return [];
    const { text, reasoning, calls, isAborted } = turn.transcript;
    // A host that aborts stops reading, so a watcher may have been given more.
    const upTo = (seen: string, own: string): string =>
      isAborted ? seen.slice(0, own.length) : seen;
    const actual = {
      ...view,
      text: upTo(view.text, text),
      reasoning: upTo(view.reasoning, reasoning),
      outcomes: outcomes.toSorted(),
    };
    const expected = {
      text,
      reasoning,
      outcomes: (isAborted ? [...new Set(outcomes)] : Object.keys(calls)).toSorted(),
      errors: [],
      hasEnded: true,
    };
    return describe('looked different to a watcher', turn, { actual, expected });
  });
}

function describe(
  problem: string,
  { number, faults }: FinishedTurn,
  { actual, expected }: { actual: object; expected: object },
): string[] {
  if (isDeepStrictEqual(actual, expected)) return [];
  const { message } = new AssertionError({ actual, expected, operator: 'deepStrictEqual' });
  const history = faults.map(({ fault, textLength }) => `${fault} at ${textLength}`).join(', ');
  return [
    `Turn ${number} ${problem}. Faults, by characters of text: ${history || 'none'}.\n${message}`,
  ];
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
  if (!faults.some(({ fault }) => ['late approval', 'lost sandbox'].includes(fault)))
    return expected;
  // A recovery tells the model the results in a message, and not as tool results.
  const modelHeard = undisturbed.modelHeard.map((heard, step) =>
    actual.modelHeard[step]?.includes('was restarted') ? actual.modelHeard[step] : heard,
  );
  return { ...expected, modelHeard };
}
