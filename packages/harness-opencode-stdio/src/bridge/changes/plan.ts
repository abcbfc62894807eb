// Works out how to take edits back, without touching the disk.
import type { ConflictPolicy, FileChange, KeptReason } from '../../protocol/changes.ts';
import type { Difference, Edit, Rename } from './compare.ts';
import { DraftTree, type Step } from './draft-tree.ts';
import { idOf, type ObjectId, type ObjectStore } from './objects.ts';
import { foldersOf, isWithin, toText, type BytePath } from './paths.ts';
import { hasSameContent, hasSameMode, isFolder, isSame } from './snapshot.ts';
import type { Entry, Snapshot } from './snapshot.ts';

const PLAIN_FOLDER: Entry = { type: 'folder', mode: 0o755 };
const EMPTY_FILE: ObjectId = idOf(Buffer.alloc(0));

export type Undoable = Pick<Difference, 'edits' | 'renames'> & { isLate?: boolean };

export interface Plan {
  steps: Step[];
  kept: Map<BytePath, KeptReason>;
  conflicts: BytePath[];
}

/** Plans to undo `history`, which is oldest first. Under `refuse` the steps are those of `keep`. */
export function planUndo(
  objects: ObjectStore,
  now: Snapshot,
  history: Undoable[],
  policy: ConflictPolicy,
): Plan {
  const present = new DraftTree(objects, now);
  const run = (kept: Plan['kept'], overwrites: boolean): Undo => {
    const unrestored = findUnrestored(history, kept, present);
    const undo = new Undo(new DraftTree(objects, now), { kept, unrestored, overwrites });
    for (const span of history.toReversed()) undo.undoSpan(span);
    return undo;
  };
  // A file is kept whole or not at all, and a conflict may only show at the first edit of it. So a
  // trial that overwrites everything finds the conflicts first.
  const trial = run(new Map(), true);
  const contested = [...trial.contested].filter(
    ([path]) => !isSame(present.get(path), trial.tree.get(path)),
  );
  let kept = trial.keptWhole;
  for (const [path, { isIncidental }] of contested)
    if (isIncidental || policy !== 'overwrite') kept.set(path, 'conflict');
  const conflicts = contested.filter(([, edit]) => !edit.isIncidental).map(([path]) => path);
  let final = trial;
  // Keeping one file can keep another from going back, and that must be known before its copy goes.
  for (let known = 0; kept.size > known; kept = final.keptWhole) {
    known = kept.size;
    final = run(kept, policy === 'overwrite');
  }
  for (const [path] of contested)
    if (!trial.edited.has(path) && final.kept.has(path)) final.kept.set(path, 'only-copy');
  return { steps: final.tree.steps, kept: final.kept, conflicts: conflicts.sort() };
}

/** The contents that the `kept` files once had, and will not get back. */
function findUnrestored(
  history: Undoable[],
  kept: Plan['kept'],
  present: DraftTree,
): Set<ObjectId | undefined> {
  const ids = history
    .flatMap(({ edits }) => edits.filter(({ path }) => kept.has(path)))
    .filter(({ path, before }) => before?.type === 'file' && before.id !== present.get(path)?.id)
    .map(({ before }) => before?.id);
  return new Set(ids.filter(id => id !== undefined && id !== EMPTY_FILE));
}

/** The history whose undoing reverses `steps`. */
export const historyOf = (steps: Step[]): Undoable[] =>
  steps.map(({ path, from, to, source }) =>
    source !== undefined && to
      ? { edits: [], renames: [{ from: source, to: path, entry: to }] }
      : { edits: [{ path, before: from, after: to }], renames: [] },
  );

/** What `steps` do to each file in all. Something unrecorded that is renamed counts as one file. */
export function listFiles(steps: Step[]): FileChange[] {
  const net = new Map<BytePath, { from?: Entry; to?: Entry }>();
  const note = (path: BytePath, from: Entry | undefined, to: Entry | undefined): void =>
    void net.set(path, { from: (net.get(path) ?? { from }).from, to });
  for (const { path, from, to, source } of steps) {
    if (source !== undefined) note(source, to, undefined);
    if (source !== undefined || !isFolder(from ?? to)) note(path, from, to);
  }
  return [...net]
    .filter(([, { from, to }]) => !isSame(from, to))
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, { from, to }]) => ({ path: toText(path), change: kindOf(from, to) }));
}

export function kindOf(before: Entry | undefined, after: Entry | undefined): FileChange['change'] {
  if (!before) return 'create';
  return after ? 'modify' : 'delete';
}

/** Owners are left out, since they all change when a sandbox is restored under another user. */
const isUnchanged = (a: Entry | undefined, b: Entry | undefined): boolean =>
  hasSameContent(a, b) && (!a || !b || hasSameMode(a, b));

interface UndoOptions {
  kept: Plan['kept'];
  unrestored: ReadonlySet<ObjectId | undefined>;
  overwrites: boolean;
}

class Undo {
  readonly tree: DraftTree;
  readonly kept: Plan['kept'];
  /** The edits that met someone else's work, or a last copy. */
  readonly contested = new Map<BytePath, Edit>();
  /** The paths of those that met someone else's work. */
  readonly edited = new Set<BytePath>();
  readonly #unrestored: ReadonlySet<ObjectId | undefined>;
  readonly #overwrites: boolean;

  constructor(tree: DraftTree, { kept, unrestored, overwrites }: UndoOptions) {
    this.tree = tree;
    this.kept = new Map(kept);
    this.#unrestored = unrestored;
    this.#overwrites = overwrites;
  }

  /** What no edit may touch. An only copy is not among it, since later edits of one are undone. */
  get keptWhole(): Plan['kept'] {
    return new Map([...this.kept].filter(([, reason]) => reason !== 'only-copy'));
  }

  undoSpan({ edits, renames, isLate = false }: Undoable): void {
    const targets = new Set(renames.map(({ to }) => to));
    const isDisplaced = ({ path }: Edit): boolean => isWithin(path, targets);
    this.#undo(
      edits.filter(edit => !isDisplaced(edit)),
      renames,
      isLate,
    );
    // What a rename has replaced can only come back once the renamed thing has left.
    this.#undo(edits.filter(isDisplaced), [], isLate);
  }

  /** The order makes room for each thing before it comes back, and empties each folder before it goes. */
  #undo(edits: Edit[], renames: Rename[], isLate: boolean): void {
    const due = edits.filter(edit => this.#admit(edit, isLate));
    const made = due.filter(({ before, after }) => isFolder(after) && !isFolder(before)).reverse();
    const removeEmptyFolders = (): void => {
      for (const { path } of made) {
        const entry = this.tree.get(path);
        if (isFolder(entry) && !entry?.gap && this.tree.list(path).length === 0)
          this.tree.set(path, undefined);
      }
    };
    for (const { path, before } of due) {
      const entry = this.tree.get(path);
      if (entry && !isFolder(entry) && entry.type !== before?.type) this.tree.set(path, undefined);
    }
    removeEmptyFolders();
    for (const edit of due) if (isFolder(edit.before)) this.#restoreFolder(edit);
    for (const rename of renames) this.#moveBack(rename);
    removeEmptyFolders();
    for (const edit of due) if (edit.before && !isFolder(edit.before)) this.#restoreFile(edit);
  }

  /** Whether to undo `edit`, given what is at its path now. */
  #admit(edit: Edit, isLate: boolean): boolean {
    const { path, before, after, movedFrom } = edit;
    const current = this.tree.get(path);
    if (this.kept.has(path) || isSame(current, before)) return false;
    const unlisted = foldersOf(path).find(folder => this.#isUnlisted(folder));
    if (unlisted) return this.#keep(path, this.tree.get(unlisted)?.gap ?? 'blocked');
    // A folder only goes once it is empty, so undoing one loses nobody's work.
    const isFolderWork = [before, current].every(entry => !entry || isFolder(entry));
    if (isFolderWork) return !isLate || this.#overwrites;
    if (current?.gap && !hasSameContent(current, before)) return this.#keep(path, current.gap);

    const isSourceKept = movedFrom !== undefined && this.kept.has(movedFrom);
    if (current && !before && (edit.isOnlyCopy || isSourceKept || this.#unrestored.has(current.id)))
      return this.#keep(path, 'only-copy');
    if (isLate || !isUnchanged(current, after)) return this.#contest(edit);
    return !(edit.isOnlyCopy || isSourceKept) || this.#contest(edit, { isEdited: false });
  }

  #restoreFolder(edit: Edit): void {
    const { path, before, after } = edit;
    const current = this.tree.get(path);
    if (current) {
      if (isUnchanged(current, after)) this.tree.set(path, before);
    } else if (!isFolder(after) && this.#makeFoldersFor(edit)) {
      this.tree.set(path, before);
    }
  }

  #restoreFile(edit: Edit): void {
    const { path, before } = edit;
    if (!this.#makeFoldersFor(edit)) return;
    if (isFolder(this.tree.get(path)) && !this.#clear(path, edit)) return;
    this.tree.set(path, before);
  }

  #moveBack({ from, to, entry }: Rename): void {
    if (this.tree.get(to)?.type !== entry.type) this.#keep(from, entry.gap ?? 'blocked');
    else if (this.tree.get(from) || from.startsWith(`${to}/`)) this.#keep(to, 'blocked');
    else if (this.#makeFoldersFor({ path: from })) this.tree.rename(to, from);
  }

  #makeFoldersFor(edit: Edit): boolean {
    for (const folder of foldersOf(edit.path)) {
      const entry = this.tree.get(folder);
      if (isFolder(entry) && !entry?.gap) continue;
      if (entry && !this.#clear(folder, edit)) return false;
      this.tree.set(folder, PLAIN_FOLDER);
    }
    return true;
  }

  /** Removes what stands in the way of `edit`, provided that a redo could bring all of it back. */
  #clear(obstacle: BytePath, edit: Edit): boolean {
    const below = (path: BytePath): BytePath[] => [...this.tree.list(path).flatMap(below), path];
    const paths = below(obstacle);
    if (paths.some(path => this.tree.get(path)?.gap || this.kept.get(path) === 'only-copy'))
      return this.#keep(edit.path, 'blocked');
    const hasFiles = paths.some(path => !isFolder(this.tree.get(path)));
    if (hasFiles && !this.#contest(edit)) return false;
    for (const path of paths) this.tree.set(path, undefined);
    return true;
  }

  #isUnlisted(path: BytePath): boolean {
    const entry = this.tree.get(path);
    return isFolder(entry) && entry?.gap !== undefined;
  }

  #contest(edit: Edit, { isEdited } = { isEdited: true }): boolean {
    if (isEdited) this.edited.add(edit.path);
    this.contested.set(edit.path, edit);
    return this.#overwrites || this.#keep(edit.path, 'conflict');
  }

  #keep(path: BytePath, reason: KeptReason): false {
    this.kept.set(path, reason);
    return false;
  }
}
