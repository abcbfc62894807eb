import * as v from 'valibot';
import { turnEventSchema, usageSchema } from '../../protocol/turn-event.ts';
import type { CallEvent, TurnEvent } from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import { toFailure } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import { JOURNAL_VERSION } from './journal.ts';
import { journalPath } from './journals.ts';
import type { Layout } from './layout.ts';
import { LineFile } from './line-file.ts';
import { replaceFile, unreadableError } from './session-log.ts';
import { TurnState } from './turn-state.ts';

const headerSchema = v.looseObject({ version: v.number(), migratedFrom: v.optional(v.number()) });
const entrySchema = v.object({
  event: v.looseObject({ usage: v.optional(usageSchema), awaitsRun: v.optional(v.boolean()) }),
});

export interface OldJournal {
  isVersion1: boolean;
  state: TurnState;
  /** The results that came after their OpenCode had ended, which only a journal has. By `callKey`. */
  lateResults: Map<string, TurnEvent>;
}

export const callKey = ({ callId, input }: CallEvent): string => `${callId} ${input}`;

/**
 * Reads a journal of either version, and rewrites one of version 1. Each event keeps its number, since
 * saved state points into the journal. A damaged journal stays as it is, and its turn counts as failed.
 */
export function migrateJournal(
  turn: string,
  { layout, fs }: { layout: Layout; fs: FileSystem },
): OldJournal {
  const file = new LineFile(fs, journalPath(layout, turn));
  const state = new TurnState();
  const lateResults: OldJournal['lateResults'] = new Map();
  const events: TurnEvent[] = [];
  const record = (event: TurnEvent): void => {
    events.push(event);
    state.record(event);
  };
  let header: v.InferOutput<typeof headerSchema> | undefined;
  let interrupted = new Map<string, CallEvent>();
  // Version 1 billed a compaction in its own event, and began a call as soon as it was approved.
  let compactionUsage = NO_USAGE;
  const begun = new Set<string | undefined>();

  try {
    file.load(line => {
      if (!header) return void (header = v.parse(headerSchema, line));
      const old = v.parse(entrySchema, line).event;
      const event = v.parse(turnEventSchema, old);
      if (event.type === 'compaction')
        compactionUsage = addUsage(compactionUsage, old.usage ?? NO_USAGE);
      if (event.type === 'step-end') {
        event.usage = addUsage(event.usage, compactionUsage);
        compactionUsage = NO_USAGE;
      }
      if (event.type === 'decision' && event.approved && !old.awaitsRun)
        begun.add(event.approvalId);
      if (event.type === 'redrive')
        interrupted = new Map([...state.stepCalls].map(([id, { call }]) => [id, call]));
      const call = event.type === 'result' && interrupted.get(event.callId);
      if (call) lateResults.set(callKey(call), event);
      record(event);
    });
  } catch (error) {
    state.record({ type: 'error', failure: toFailure(unreadableError(file.path, error)) });
    return { isVersion1: false, state, lateResults };
  }

  if (header?.version === 1) {
    for (const { call, result } of state.stepCalls.values())
      if (!result && begun.has(call.approvalId)) record({ type: 'run', callId: call.callId });
    replaceFile(fs, file.path, [
      { ...header, version: JOURNAL_VERSION, migratedFrom: 1 },
      ...events.map((event, at) => ({ seq: at + 1, event })),
    ]);
  }
  const isVersion1 = (header?.migratedFrom ?? header?.version) === 1;
  if (!isVersion1) lateResults.clear();
  return { isVersion1, state, lateResults };
}
