import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { messageOf, REDACTED } from '../../protocol/failure.ts';
import type { SaveReply } from '../../protocol/save.ts';
import { resultFor } from '../../protocol/turn-event.ts';
import { BridgeError } from '../bridge-error.ts';
import { createSession } from '../opencode/open-session.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { journalPath } from '../store/journals.ts';
import type { SessionRecord } from '../store/session-record.ts';
import type { Conversation } from '../store/session-state.ts';
import { restoreFiles } from './restore-files.ts';
import { describeTurn, saveLog, saveRows, type SaveOptions } from './save.ts';
import { SavedSession } from './saved-session.ts';

const INPUT_HIDDEN =
  'The environment was replaced before this call ran, and its input held a secret that was not kept. ' +
  'Make the call again.';

/** Gives a session that has no turns those of a save, whose pages the host has sent. */
export async function restore(
  options: SaveOptions,
  command: FrameOf<'restore'>,
): Promise<SaveReply> {
  const { dir, sessionLog } = options;
  const { turns } = sessionLog.state;
  if (turns.size === 0) await restoreOnce(options, command);
  // A host sends the command again if the daemon dies before acknowledging it.
  else if (!dir.knows(command.save))
    throw new BridgeError(
      'state',
      'This session has begun anew, so the stored one was not restored.',
    );
  const kept = [...turns.values()].filter(({ isRewound }) => !isRewound);
  return { type: 'restored', turns: kept.map(turn => describeTurn(options, turn)) };
}

async function restoreOnce(
  options: SaveOptions,
  { save, pages }: FrameOf<'restore'>,
): Promise<void> {
  const { dir, sessionLog, supervisor, tracker } = options;
  const { layout, system } = supervisor;
  const saved = new SavedSession();
  try {
    for (const entry of dir.readEntries(save, pages)) saved.apply(entry);
  } catch (error) {
    throw new BridgeError(
      'state',
      `The stored session is damaged or was written by a newer adapter (${messageOf(error)}). ` +
        'Upgrade the adapter, or start a session with a new id.',
    );
  }
  const files = saved.hasFiles
    ? await tracker.use(async tools => {
        const restored = await restoreFiles(tools, dir.readEntries(save, pages));
        tools.pin([restored.extent.snapshot]);
        return restored;
      })
    : undefined;

  // Until the records are committed, nothing refers to the messages and journals that are written here.
  const renamedSessions = await restoreMessages(supervisor, saved);
  system.fs.mkdirSync(layout.journalDir, { recursive: true });
  for (const [turn, lines] of saved.journals)
    system.fs.writeFileSync(journalPath(layout, turn), `${lines.join('\n')}\n`);
  dir.noteKnown(save);
  sessionLog.commitAll(saved.records.map(record => withSnapshots(record, files?.snapshotIds)));

  const conversation = sessionLog.state.newestConversation ?? options.conversation;
  // A save that keeps no entry measures what the store has, so that the next one adds only to that.
  const restored = { ...options, conversation };
  const log = saveLog(restored, undefined, () => undefined);
  // The session counts as restored by now, so this must not wait for OpenCode, which may fail.
  dropWhatWasNotSaved(options, conversation);
  const rows = await saveRows(restored, undefined, () => undefined);
  dir.keepOnly(undefined);
  dir.writeExtent(save, { ...log, rows, files: files?.extent, renamedSessions });
}

/** Gives the id that OpenCode has given each of the saved sessions. */
async function restoreMessages(
  supervisor: Supervisor,
  saved: SavedSession,
): Promise<Record<string, string>> {
  const ids: Record<string, string> = {};
  await supervisor.whileLoaded(async ({ client, plugin }) => {
    for (const { id, parentId } of saved.sessions)
      ids[id] = await createSession(client, parentId && ids[parentId]);
    saved.move(supervisor.layout.workDir, ids);
    await plugin.writeMessages(saved.toHistory());
  });
  return ids;
}

function withSnapshots(record: SessionRecord, ids: Map<string, string> | undefined): SessionRecord {
  const json = JSON.stringify(record).replace(/\b[\da-f]{40}\b/g, id => ids?.get(id) ?? id);
  return JSON.parse(json) as SessionRecord;
}

function dropWhatWasNotSaved(
  { sessionLog, journals }: SaveOptions,
  conversation: Conversation,
): void {
  // The files that a redo would bring back are not saved.
  if (conversation.rewinds.length > 0)
    sessionLog.note({ type: 'rewound-deleted', conversation: conversation.id });
  for (const { id } of conversation.queuedTurns)
    sessionLog.note({ type: 'turn-started', turn: id });

  // An approval holds for the call that the user saw, and one whose input was changed is another call.
  const turn = sessionLog.state.unfinishedTurn;
  const journal = turn && journals.open(turn.id);
  for (const { call, result } of journal?.state.stepCalls.values() ?? []) {
    if (!result && call.input.includes(REDACTED))
      journal?.append(resultFor(call, INPUT_HIDDEN, true));
  }
}
