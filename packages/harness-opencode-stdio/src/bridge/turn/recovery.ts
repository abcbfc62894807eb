import { askIdOf } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { StepCall, TurnLog } from '../store/turn-state.ts';
import { NO_USAGE } from '../../protocol/usage.ts';
import { contentOf, denialText, type Answers } from '../tools/answers.ts';
import { resultFor } from '../tools/events.ts';

const PREFACE =
  'The environment was restarted while you were working on the last request. Carry on with it from where you stopped.';
const NOT_RUN =
  'It was approved, but the restart kept it from finishing. Make the call again if it is still needed.';
const CUT_OFF = 'The restart interrupted it. Check what it did before you repeat it.';

/**
 * Closes the step that was under way when the session's processes died, and gives the message that
 * lets the model go on. The host's answers are passed on in it, so no host tool runs twice. An
 * approval is not: the model makes a new call, which is asked about anew.
 */
export async function closeInterruptedStep(log: TurnLog, answers: Answers): Promise<PromptPart[]> {
  const { state } = log;
  await Promise.all(state.unanswered.map(({ call }) => answers.waitFor(askIdOf(call) ?? '')));

  const parts: PromptPart[] = [{ type: 'text', text: PREFACE }];
  for (const entry of state.stepCalls.values()) {
    const { call, result } = entry;
    const subject = `Your call of ${call.name} with ${call.input}`;
    if (!result) {
      const explanation = explainMissingResult(entry);
      log.append(resultFor(call, explanation, true));
      parts.push({ type: 'text', text: `${subject} has no result. ${explanation}` });
    } else if (call.runBy === 'host') {
      // OpenCode has stored the results of its own tools, but maybe not the host's.
      const text = `${subject} ${result.isError ? 'failed' : 'returned'}:`;
      parts.push({ type: 'text', text }, ...contentOf(result));
    }
  }
  if (state.stepHasContent) log.append({ type: 'step-end', reason: 'other', usage: NO_USAGE });
  return parts;
}

function explainMissingResult({ decision }: StepCall): string {
  if (!decision) return CUT_OFF;
  return decision.approved ? NOT_RUN : denialText(decision.reason);
}
