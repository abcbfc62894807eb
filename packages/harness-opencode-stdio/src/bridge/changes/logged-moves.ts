// Ties moves of files to the session's log, so that files and conversation move together or not at all.
import { messageOf } from '../../protocol/failure.ts';
import type { RewindResult } from '../../protocol/changes.ts';
import type { Journals } from '../store/journals.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { RecordOf } from '../store/session-record.ts';
import type { Conversation } from '../store/session-state.ts';
import type { ChangeTracker, PlannedMove } from './change-tracker.ts';

export interface ChangeServices {
  sessionLog: SessionLog;
  journals: Journals;
  tracker: ChangeTracker;
}

export const NO_MOVE: PlannedMove = {
  steps: [],
  policy: 'refuse',
  result: { files: [], kept: [], conflicts: [] },
};

/** Storing the record that `describe` gives is the moment at which files and conversation have moved. */
export function commitMove(
  { sessionLog, tracker }: ChangeServices,
  { id: conversation }: Conversation,
  planned: PlannedMove,
  describe: (
    result: RewindResult,
    move: string | undefined,
  ) => RecordOf<'head-moved' | 'turns-imported'>,
): Promise<RewindResult> {
  return tracker.move(planned, {
    begin: move => sessionLog.commit({ type: 'move-started', conversation, move }),
    commit: (result, move) => sessionLog.commit(describe(result, move)),
    cancel: () => sessionLog.note({ type: 'move-undone', conversation }),
  });
}

/** Covers every conversation of the session, since they all share the work directory. */
export async function undoUnfinishedMoves({ sessionLog, tracker }: ChangeServices): Promise<void> {
  for (const {
    id: conversation,
    unfinishedMove: move,
  } of sessionLog.state.conversations.values()) {
    if (move === undefined) continue;
    await (typeof move === 'string' ? tracker.turnBack(move) : tracker.turnBackTrees(move));
    sessionLog.note({ type: 'move-undone', conversation });
  }
}

/** Ends the chance to redo, and deletes the journals and snapshots of the turns that were rewound. */
export async function deleteRewound(
  { sessionLog, journals, tracker }: ChangeServices,
  conversation: Conversation,
): Promise<void> {
  if (!conversation.hasRewoundData) return;
  sessionLog.commit({ type: 'rewound-deleted', conversation: conversation.id });
  const { turns, conversations } = sessionLog.state;
  const rewound = [...turns.values()].filter(
    it => it.isRewound && it.conversation === conversation,
  );
  for (const { id } of rewound) journals.delete(id);
  if (rewound.every(({ spans }) => !spans)) return;

  const collected = tracker.collectGarbage(() => ({
    spans: [...turns.values()].flatMap(turn =>
      turn.isRewound && !turn.conversation.hasRewoundData ? [] : (turn.spans ?? []),
    ),
    moves: [...conversations.values()]
      .flatMap(({ rewinds, unfinishedMove }) => [
        unfinishedMove,
        ...rewinds.map(({ move }) => move),
      ])
      .filter(move => typeof move === 'string'),
  }));
  // This only frees space, so it must not fail the turn. The next rewind leads to another attempt.
  await collected.catch((error: unknown) =>
    console.error(`Could not delete the snapshots of rewound turns: ${messageOf(error)}`),
  );
}
