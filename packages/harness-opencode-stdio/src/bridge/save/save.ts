import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { SavedTurn, SaveReply } from '../../protocol/save.ts';
import { BridgeError } from '../bridge-error.ts';
import type { HistoryOptions } from '../history/history.ts';
import type { Turn } from '../store/session-state.ts';
import { SAVE_VERSION, type AddEntry } from './entries.ts';
import type { Extent, SaveDir } from './save-dir.ts';
import { saveFiles, snapshotsIn } from './save-files.ts';
import { saveMessages } from './save-messages.ts';
import { saveTurns } from './save-turns.ts';

export interface SaveOptions extends HistoryOptions {
  dir: SaveDir;
}

/** Writes the pages that hold what has changed since the store's latest save. */
export async function save(options: SaveOptions, command: FrameOf<'save'>): Promise<SaveReply> {
  const { dir, conversation, supervisor, sessionLog, tracker } = options;
  const { base: stored } = command;
  // A session that has not begun must not take the place of one that waits to be restored.
  if (!hasTurns(options)) return { type: 'save', pages: 0, isWhole: false };
  const isContinued = stored?.conversation === conversation.id;
  if (isContinued && !dir.knows(stored.save)) throw behindError();
  dir.keepOnly(stored?.save);
  const base = isContinued ? dir.readExtent(stored.save) : undefined;

  const writer = dir.createWriter(command.save);
  const snapshots: string[] = [];
  let hasChanged = false;
  const add: AddEntry = entry => {
    hasChanged = true;
    if (entry.type === 'record') snapshots.push(...snapshotsIn(entry.record));
    writer.add(entry);
  };
  const { workDir } = supervisor.layout;
  const renamedSessions = base?.renamedSessions ?? {};
  writer.add({ type: 'save', version: SAVE_VERSION, workDir, renamedSessions });

  supervisor.secrets.learn({ secrets: command.secrets, providers: [] });
  const latest = sessionLog.state.latestTurnIn(conversation);
  const latestTurn = latest && describeTurn(options, latest);
  // A turn may run on meanwhile. OpenCode's rows are read last, so they can only be ahead of the log, as
  // they are after a crash, and a redrive deletes the messages that the log does not know.
  const log = saveLog(options, base, add);
  const extent: Extent = { ...log, rows: await saveRows(options, base, add), renamedSessions: {} };
  if (base?.files || snapshots.length > 0) {
    extent.files = await tracker.use(async tools => {
      const files = await saveFiles(tools, { snapshots, base: base?.files, add });
      tools.pin([base?.files?.snapshot ?? [], files?.snapshot ?? []].flat());
      return files;
    });
  }
  if (!hasChanged) return { type: 'save', pages: 0, isWhole: false, latestTurn };

  const pages = writer.close();
  dir.writeExtent(command.save, extent);
  dir.noteKnown(command.save);
  const firstPage = dir.readPage(command.save, 0).toString('base64');
  return { type: 'save', pages, firstPage, isWhole: !base, latestTurn };
}

export function saveLog(
  { supervisor, sessionLog, conversation }: HistoryOptions,
  base: Extent | undefined,
  add: AddEntry,
): Pick<Extent, 'logSize' | 'journals'> {
  const { layout, system, secrets } = supervisor;
  const hide = (text: string): string => secrets.hide(text);
  sessionLog.flush();
  const { state } = sessionLog;
  return saveTurns({ layout, fs: system.fs, state, conversation, hide, add }, base);
}

export async function saveRows(
  { supervisor, conversation: { openCodeSessionId } }: HistoryOptions,
  base: Extent | undefined,
  add: AddEntry,
): Promise<Extent['rows']> {
  const sessions = openCodeSessionId
    ? await supervisor.usePlugin(plugin => plugin.readSessions(openCodeSessionId))
    : [];
  const hide = (text: string): string => supervisor.secrets.hide(text);
  return saveMessages(sessions, base?.rows ?? {}, { hide, add });
}

export function describeTurn({ journals }: HistoryOptions, { id, end }: Turn): SavedTurn {
  const { seq, unanswered } = journals.open(id).state;
  return { id, seq, hasEnded: end !== undefined, openAsks: unanswered.length };
}

function hasTurns({ sessionLog, conversation }: HistoryOptions): boolean {
  return [...sessionLog.state.turns.values()].some(turn => turn.conversation === conversation);
}

function behindError(): BridgeError {
  return new BridgeError(
    'state',
    'The store has a later state of this session than its sandbox, which is an earlier snapshot or ' +
      'one that the session has left. Nothing was saved. Rejoin the session in a new sandbox.',
  );
}
