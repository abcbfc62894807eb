// A move is a list of steps that changes the work directory. It is made whole or turned back, even if
// the daemon dies halfway.
import {
  closeSync,
  existsSync,
  openSync,
  readFileSync,
  renameSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { difference } from 'remeda';
import * as v from 'valibot';
import type { ConflictPolicy, KeptReason } from '../../protocol/changes.ts';
import { BridgeError } from '../bridge-error.ts';
import { hasCode } from '../os/system-error.ts';
import { applyStep, isHalfDone, isUnmade, type Disk } from './apply-step.ts';
import { stepSchema, type Step } from './draft-tree.ts';
import { isDamage, type ObjectId, type ObjectStore } from './objects.ts';
import { isPauseDue, pause } from './pace.ts';
import { toText, type BytePath } from './paths.ts';
import { asFile } from './snapshot.ts';

const LISTED_FILES = 20;

/** `lastCopies` are those of `paths` that the agent has overwritten with what may be someone else's. */
export function conflictError(
  paths: BytePath[],
  { isCertain = true, lastCopies = [] }: { isCertain?: boolean; lastCopies?: BytePath[] } = {},
): BridgeError {
  const edited = difference(paths, lastCopies);
  const who = isCertain
    ? 'someone else has'
    : "the files were not recorded at a tool's end, so someone else may have";
  const causes = [
    edited.length > 0 && `${who} since changed ${listSome(edited)}`,
    lastCopies.length > 0 &&
      `${listSome(lastCopies)} may be the last copy of data that was never recorded`,
  ];
  return new BridgeError(
    'conflict',
    `Nothing was changed, because ${causes.filter(Boolean).join(', and ')}. ` +
      'Pass `force: true` to overwrite those files, or `keepConflicts: true` to leave them and do the rest.',
    { files: paths.map(toText) },
  );
}

function listSome(paths: BytePath[]): string {
  const more = paths.length > LISTED_FILES ? ` and ${paths.length - LISTED_FILES} more` : '';
  return paths.slice(0, LISTED_FILES).map(toText).join(', ') + more;
}

const moveSchema = v.object({ version: v.literal(1), steps: v.array(stepSchema) });

export const writeSteps = (objects: ObjectStore, steps: Step[]): ObjectId =>
  objects.writeJson({ version: 1, steps } satisfies v.InferOutput<typeof moveSchema>);

export const readSteps = (objects: ObjectStore, move: ObjectId): Step[] =>
  v.parse(moveSchema, objects.readJson(move)).steps;

/** Files are written in place, so a content that proved unreadable halfway would leave one empty. */
export async function assertReversible({ objects }: Disk, steps: Step[]): Promise<void> {
  const checked = new Set<ObjectId>();
  for (const { path, from, to } of steps) {
    for (const id of [asFile(from)?.id, asFile(to)?.id]) {
      if (id === undefined || checked.has(id)) continue;
      checked.add(id);
      if (isPauseDue()) await pause();
      if (await objects.isWhole(id)) continue;
      throw new BridgeError(
        'state',
        `Nothing was changed, because the recorded copy of ${toText(path)} is missing or damaged. ` +
          '`rewind` can still take the conversation back alone, with `files: false`.',
      );
    }
  }
}

/** A file with the index of the step that is being made, which tells a new daemon how far a move got. */
const progressFile = ({ objects }: Disk): string => join(objects.dir, 'progress');

/** Must come before a move is logged as begun, or an earlier move's progress could pass for its own. */
export function resetProgress(disk: Disk): void {
  const draft = disk.objects.scratch('progress');
  writeFileSync(draft, '-1');
  renameSync(draft, progressFile(disk));
}

/** Makes the steps, and gives what it had to leave. After an error the caller must `turnBack`. */
export async function makeSteps(
  disk: Disk,
  steps: Step[],
  policy: ConflictPolicy,
): Promise<Map<BytePath, KeptReason>> {
  const kept = new Map<BytePath, KeptReason>();
  await withProgress(disk, [...steps.entries()], async step => {
    // Even a forced move spares a change that came after its plan, since no redo could bring that back.
    const outcome = await applyStep(disk, step, false);
    if (outcome === 'conflict' && policy === 'refuse') throw conflictError([step.path]);
    if (outcome !== 'done') kept.set(step.path, outcome);
  });
  return kept;
}

/** Reverses the steps that were made. A file that anyone has changed since is left as it is. */
export async function turnBack(disk: Disk, steps: Step[]): Promise<void> {
  if (!existsSync(progressFile(disk))) return;
  const reached = Number(readFileSync(progressFile(disk), 'utf8'));
  const begun = [...steps.entries()].slice(0, reached + 1).reverse();
  await withProgress(disk, begun, (step, at) =>
    reverseStep(disk, step, at === reached).catch((error: unknown) => {
      // Someone has locked the file since. Failing for good would keep the session from opening.
      if (!hasCode(error, 'EACCES', 'EPERM') && !isDamage(error)) throw error;
    }),
  );
  resetProgress(disk);
}

/** Only the last step that was begun may be unmade, or made in part. */
async function reverseStep(disk: Disk, step: Step, isLast: boolean): Promise<void> {
  const { path, from, to, source } = step;
  const id = asFile(from)?.id;
  // After a power cut the content may be lost, and then what the step wrote is better than nothing.
  if (id !== undefined && !(await disk.objects.isWhole(id))) return;
  if (source !== undefined) await applyStep(disk, { path: source, source: path, to }, false);
  else if (!isLast || !(await isUnmade(disk, step)))
    await applyStep(disk, { path, from: to, to: from }, isLast && (await isHalfDone(disk, step)));
}

async function withProgress(
  disk: Disk,
  steps: [number, Step][],
  make: (step: Step, at: number) => Promise<void>,
): Promise<void> {
  const fd = openSync(progressFile(disk), 'r+');
  try {
    for (const [at, step] of steps) {
      if (isPauseDue()) await pause();
      writeSync(fd, String(at).padEnd(10), 0);
      await make(step, at);
    }
  } finally {
    closeSync(fd);
  }
}
