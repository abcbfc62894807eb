import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { BridgeError } from '../bridge-error.ts';
import { lineage, toText, type GitPath } from '../changes/git.ts';
import { commit, findBlocked } from '../changes/restore.ts';
import type { Snapshot } from '../changes/snapshots.ts';
import type { Move } from '../store/session-record.ts';
import type { Turn } from '../store/session-state.ts';
import { untrackedError, type History } from './history.ts';

const LISTED_FILES = 20;

export async function rewind(
  history: History,
  { id, turn, files, force }: FrameOf<'rewind'>,
): Promise<void> {
  const { conversation } = history.options;
  const at = history.indexOf(turn);
  const move = files ? await planMove(history, conversation.turns.slice(at), force) : undefined;
  await commit(history.options, move, {
    type: 'head-moved',
    conversation: conversation.id,
    head: conversation.turns[at - 1]?.id,
    command: id,
  });
}

async function planMove(
  history: History,
  undone: Turn[],
  force: boolean,
): Promise<Move | undefined> {
  const { snapshots } = history.options;
  // A turn that never reached OpenCode has changed nothing.
  if (undone.some(({ hasMessages, before }) => hasMessages && !before)) throw untrackedError();
  const tracked = (await history.tracked()).filter(({ id }) => undone.some(turn => turn.id === id));
  const target = tracked[0]?.before;
  if (target === undefined) return undefined;

  const now = await snapshots.take();
  const changed = async (from: Snapshot, to: Snapshot): Promise<GitPath[]> =>
    (await snapshots.compare(from, to)).map(({ path }) => path);
  const byAgent = new Set<GitPath>();
  const byOthers = new Set<GitPath>();
  for (const [at, { before, after, isExact }] of tracked.entries()) {
    for (const path of await changed(before, after)) {
      byAgent.add(path);
      if (!isExact) byOthers.add(path);
    }
    for (const path of await changed(after, tracked[at + 1]?.before ?? now)) byOthers.add(path);
  }

  const changes = (await snapshots.compare(now, target)).filter(({ path }) => byAgent.has(path));
  const paths = changes.map(({ path }) => path);
  for (const path of findBlocked(snapshots, changes)) byOthers.add(path);
  const conflicts = findOverlap(new Set(paths), byOthers).map(toText);
  if (conflicts.length === 0 || force) return { from: now, to: target, paths };
  const more =
    conflicts.length > LISTED_FILES ? ` and ${conflicts.length - LISTED_FILES} more` : '';
  const cause = tracked.every(({ isExact }) => isExact)
    ? 'someone else has'
    : "the files were not recorded at a turn's end, so someone else may have";
  throw new BridgeError(
    'state',
    `Nothing was rewound, because ${cause} since changed ${conflicts.slice(0, LISTED_FILES).join(', ')}${more}. ` +
      'Pass `force: true` to overwrite that, or `files: false` to rewind the conversation alone.',
  );
}

/** Those of `others` that are among `paths`, inside one of them, or a directory of one. */
function findOverlap(paths: Set<GitPath>, others: Set<GitPath>): GitPath[] {
  const withDirectories = new Set([...paths].flatMap(lineage));
  return [...others].filter(
    other => withDirectories.has(other) || lineage(other).some(dir => paths.has(dir)),
  );
}
