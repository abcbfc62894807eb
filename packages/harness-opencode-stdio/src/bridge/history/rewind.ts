import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { RewindResult } from '../../protocol/changes.ts';
import { BridgeError } from '../bridge-error.ts';
import { commitMove, NO_MOVE } from '../changes/logged-moves.ts';
import { untrackedError, wasUntracked, type History } from './history.ts';

export async function rewind(history: History, command: FrameOf<'rewind'>): Promise<RewindResult> {
  const { conversation, tracker } = history.options;
  const at = history.indexOf(command.turn);
  const undone = command.files ? conversation.turns.slice(at) : [];
  if (undone.some(wasUntracked)) throw untrackedError();
  const spans = undone.flatMap(turn => turn.spans ?? []);
  const planned = await tracker.planRewind(spans, command.onConflict);
  if (command.dryRun) return planned.result;
  return commitMove(history.options, conversation, planned, (result, move) => ({
    type: 'head-moved',
    conversation: conversation.id,
    head: conversation.turns[at - 1]?.id,
    command: command.id,
    result,
    move,
  }));
}

export async function redo(history: History, command: FrameOf<'redo'>): Promise<RewindResult> {
  const { conversation, tracker } = history.options;
  const last = conversation.rewinds.at(-1);
  if (!last) throw nothingToRedoError();
  const planned = last.move ? await tracker.planRedo(last.move, command.onConflict) : NO_MOVE;
  if (command.dryRun) return planned.result;
  return commitMove(history.options, conversation, planned, result => ({
    type: 'head-moved',
    conversation: conversation.id,
    head: last.head?.id,
    command: command.id,
    result,
    isRedo: true,
  }));
}

export function nothingToRedoError(): BridgeError {
  return new BridgeError(
    'state',
    'There is no rewind to redo. One can be redone only until the next prompt, compaction or import.',
  );
}
