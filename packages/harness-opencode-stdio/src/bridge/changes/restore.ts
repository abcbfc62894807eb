// Changes files and the conversation together, or neither, even if the daemon dies halfway.
import { readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { tolerate } from '../os/system-error.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Move, RecordOf } from '../store/session-record.ts';
import type { Conversation } from '../store/session-state.ts';
import { joinPaths, lineage, splitPaths, type GitPath } from './git.ts';
import type { Change, Snapshot, Snapshots } from './snapshots.ts';

/** The files that `changes` would create where something stands that no snapshot has, such as an ignored file. */
export function findBlocked(snapshots: Snapshots, changes: Change[]): GitPath[] {
  const pathsOf = (kind: Change['change']): GitPath[] =>
    changes.filter(({ change }) => change === kind).map(({ path }) => path);
  const leaving = new Set(pathsOf('delete'));
  const isBlocked = (path: GitPath): boolean => {
    const file = lineage(path).find(at => snapshots.hasFile(at));
    if (file !== undefined) return !leaving.has(file);
    const names = tolerate(['ENOENT', 'ENOTDIR'], () =>
      readdirSync(snapshots.locate(path), 'latin1'),
    );
    return names?.some(name => isBlocked(join(path, name))) ?? false;
  };
  return pathsOf('create').filter(isBlocked);
}

/** Storing `record` is the moment at which both have happened. */
export async function commit(
  options: { snapshots: Snapshots; sessionLog: SessionLog; conversation: Conversation },
  move: Move | undefined,
  record: RecordOf<'head-moved' | 'turns-imported'>,
): Promise<void> {
  const { snapshots, sessionLog, conversation } = options;
  try {
    if (move) {
      sessionLog.commit({ type: 'move-started', conversation: conversation.id, move });
      await moveFiles(snapshots, move, { sparesIgnored: true });
    }
    sessionLog.commit(record);
  } catch (error) {
    await undoUnfinishedMove(snapshots, sessionLog, conversation);
    throw error;
  }
}

export async function undoUnfinishedMove(
  snapshots: Snapshots,
  sessionLog: SessionLog,
  conversation: Conversation,
): Promise<void> {
  const move = conversation.unfinishedMove;
  if (!move) return;
  // Only what has moved. The rest may be the very files that cannot be written.
  const now = await snapshots.take();
  const differing = new Set((await snapshots.compare(now, move.from)).map(({ path }) => path));
  const paths = move.paths.filter(path => differing.has(path));
  await moveFiles(snapshots, { from: now, to: move.from, paths }, { sparesIgnored: false });
  sessionLog.note({ type: 'move-undone', conversation: conversation.id });
}

async function moveFiles(
  snapshots: Snapshots,
  { from, to, paths }: Move,
  { sparesIgnored }: { sparesIgnored: boolean },
): Promise<void> {
  const wanted = new Set(paths);
  const changes = (await snapshots.compare(from, to)).filter(({ path }) => wanted.has(path));
  const written = changes.filter(({ change }) => change !== 'delete').map(({ path }) => path);
  const env = await snapshots.scratchIndex(to);
  await snapshots.git(['checkout-index', '--force', '-z', '--stdin'], {
    env,
    input: joinPaths(written),
  });

  const deleted = changes.filter(({ change }) => change === 'delete').map(({ path }) => path);
  const remove = (path: GitPath): void => removeFile(snapshots, path);
  deleted.filter(path => /(^|\/)\.gitignore$/.test(path)).forEach(remove);
  await snapshots.git(['update-index', '--force-remove', '-z', '--stdin'], {
    input: joinPaths(deleted),
  });
  // A file that the restored rules ignore, such as `.env`, only seemed new because they had changed.
  const gone = sparesIgnored ? await withoutIgnored(snapshots, from, deleted) : deleted;
  gone.forEach(remove);
}

/** `list` knows the rules of the user's repository, but lists what the agent has committed in spite of them. */
async function withoutIgnored(
  snapshots: Snapshots,
  from: Snapshot,
  paths: GitPath[],
): Promise<GitPath[]> {
  const env = await snapshots.scratchIndex(from);
  const matching = ['ls-files', '-z', '--cached', '--ignored', '--exclude-standard'];
  const ignored = new Set(splitPaths(await snapshots.git(matching, { env })));
  const listed = new Set(await snapshots.list());
  return paths.filter(path => listed.has(path) && !ignored.has(path));
}

function removeFile(snapshots: Snapshots, path: GitPath): void {
  if (!snapshots.hasFile(path)) return;
  rmSync(snapshots.locate(path));
  for (let dir = dirname(path); dir !== '.'; dir = dirname(dir)) {
    if (!tolerate(['ENOTEMPTY', 'EEXIST'], () => (rmdirSync(snapshots.locate(dir)), true))) return;
  }
}
