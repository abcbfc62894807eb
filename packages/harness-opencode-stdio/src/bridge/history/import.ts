import { randomUUID } from 'node:crypto';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Archive, SessionRows } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { commitMove, NO_MOVE } from '../changes/logged-moves.ts';
import { createSession } from '../opencode/open-session.ts';
import { isSignedRow } from '../opencode/stored-rows.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { groupMessages } from '../store/group-messages.ts';
import { endOf, writeJournal } from '../store/journals.ts';
import type { ImportedTurn } from '../store/session-record.ts';

import type { History } from './history.ts';
import { createPathMover } from './move-paths.ts';

/** The start of a message's or a part's id gives its place in time, and the end is random. */
const OPENCODE_ID = /\b(ses_\w{26}|(?:msg|prt)_\w{18}(\w{8}))\b/g;

export async function importArchive(
  history: History,
  { id, archive, files }: FrameOf<'import'>,
): Promise<undefined> {
  const { tracker, supervisor, conversation } = history.options;
  if (conversation.turns.length > 0) throw notEmptyError();
  const patchesByTurn = archive.turns.map(turn => turn.patches ?? []);
  const { move, spans } =
    files && patchesByTurn.flat().length > 0
      ? await tracker.planImport(patchesByTurn)
      : { move: NO_MOVE, spans: [] };

  // Until the commit nothing refers to what is written here.
  const { sessionId, renameIds } = await storeSessions(supervisor, archive);
  const { byTurn } = groupMessages(archive.sessions[0]?.messages ?? [], archive.turns);
  const disk = { layout: supervisor.layout, fs: supervisor.system.fs };
  const turns = archive.turns.map(({ prompt, events, usage, patches }, at): ImportedTurn => {
    const turn = randomUUID();
    const end = { ...endOf(writeJournal(disk, { id: turn, prompt, events }).state), usage };
    const messages = byTurn[at]?.map(renameIds) ?? [];
    return { id: turn, end, messages, spans: files && patches ? (spans[at] ?? []) : undefined };
  });
  await commitMove(history.options, conversation, move, () => ({
    type: 'turns-imported',
    conversation: conversation.id,
    openCodeSessionId: sessionId,
    turns,
    command: id,
  }));
}

export function notEmptyError(): BridgeError {
  return new BridgeError('state', 'This session already has turns. Import into a new one.');
}

/** Under new ids, since this database may hold the very conversation that was exported. */
async function storeSessions(
  supervisor: Supervisor,
  archive: Archive,
): Promise<{ sessionId: string | undefined; renameIds: (text: string) => string }> {
  const ids = new Map<string, string>();
  const suffix = (old: string): string =>
    ids.get(old) ?? (ids.set(old, randomUUID().slice(0, 8)).get(old) as string);
  const renameIds = (text: string): string =>
    text.replace(OPENCODE_ID, (old, _whole, random: string | undefined) =>
      random === undefined ? (ids.get(old) ?? old) : old.slice(0, -random.length) + suffix(old),
    );
  const movePaths = createPathMover(archive.workDir, supervisor.layout.workDir);
  const adapt = <Row extends { id: string; data: string }>(row: Row): Row => ({
    ...row,
    id: renameIds(row.id),
    data: isSignedRow(row) ? row.data : movePaths(renameIds(row.data)),
  });

  await supervisor.whileLoaded(async ({ client, plugin }) => {
    for (const { id, parentId } of archive.sessions)
      ids.set(id, await createSession(client, ids.get(parentId ?? '')));
    const sessions: SessionRows[] = archive.sessions.map(({ id, messages }) => ({
      id: ids.get(id) ?? id,
      messages: messages.map(message => ({ ...adapt(message), parts: message.parts.map(adapt) })),
    }));
    await plugin.writeMessages(sessions);
  });
  return { sessionId: ids.get(archive.sessions[0]?.id ?? ''), renameIds };
}
