import type { HistoryCommand } from '../../opencode-stdio-bridge-protocol.ts';
import type { Reply } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { undoUnfinishedMove } from '../changes/restore.ts';
import { exportArchive } from '../history/export.ts';
import type { History } from '../history/history.ts';
import { importArchive } from '../history/import.ts';
import { rewind } from '../history/rewind.ts';
import type { TurnQueue } from './turn-queue.ts';

export async function applyHistoryCommand(
  command: HistoryCommand,
  history: History,
  turns: TurnQueue,
): Promise<Reply | undefined> {
  const { conversation, snapshots, supervisor } = history.options;
  await turns.settled();
  switch (command.type) {
    case 'find-turn':
      return { type: 'latest-turn', conversation: conversation.id, turn: history.latest };
    case 'read-history':
      return { type: 'history', ...(await history.page(command.from)) };
    case 'read-changes':
      return { type: 'changes', ...(await history.changes(command.turn)) };
    case 'export':
      supervisor.secrets.learn({ secrets: command.secrets, providers: [] });
      return { type: 'archive', archive: await exportArchive(history, command.turn) };
    case 'rewind':
    case 'import':
      if (command.type === 'rewind' && history.latest?.isRunning) {
        throw new BridgeError(
          'state',
          'A turn is still running. Let it end or abort it, and then rewind.',
        );
      }
      await turns.betweenTurns(async () => {
        if (conversation.state.lastCommand === command.id) return;
        await undoUnfinishedMove(snapshots, conversation);
        await (command.type === 'rewind'
          ? rewind(history, command)
          : importArchive(history, command));
      });
      return undefined;
  }
}
