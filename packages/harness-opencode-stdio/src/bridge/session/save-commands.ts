import type { SaveCommand, SaveReply } from '../../protocol/save.ts';
import type { HistoryOptions } from '../history/history.ts';
import { restore } from '../save/restore.ts';
import { SaveDir } from '../save/save-dir.ts';
import { save } from '../save/save.ts';
import type { TurnQueue } from './turn-queue.ts';

export async function applySaveCommand(
  command: SaveCommand,
  history: HistoryOptions,
  queue: TurnQueue,
): Promise<SaveReply | undefined> {
  const { supervisor, sessionLog } = history;
  const dir = new SaveDir(supervisor.layout, supervisor.system.fs);
  const options = { ...history, dir };
  switch (command.type) {
    case 'save': {
      await queue.settled();
      // A save cannot queue behind a turn, since that turn may be waiting for this very host.
      const isRunning = sessionLog.state.unfinishedTurn !== undefined;
      return isRunning ? save(options, command) : queue.enqueue(() => save(options, command));
    }
    case 'read-page':
      return { type: 'page', data: dir.readPage(command.save, command.page).toString('base64') };
    case 'restore-pages':
      for (const { page, data } of command.pages)
        dir.writePage(command.save, page, Buffer.from(data, 'base64'));
      return undefined;
    case 'restore':
      return queue.enqueue(() => restore(options, command));
  }
}
