import { basename, dirname } from 'node:path';
import * as v from 'valibot';
import type { ObjectStore } from './objects.ts';
import { childOf, ROOT, type BytePath } from './paths.ts';
import {
  entrySchema,
  isFolder,
  isSame,
  readListing,
  type Entry,
  type Snapshot,
} from './snapshot.ts';

/** One change to one path. With `source`, what is there is renamed to `path`. */
export const stepSchema = v.object({
  path: v.string(),
  from: v.optional(entrySchema),
  to: v.optional(entrySchema),
  source: v.optional(v.string()),
});

export type Step = v.InferOutput<typeof stepSchema>;

interface DraftNode {
  entry: Entry;
  children?: Map<string, DraftNode>;
}

/** A snapshot that can be changed in memory. It notes the steps that would do the same on the disk. */
export class DraftTree {
  readonly #objects: ObjectStore;
  readonly #root: DraftNode;
  readonly #steps: Step[] = [];
  /** The last step that wrote each file, so that a file that many spans changed is written once. */
  readonly #lastWrites = new Map<BytePath, Step>();

  constructor(objects: ObjectStore, { root }: Snapshot) {
    this.#objects = objects;
    this.#root = { entry: { type: 'folder', mode: 0o755, id: root } };
  }

  get steps(): Step[] {
    return this.#steps.filter(({ from, to, source }) => source !== undefined || !isSame(from, to));
  }

  get(path: BytePath): Entry | undefined {
    return this.#find(path)?.entry;
  }

  /** The paths in a folder. */
  list(path: BytePath): BytePath[] {
    return [...(this.#childrenOf(this.#find(path))?.keys() ?? [])].map(name => childOf(path, name));
  }

  /** Creates, changes or removes one entry. Its folder must exist, and its type must stay the same. */
  set(path: BytePath, to: Entry | undefined): void {
    const node = this.#find(path);
    const lastWrite = this.#lastWrites.get(path);
    const step =
      lastWrite && to ? Object.assign(lastWrite, { to }) : { path, from: node?.entry, to };
    if (step !== lastWrite) this.#steps.push(step);
    if (to?.type === 'file') this.#lastWrites.set(path, step);
    else this.#lastWrites.delete(path);

    if (!to) this.#siblingsOf(path)?.delete(basename(path));
    else if (!node) this.#siblingsOf(path)?.set(basename(path), { entry: to, children: new Map() });
    else node.entry = isFolder(to) ? { ...to, id: node.entry.id, gap: node.entry.gap } : to;
  }

  rename(source: BytePath, path: BytePath): void {
    const node = this.#find(source);
    if (!node) return;
    this.#steps.push({ path, source, to: node.entry });
    this.#lastWrites.clear();
    this.#siblingsOf(source)?.delete(basename(source));
    this.#siblingsOf(path)?.set(basename(path), node);
  }

  #find(path: BytePath): DraftNode | undefined {
    return path === ROOT ? this.#root : this.#siblingsOf(path)?.get(basename(path));
  }

  #siblingsOf(path: BytePath): Map<string, DraftNode> | undefined {
    return this.#childrenOf(this.#find(dirname(path)));
  }

  #childrenOf(node: DraftNode | undefined): Map<string, DraftNode> | undefined {
    if (!node || !isFolder(node.entry)) return undefined;
    return (node.children ??= new Map(
      [...readListing(this.#objects, node.entry.id)].map(([name, entry]) => [name, { entry }]),
    ));
  }
}
