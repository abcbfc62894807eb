// Redrives a turn whose processes ended in the middle of a step.
import { resultFor, askIdOf, type CallEvent } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { StepCall, TurnLog } from '../store/turn-state.ts';
import { contentOf, denialText, type Answers } from '../tools/answers.ts';

const PREFACE =
  'The environment was restarted while you were working on the last request. Carry on with it from where you stopped. ' +
  'Your last tool calls may show as interrupted; what follows is what really became of them.';
const CUT_OFF = 'The restart interrupted it. Check what it did before you repeat it.';
const CALL_AGAIN =
  'It was approved, but has not run. Make exactly the same call again, and it will.';

/** Runs a call that the host has approved, journals its result, and gives the files that it returned. */
export type RunApproved = (call: CallEvent) => Promise<PromptPart[]>;

export interface Redrive {
  /** The message that lets the model go on. */
  parts: PromptPart[];
  /** Approved calls that the model has to make again, and that are not asked about then. */
  granted: CallEvent[];
}

/** Whether the model had given its final answer, so that only the end of the turn is missing. */
export function hadAnswered({ state }: TurnLog): boolean {
  return (state.heldReason ?? (!state.stepHasContent && state.lastStepReason)) === 'stop';
}

/** Fails the calls that were running, and resolves when the host has answered the others. */
export async function collectAnswers(log: TurnLog, answers: Answers): Promise<void> {
  for (const entry of log.state.runningCalls) log.append(resultFor(entry.call, CUT_OFF, true));
  await Promise.all(log.state.unanswered.map(({ call }) => answers.waitFor(askIdOf(call) ?? '')));
}

/**
 * Gives each call of the interrupted step its result. The host's results are passed on and approved
 * calls are run, so that nothing is asked or run twice.
 */
export async function settleStep(log: TurnLog, runApproved: RunApproved): Promise<Redrive> {
  const redrive: Redrive = { parts: [{ type: 'text', text: PREFACE }], granted: [] };
  for (const entry of log.state.stepCalls.values()) {
    const { call, decision } = entry;
    let files: PromptPart[] = [];
    if (!entry.result && decision?.approved && call.name !== 'task') {
      files = await runApproved(call);
    } else if (!entry.result && decision) {
      // A subagent would inherit the model that makes the call, so only the real one can start it.
      if (decision.approved) redrive.granted.push(call);
      log.append(
        resultFor(call, decision.approved ? CALL_AGAIN : denialText(decision.reason), true),
      );
    }
    redrive.parts.push(...describe(entry), ...files);
  }
  // The step stays open until OpenCode begins the next, so a second restart can tell all this again.
  if (log.state.stepHasContent) log.append({ type: 'step-held', reason: 'other' });
  return redrive;
}

function describe({ call, result }: StepCall): PromptPart[] {
  // OpenCode has stored the results of the calls that it ran without asking.
  if (!result || (askIdOf(call) === undefined && !result.isError)) return [];
  const text = `Your call of ${call.name} with ${call.input} ${result.isError ? 'failed' : 'returned'}:`;
  return [{ type: 'text', text }, ...contentOf(result)];
}
