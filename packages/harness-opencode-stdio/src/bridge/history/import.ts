import { randomUUID } from 'node:crypto';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import type { Archive, StoredSession } from '../../protocol/history.ts';
import { BridgeError } from '../bridge-error.ts';
import { GitError, toText } from '../changes/git.ts';
import { commit, findBlocked } from '../changes/restore.ts';
import type { Snapshots } from '../changes/snapshots.ts';
import { createSession } from '../opencode/open-session.ts';
import type { Supervisor } from '../opencode/supervisor.ts';
import { groupMessages } from '../store/group-messages.ts';
import { endOf, writeJournal } from '../store/journals.ts';
import type { ImportedTurn, Move } from '../store/session-record.ts';
import type { Turn } from '../store/session-state.ts';
import type { History } from './history.ts';

/** The start of a message's or a part's id gives its place in time, and the end is random. */
const OPENCODE_ID = /\b(ses_\w{26}|(?:msg|prt)_\w{18}(\w{8}))\b/g;

export async function importArchive(
  history: History,
  { id, archive, files }: FrameOf<'import'>,
): Promise<void> {
  const { snapshots, supervisor, conversation } = history.options;
  assertEmpty(conversation.turns);
  const { move, marks } = files
    ? await planMove(snapshots, archive)
    : { move: undefined, marks: [] };

  // Until the commit nothing refers to what is written here.
  const { sessionId, renameIds } = await storeSessions(supervisor, archive);
  const { byTurn } = groupMessages(archive.sessions[0]?.messages ?? [], archive.turns);
  const disk = { layout: supervisor.layout, fs: supervisor.system.fs };
  const turns = archive.turns.map(({ prompt, events, usage }, at): ImportedTurn => {
    const turn = randomUUID();
    const end = { ...endOf(writeJournal(disk, { id: turn, prompt, events }).state), usage };
    return { id: turn, end, messages: byTurn[at]?.map(renameIds) ?? [], ...marks[at] };
  });
  await commit(history.options, move, {
    type: 'turns-imported',
    conversation: conversation.id,
    openCodeSessionId: sessionId,
    turns,
    command: id,
  });
}

export function assertEmpty(turns: Turn[]): void {
  if (turns.length === 0) return;
  throw new BridgeError('state', 'This session already has turns. Import into a new one.');
}

async function planMove(
  snapshots: Snapshots,
  { turns }: Archive,
): Promise<{ move: Move | undefined; marks: Partial<ImportedTurn>[] }> {
  if (turns.every(({ patches }) => !patches)) return { move: undefined, marks: [] };
  const misfit = (problem: string): BridgeError =>
    new BridgeError(
      'state',
      `Nothing was imported, because the archive's files do not fit the work directory: ${problem}\n` +
        'Start from the files that the session began with, or pass `files: false`.',
    );

  const from = await snapshots.take();
  const marks: Partial<ImportedTurn>[] = [];
  let to = from;
  try {
    for (const { patches } of turns) {
      const before = patches && (await snapshots.apply(to, patches[0]));
      if (patches && before) to = await snapshots.apply(before, patches[1]);
      marks.push(before ? { before, after: to } : {});
    }
  } catch (error) {
    // Git also refuses a path that leaves the directory, enters `.git` or goes through a link.
    throw error instanceof GitError ? misfit(error.stderr) : error;
  }

  const changes = await snapshots.compare(from, to);
  const paths = changes.map(({ path }) => path);
  const taken = paths.find(path => snapshots.isGuarded(path)) ?? findBlocked(snapshots, changes)[0];
  if (taken !== undefined) throw misfit(`${toText(taken)} is in the way.`);
  return { move: { from, to, paths }, marks };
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
  const inJson = (path: string): string => JSON.stringify(path).slice(1, -1);
  const [oldDir, newDir] = [inJson(archive.workDir), inJson(supervisor.layout.workDir)];
  const movePaths = (data: string): string =>
    data
      .split(oldDir)
      .reduce((moved, rest) => moved + (/^[\w.-]/.test(rest) ? oldDir : newDir) + rest);
  const adapt = <Row extends { id: string; data: string }>(row: Row): Row => ({
    ...row,
    id: renameIds(row.id),
    // A provider refuses reasoning that no longer matches its signature.
    data: row.data.startsWith('{"type":"reasoning"') ? row.data : movePaths(renameIds(row.data)),
  });

  await supervisor.whileLoaded(async ({ client, plugin }) => {
    for (const { id, parentId } of archive.sessions)
      ids.set(id, await createSession(client, ids.get(parentId ?? '')));
    const sessions: StoredSession[] = archive.sessions.map(({ id, messages }) => ({
      id: ids.get(id) ?? id,
      messages: messages.map(message => ({ ...adapt(message), parts: message.parts.map(adapt) })),
    }));
    await plugin.writeMessages(sessions);
  });
  return { sessionId: ids.get(archive.sessions[0]?.id ?? ''), renameIds };
}
