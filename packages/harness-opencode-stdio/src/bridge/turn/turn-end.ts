// The events that close a step and a turn.
import type { Cap } from '../../protocol/caps.ts';
import type { Failure } from '../../protocol/failure.ts';
import { INTERRUPTED, resultFor } from '../../protocol/turn-event.ts';
import { isUnused } from '../../protocol/usage.ts';
import type { TurnJournal } from '../store/turn-state.ts';

/** How a turn ends, unless its journal has ended already. */
export type Outcome =
  | { type: 'reply'; json?: string }
  | { type: 'cap'; cap: Cap }
  | { type: 'error'; error: unknown };

/** Ends the step, which takes all the usage that no step has reported yet. */
export function endStep(journal: TurnJournal, reason: string): void {
  for (const { call, result } of journal.state.stepCalls.values()) {
    if (!result) journal.append(resultFor(call, INTERRUPTED, true));
  }
  const { unreported: usage, context } = journal.state;
  journal.append({ type: 'step-end', reason, usage, context });
}

/** A step that may be the turn's last is held open, because more usage or a cap may yet fall to it. */
export function endHeldStep(journal: TurnJournal): void {
  const { heldReason } = journal.state;
  if (heldReason !== undefined) endStep(journal, heldReason);
}

/** `json` is the structured output, which becomes a last step of its own. */
export function finishTurn(journal: TurnJournal, json?: string): void {
  endHeldStep(journal);
  const { state } = journal;
  if (state.stepHasContent || (json === undefined && !isUnused(state.unreported))) {
    endStep(journal, 'other');
  }
  journal.append({
    type: 'finish',
    reason: json === undefined ? (state.lastStepReason ?? 'other') : 'stop',
    usage: state.usage,
    redriven: state.redriven,
    output:
      json === undefined ? undefined : { json, usage: state.unreported, context: state.context },
  });
}

export function failTurn(journal: TurnJournal, failure: Failure): void {
  endHeldStep(journal);
  if (!isUnused(journal.state.unreported)) endStep(journal, 'error');
  journal.append({ type: 'error', failure });
}
