// The events that close a step and a turn.
import type { Cap } from '../../protocol/caps.ts';
import type { Failure } from '../../protocol/failure.ts';
import { INTERRUPTED, resultFor } from '../../protocol/turn-event.ts';
import { isUnused } from '../../protocol/usage.ts';
import type { TurnLog } from '../store/turn-state.ts';

/** How a turn ends, unless its journal has ended already. */
export type Outcome =
  | { type: 'reply'; json?: string }
  | { type: 'cap'; cap: Cap }
  | { type: 'error'; error: unknown };

/** Ends the step, which takes all the usage that no step has reported yet. */
export function endStep(log: TurnLog, reason: string): void {
  for (const { call, result } of log.state.stepCalls.values()) {
    if (!result) log.append(resultFor(call, INTERRUPTED, true));
  }
  const { unreported: usage, context } = log.state;
  log.append({ type: 'step-end', reason, usage, context });
}

/** A step that may be the turn's last is held open, because more usage or a cap may yet fall to it. */
export function endHeldStep(log: TurnLog): void {
  const { heldReason } = log.state;
  if (heldReason !== undefined) endStep(log, heldReason);
}

/** `json` is the structured output, which becomes a last step of its own. */
export function finishTurn(log: TurnLog, json?: string): void {
  endHeldStep(log);
  const { state } = log;
  if (state.stepHasContent || (json === undefined && !isUnused(state.unreported))) {
    endStep(log, 'other');
  }
  log.append({
    type: 'finish',
    reason: json === undefined ? (state.lastStepReason ?? 'other') : 'stop',
    usage: state.usage,
    redriven: state.redriven,
    output:
      json === undefined ? undefined : { json, usage: state.unreported, context: state.context },
  });
}

export function failTurn(log: TurnLog, failure: Failure): void {
  endHeldStep(log);
  if (!isUnused(log.state.unreported)) endStep(log, 'error');
  log.append({ type: 'error', failure });
}
