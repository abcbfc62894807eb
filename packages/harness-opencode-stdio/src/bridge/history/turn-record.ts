import type { TurnRecord } from '../../protocol/history.ts';
import { isBookkeeping, type TurnEvent } from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { JournalIndex } from '../store/journal-index.ts';
import type { TurnEntry } from '../store/session-record.ts';

const NOT_HISTORY: readonly TurnEvent['type'][] = ['input-delta', 'block-end', 'notice'];

export function readTurnRecord(journals: JournalIndex, { id, lateUsage }: TurnEntry): TurnRecord {
  const events: TurnEvent[] = [];
  const { prompt, state } = journals.read(id, event => {
    const last = events.at(-1);
    if (event.type === 'delta' && last?.type === 'delta' && last.id === event.id)
      last.text += event.text;
    else if (event.type === 'steer' || !(isBookkeeping(event) || NOT_HISTORY.includes(event.type)))
      events.push(event);
  });
  const usage = addUsage(state.usage, lateUsage ?? NO_USAGE);
  return { id, status: statusOf(events.at(-1), journals.isLatest(id)), prompt, events, usage };
}

/** A turn that has no end, and is not the latest, was ended by the next prompt. */
export function statusOf(last: TurnEvent | undefined, isLatest: boolean): TurnRecord['status'] {
  if (last?.type === 'finish') return 'finished';
  if (last?.type === 'error') return last.failure.kind === 'aborted' ? 'aborted' : 'failed';
  return isLatest ? 'running' : 'aborted';
}
