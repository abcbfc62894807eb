import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Mutex } from 'async-mutex';
import type {
  Changes,
  ConflictPolicy,
  Kept,
  KeptReason,
  RewindResult,
} from '../../protocol/changes.ts';
import type { Span } from '../store/span.ts';
import type { Disk } from './apply-step.ts';
import { listRepositoryChanges } from './commits.ts';
import { compare, type ComparedSpan } from './compare.ts';
import type { Step } from './draft-tree.ts';
import { tryGit } from './git.ts';
import { markLastCopies } from './last-copies.ts';
import {
  assertReversible,
  conflictError,
  makeSteps,
  readSteps,
  resetProgress,
  turnBack,
  writeSteps,
} from './move.ts';
import { ObjectStore, type ObjectId } from './objects.ts';
import { toText, type BytePath } from './paths.ts';
import { historyOf, listFiles, planUndo, type Plan, type Undoable } from './plan.ts';
import { review } from './review.ts';
import { Scanner, type ScanRequest } from './scanner.ts';
import { asFile, createFinder, listObjects, readSnapshot, type Snapshot } from './snapshot.ts';
import { compareSpans, listUntracked } from './spans.ts';
import { exportPatches, planImport } from './transfer.ts';

/** A change to the work directory that has been worked out and not yet made. */
export interface PlannedMove {
  steps: Step[];
  policy: ConflictPolicy;
  /** What making it is expected to do. */
  result: RewindResult;
  /** Why it must not be made. */
  refusal?: Error;
}

/** How a move is tied to the session's log. Each of these must have been stored when it returns. */
export interface MoveLog {
  /** Comes before any file changes. If neither of the others follows, `turnBack(move)` is due. */
  begin: (move: ObjectId) => void;
  /** The one moment at which the files and the conversation have both moved. */
  commit: (result: RewindResult, move: ObjectId | undefined) => void;
  cancel: () => void;
}

/** What saving and restoring the work directory needs. */
export interface TrackerTools {
  workDir: string;
  objects: ObjectStore;
  guarded: ReadonlySet<BytePath>;
  /** Takes a snapshot, which records the `wanted` paths even if they are ignored. */
  take: (wanted: BytePath[]) => Promise<ObjectId>;
  makeSteps: (steps: Step[]) => Promise<unknown>;
  /** Keeps these snapshots from being deleted, in place of those that were pinned before. */
  pin: (snapshots: ObjectId[]) => void;
}

/** Records the work directory, and shows, undoes and carries what changed. It does one thing at a time. */
export class ChangeTracker {
  readonly workDir: string;
  readonly #objects: ObjectStore;
  readonly #scanner: Scanner;
  readonly #disk: Disk;
  readonly #mutex = new Mutex();
  #hasGit = false;

  /** `ownDirs` are the harness's own, and are never recorded. */
  constructor({
    workDir,
    changesDir,
    ownDirs,
  }: {
    workDir: string;
    changesDir: string;
    ownDirs: string[];
  }) {
    const objects = new ObjectStore(changesDir);
    this.workDir = workDir;
    this.#objects = objects;
    this.#scanner = new Scanner({ workDir, ownDirs, objects });
    this.#disk = { workDir, objects };
  }

  async assertHasGit(): Promise<void> {
    // A git that starts and then fails, as under a broken config, is there all the same.
    if (!this.#hasGit) await tryGit(['version'], { cwd: '/' });
    this.#hasGit = true;
  }

  snapshot(request?: ScanRequest): Promise<ObjectId> {
    return this.#mutex.runExclusive(() => this.#scanner.take(request));
  }

  use<Result>(work: (tools: TrackerTools) => Promise<Result>): Promise<Result> {
    return this.#mutex.runExclusive(() =>
      work({
        ...this.#disk,
        guarded: this.#scanner.guarded,
        take: wanted => this.#scanner.take({ wanted, keepsCoverage: true }),
        makeSteps: steps => {
          resetProgress(this.#disk);
          return makeSteps(this.#disk, steps, 'refuse');
        },
        pin: snapshots => {
          writeFileSync(this.#objects.scratch('pinned'), snapshots.join('\n'));
          renameSync(this.#objects.scratch('pinned'), this.#pinsFile);
        },
      }),
    );
  }

  /** Whether a snapshot shows what is at each of `paths`, or that nothing is. */
  covers(snapshot: ObjectId, paths: BytePath[]): boolean {
    const find = createFinder(this.#objects, readSnapshot(this.#objects, snapshot));
    return paths.every(path => find(path)?.gap === undefined);
  }

  readChanges(spans: Span[]): Promise<Changes> {
    return this.#mutex.runExclusive(async () => {
      const compared = await this.#compare(spans);
      return {
        ...(await review(this.#objects, compared)),
        untracked: listUntracked(spans, compared),
      };
    });
  }

  planRewind(spans: Span[], policy: ConflictPolicy): Promise<PlannedMove> {
    return this.#mutex.runExclusive(async () => {
      const compared = await this.#compare(spans);
      await markLastCopies(this.#disk, compared);
      return this.#planUndo(compared, policy, [
        ...listUntracked(spans, compared).map(item => ({ type: 'file' as const, ...item })),
        ...(await listRepositoryChanges(this.workDir, compared)),
      ]);
    });
  }

  /** Plans to undo a move that was made. */
  planRedo(move: ObjectId, policy: ConflictPolicy): Promise<PlannedMove> {
    return this.#mutex.runExclusive(() =>
      this.#planUndo(historyOf(readSteps(this.#objects, move)), policy, []),
    );
  }

  exportPatches(turns: Span[][]): Promise<string[][]> {
    return this.#mutex.runExclusive(async () => {
      const compared = await this.#compare(turns.flat());
      const byTurn = turns.map(spans =>
        compared.splice(0, spans.filter(span => span.before).length),
      );
      return exportPatches(this.#objects, byTurn);
    });
  }

  planImport(patches: string[][]): Promise<{ spans: Span[][]; move: PlannedMove }> {
    return this.#mutex.runExclusive(async () => {
      const { spans, plan } = await planImport(this.#objects, patches, {
        take: wanted => this.#takeNow(wanted),
        guarded: this.#scanner.guarded,
      });
      return { spans, move: { steps: plan.steps, policy: 'refuse', result: describe(plan, []) } };
    });
  }

  /** Makes all of a move or none of it. */
  move({ steps, policy, result, refusal }: PlannedMove, log: MoveLog): Promise<RewindResult> {
    return this.#mutex.runExclusive(async () => {
      if (refusal) throw refusal;
      if (steps.length === 0) {
        log.commit(result, undefined);
        return result;
      }
      await assertReversible(this.#disk, steps);
      const move = writeSteps(this.#objects, steps);
      resetProgress(this.#disk);
      log.begin(move);
      try {
        const actual = amend(result, await makeSteps(this.#disk, steps, policy));
        log.commit(actual, move);
        return actual;
      } catch (error) {
        await turnBack(this.#disk, steps);
        log.cancel();
        throw error;
      }
    });
  }

  /** Turns back a move that was begun, and neither committed nor cancelled. */
  turnBack(move: ObjectId): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      // A power cut can lose the steps. Failing for good would keep the session from opening.
      if (await this.#objects.isWhole(move))
        await turnBack(this.#disk, readSteps(this.#objects, move));
    });
  }

  /** The same for a move as older sessions stored it: two git trees, and the paths that it was to change. */
  turnBackTrees({
    from,
    to,
    paths,
  }: {
    from: ObjectId;
    to: ObjectId;
    paths: BytePath[];
  }): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      const objects = this.#objects;
      const moved = new Set(paths);
      const { edits } = await compare(
        objects,
        readSnapshot(objects, from),
        readSnapshot(objects, to),
      );
      const history = [{ edits: edits.filter(({ path }) => moved.has(path)), renames: [] }];
      const { steps } = await this.#planUndo(history, 'keep', []);
      resetProgress(this.#disk);
      await makeSteps(this.#disk, steps, 'keep');
    });
  }

  /** Deletes all that `spans` and `moves` do not need. They are asked for once no snapshot is under way. */
  collectGarbage(findLive: () => { spans: Span[]; moves: ObjectId[] }): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      const objects = this.#objects;
      // The next scan starts from the latest one, which must not hold on to what was rewound.
      const latest = await this.#scanner.take();
      const { spans, moves } = findLive();
      const pins = this.#pinsFile;
      const pinned = (existsSync(pins) && readFileSync(pins, 'utf8').match(/\w+/g)) || [];
      const snapshots = [
        latest,
        ...pinned,
        ...spans.flatMap(({ before, after }) => [before, after]),
      ]
        // Another conversation may still list rewound turns whose snapshots were deleted earlier.
        .flatMap(id => (id !== undefined && objects.has(id) ? id : []));
      const live = listObjects(
        objects,
        snapshots.map(id => readSnapshot(objects, id)),
      );
      for (const id of [...snapshots, ...moves]) live.add(id);
      for (const { from, to } of moves.flatMap(move => readSteps(objects, move)))
        for (const entry of [from, to]) if (entry?.id && asFile(entry)) live.add(entry.id);
      await objects.deleteAllBut(live);
    });
  }

  get #pinsFile(): string {
    return join(this.#objects.dir, 'pinned');
  }

  #compare(spans: Span[]): Promise<ComparedSpan[]> {
    return compareSpans(this.#objects, spans, () => this.#scanner.take({ keepsCoverage: true }));
  }

  async #takeNow(wanted: BytePath[]): Promise<Snapshot> {
    return readSnapshot(this.#objects, await this.#scanner.take({ wanted, keepsCoverage: true }));
  }

  async #planUndo(
    history: Undoable[],
    policy: ConflictPolicy,
    alsoKept: Kept[],
  ): Promise<PlannedMove> {
    const wanted = history.flatMap(({ edits, renames }) => [
      ...edits.filter(({ after }) => !after?.gap).map(({ path }) => path),
      ...renames.flatMap(({ from, to }) => [dirname(from), dirname(to)]),
    ]);
    const plan: Plan = history.every(({ edits, renames }) => edits.length + renames.length === 0)
      ? { steps: [], kept: new Map(), conflicts: [] }
      : planUndo(this.#objects, await this.#takeNow(wanted), history, policy);
    const isRefused = policy === 'refuse' && plan.conflicts.length > 0;
    const isCertain = history.every(({ isLate }) => !isLate);
    const lastCopies = plan.conflicts.filter(path => plan.kept.get(path) === 'only-copy');
    const refusal = isRefused
      ? conflictError(plan.conflicts, { isCertain, lastCopies })
      : undefined;
    return { steps: plan.steps, policy, result: describe(plan, alsoKept), refusal };
  }
}

const toKept = (kept: Map<BytePath, KeptReason>): Kept[] =>
  [...kept].map(([path, reason]) => ({ type: 'file', path: toText(path), reason }));

function describe({ steps, kept, conflicts }: Plan, alsoKept: Kept[]): RewindResult {
  const files = listFiles(steps);
  const told = new Set([...[...kept.keys()].map(toText), ...files.map(({ path }) => path)]);
  return {
    files,
    kept: [
      ...toKept(kept),
      ...alsoKept.filter(({ type, path }) => type !== 'file' || !told.has(path)),
    ],
    conflicts: conflicts.map(toText),
  };
}

/** Corrects a planned result by what the move itself had to leave. */
function amend(result: RewindResult, left: Map<BytePath, KeptReason>): RewindResult {
  const late = new Set(
    [...left].flatMap(([path, reason]) => (reason === 'conflict' ? toText(path) : [])),
  );
  return {
    files: result.files.filter(({ path }) => !late.has(path)),
    kept: [...result.kept, ...toKept(left)],
    conflicts: [...new Set([...result.conflicts, ...late])],
  };
}
