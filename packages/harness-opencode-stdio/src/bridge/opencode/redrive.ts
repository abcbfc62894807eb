import { askIdOf } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import type { StepCall, TurnLog } from '../ledger.ts';
import { NO_USAGE } from '../usage.ts';
import { contentOf, denialText, textOf, type Answers } from './answers.ts';
import { resultFor } from './tool-events.ts';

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
  const { ledger } = log;
  const late = await Promise.all(
    ledger.unanswered.map(({ call }) => answers.waitFor(askIdOf(call) ?? '')),
  );
  const contents = new Map(
    [...answers.early, ...late].flatMap(answer =>
      answer?.type === 'tool-result' ? [[answer.callId, answer]] : [],
    ),
  );

  const parts: PromptPart[] = [{ type: 'text', text: PREFACE }];
  for (const entry of ledger.stepCalls.values()) {
    const { call, result } = entry;
    // OpenCode has stored the results of the tools that it finished itself.
    if (result && call.runBy === 'runtime') continue;
    const outcome = result ? textOf(result.output) : explainMissingResult(entry);
    if (!result) log.append(resultFor(call, outcome, true));

    const answer = contents.get(call.callId);
    const heading = `Your call of ${call.name} with ${call.input} ${result ? 'returned' : 'has no result'}:`;
    parts.push({ type: 'text', text: heading });
    parts.push(...(answer ? contentOf(answer) : [{ type: 'text', text: outcome } as const]));
  }
  if (ledger.stepHasContent) log.append({ type: 'step-end', reason: 'other', usage: NO_USAGE });
  return parts;
}

function explainMissingResult({ decision }: StepCall): string {
  if (!decision) return CUT_OFF;
  return decision.approved ? NOT_RUN : denialText(decision.reason);
}
