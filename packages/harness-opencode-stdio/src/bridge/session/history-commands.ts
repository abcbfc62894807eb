import type { HistoryCommand } from '../../opencode-stdio-bridge-protocol.ts';
import type { Reply } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { undoUnfinishedMove } from '../changes/restore.ts';
import { exportArchive } from '../history/export.ts';
import type { History } from '../history/history.ts';
import { assertEmpty, importArchive } from '../history/import.ts';
import { rewind } from '../history/rewind.ts';
import type { TurnQueue } from './turn-queue.ts';

export async function applyHistoryCommand(
  command: HistoryCommand,
  history: History,
  queue: TurnQueue,
): Promise<Reply | undefined> {
  if (command.type === 'rewind' || command.type === 'import') {
    await moveHead(command, history, queue);
    return undefined;
  }
  await queue.settled();
  switch (command.type) {
    case 'read-history':
      return { type: 'history', ...history.page(command.from) };
    case 'read-changes':
      return { type: 'changes', ...(await history.changes(command.turn)) };
    case 'export':
      history.options.supervisor.secrets.learn({ secrets: command.secrets, providers: [] });
      return { type: 'archive', archive: await exportArchive(history, command.turn) };
  }
}

/** Joins the queue before it awaits anything, so that a prompt which is sent later also runs later. */
async function moveHead(
  command: Extract<HistoryCommand, { type: 'rewind' | 'import' }>,
  history: History,
  queue: TurnQueue,
): Promise<void> {
  const { conversation, sessionLog, snapshots } = history.options;
  if (conversation.lastCommand === command.id) return;
  const turn = sessionLog.state.unfinishedTurn;
  // Waiting for the turn is no option, since it may be waiting for this very caller.
  if (turn?.conversation === conversation) {
    if (command.type === 'import') return assertEmpty([turn]);
    history.indexOf(command.turn);
    if (queue.isLive(turn) || !command.force) {
      throw new BridgeError(
        'state',
        queue.isLive(turn)
          ? 'A turn is still running. Let it end or abort it, and then rewind.'
          : 'The last turn was interrupted, and can still be continued. Pass `force: true` to end it and rewind.',
      );
    }
  }
  queue.endUnfinishedTurn();
  await queue.enqueue(async () => {
    await undoUnfinishedMove(snapshots, sessionLog, conversation);
    await (command.type === 'rewind' ? rewind(history, command) : importArchive(history, command));
  });
}
