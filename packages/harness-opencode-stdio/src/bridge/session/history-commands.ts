import type { HistoryCommand } from '../../opencode-stdio-bridge-protocol.ts';
import type { RewindResult } from '../../protocol/changes.ts';
import type { Reply } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { undoUnfinishedMoves } from '../changes/logged-moves.ts';
import { exportArchive } from '../history/export.ts';
import type { History } from '../history/history.ts';
import { importArchive, notEmptyError } from '../history/import.ts';
import { nothingToRedoError, redo, rewind } from '../history/rewind.ts';
import type { TurnQueue } from './turn-queue.ts';

export async function applyHistoryCommand(
  command: HistoryCommand,
  history: History,
  queue: TurnQueue,
): Promise<Reply | undefined> {
  if (command.type === 'rewind' || command.type === 'redo' || command.type === 'import') {
    const result = await moveHead(command, history, queue);
    return result && { type: 'moved', result };
  }
  await queue.settled();
  switch (command.type) {
    case 'read-history':
      return { type: 'history', ...history.page(command.from) };
    case 'read-changes':
      return { type: 'changes', changes: await history.changes(command.turn) };
    case 'export':
      history.options.supervisor.secrets.learn({ secrets: command.secrets, providers: [] });
      return { type: 'archive', archive: await exportArchive(history, command) };
  }
}

/** Joins the queue before it awaits anything, so that a prompt which is sent later also runs later. */
async function moveHead(
  command: Extract<HistoryCommand, { type: 'rewind' | 'redo' | 'import' }>,
  history: History,
  queue: TurnQueue,
): Promise<RewindResult | undefined> {
  const { conversation, sessionLog } = history.options;
  if (conversation.lastCommand?.id === command.id) return conversation.lastCommand.result;
  const isDryRun = command.type !== 'import' && command.dryRun;
  const turn = sessionLog.state.unfinishedTurn;
  // Waiting for the turn is no option, since it may be waiting for this very caller.
  if (turn?.conversation === conversation) {
    if (command.type === 'import') throw notEmptyError();
    if (command.type === 'redo') throw nothingToRedoError();
    history.indexOf(command.turn);
    if (queue.isLive(turn) || (command.onConflict !== 'overwrite' && !isDryRun)) {
      throw new BridgeError(
        'state',
        queue.isLive(turn)
          ? 'A turn is still running. Let it end or abort it, and then rewind.'
          : 'The last turn was interrupted, and can still be continued. End it with `abortTurn`, and then rewind.',
      );
    }
  }
  if (!isDryRun) queue.endUnfinishedTurn();
  return queue.enqueue(async () => {
    await undoUnfinishedMoves(history.options);
    if (command.type === 'import') return importArchive(history, command);
    return command.type === 'rewind' ? rewind(history, command) : redo(history, command);
  });
}
