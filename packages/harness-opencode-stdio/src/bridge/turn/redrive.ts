// A redrive continues a turn whose processes ended in the middle of a step.
import { resultFor, askIdOf, type CallEvent } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { StepCall, TurnJournal } from '../store/turn-state.ts';
import { contentOf, denialText, type Answers } from '../tools/answers.ts';
import { BACKGROUND_ENDED } from './background.ts';

const PREFACE: string =
  'The environment was restarted while you were working on the last request. Carry on with it from where you stopped. ' +
  `${BACKGROUND_ENDED} ` +
  'A call of your last response that shows as interrupted never ran, unless its real outcome is given below.';
const CUT_OFF = 'The restart interrupted it. Check what it did before you repeat it.';
const CALL_AGAIN =
  'It was approved, but has not run. Make exactly the same call again, and it will.';

/** What is left of the interrupted step once the host's answers have been acted on. */
export interface DecidedStep {
  /** The files that each approved call has returned. */
  files: Map<StepCall, PromptPart[]>;
  /** Approved calls that the model has to make again, and that are not asked about then. */
  granted: CallEvent[];
}

/** Sends a subagent a message, and gives the result of its `task` call once the subagent has ended. */
export type ResumeSubagent = (
  openCodeSessionId: string,
  parts: PromptPart[],
) => Promise<{ output: unknown; isError: boolean }>;

/** Whether the model had given its final answer, so that only the end of the turn is missing. */
export function hadAnswered({ state }: TurnJournal): boolean {
  const reason = state.heldReason ?? (!state.stepHasContent && state.lastStepReason);
  return reason === 'stop' && !state.hasUnansweredSteer;
}

/** Fails the tools that were running, and resolves when the host has answered every open request. */
export async function collectAnswers(journal: TurnJournal, answers: Answers): Promise<void> {
  for (const { call, subagent } of journal.state.runningCalls)
    if (!subagent) journal.append(resultFor(call, CUT_OFF, true));
  await Promise.all(
    journal.state.unanswered.map(({ call }) => answers.waitFor(askIdOf(call) ?? '')),
  );
}

/**
 * Acts on the host's decisions, so that nothing is asked or run twice. `runApproved` runs a call,
 * journals its result, and gives the files that it returned.
 */
export async function applyDecisions(
  journal: TurnJournal,
  runApproved: (call: CallEvent) => Promise<PromptPart[]>,
): Promise<DecidedStep> {
  const step: DecidedStep = { files: new Map(), granted: [] };
  for (const entry of journal.state.stepCalls.values()) {
    const { call, decision, result, subagent } = entry;
    if (result || subagent || !decision) continue;
    if (!decision.approved) {
      journal.append(resultFor(call, denialText(decision.reason), true));
    } else if (call.name === 'task') {
      // A subagent inherits the model that makes the call, so the plugin's own model cannot start one.
      step.granted.push(call);
      journal.append(resultFor(call, CALL_AGAIN, true));
    } else {
      step.files.set(entry, await runApproved(call));
    }
  }
  // The step stays open until OpenCode begins the next, so that a second redrive still has its calls.
  if (journal.state.stepHasContent) journal.append({ type: 'step-held', reason: 'other' });
  return step;
}

/**
 * Gives the message that lets the main agent go on, or with `task` that call's subagent. The agent's
 * own interrupted subagents run to their end first, because the message holds their results.
 */
export async function explainRestart(
  options: { journal: TurnJournal; step: DecidedStep; resumeSubagent: ResumeSubagent },
  task?: StepCall,
): Promise<PromptPart[]> {
  const { journal, step, resumeSubagent } = options;
  const { stepCalls } = journal.state;
  const calls = [...stepCalls.values()].filter(({ call, seq }) => {
    // A journal of an earlier release names no subagent's session, so the main agent gets those calls.
    const parent = stepCalls.get(call.parentCallId ?? '');
    return parent?.subagent ? parent === task && seq > parent.subagent.stepSeq : !task;
  });
  await Promise.all(
    calls.map(async entry => {
      if (!entry.subagent || entry.result) return;
      const parts = await explainRestart(options, entry);
      const { output, isError } = await resumeSubagent(entry.subagent.openCodeSessionId, parts);
      journal.append(resultFor(entry.call, output, isError));
    }),
  );
  const outcomes = calls.flatMap(entry => [...describe(entry), ...(step.files.get(entry) ?? [])]);
  return [{ type: 'text', text: PREFACE }, ...outcomes];
}

function describe({ call, result, wasInterrupted }: StepCall): PromptPart[] {
  // OpenCode's history already has the result of a call that it ran to its end without asking.
  if (!result || (!wasInterrupted && askIdOf(call) === undefined && !result.isError)) return [];
  const text = `Your call of ${call.name} with ${call.input} ${result.isError ? 'failed' : 'returned'}:`;
  return [{ type: 'text', text }, ...contentOf(result)];
}
