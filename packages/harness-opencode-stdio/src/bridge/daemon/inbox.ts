import { join } from 'node:path';
import { parseBatchName } from '../../wire/batch-name.ts';
import { tolerate } from '../os/system-error.ts';
import type { System } from '../os/system.ts';

/** Inboxes are polled too, since some file systems report no changes, and watches can run out. */
const POLL_MS = 50;
const STRAY_CHECK_MS = 1000;

/** The daemon's end of the file uplink: one directory for each connection. */
export class Inboxes {
  readonly #root: string;
  readonly #system: System;
  readonly #open = new Set<string>();

  constructor(root: string, system: System) {
    this.#root = root;
    this.#system = system;
    system.clock.every(STRAY_CHECK_MS, () => this.#removeStrays());
  }

  /**
   * Reads the batches that a host writes into the inbox `name`, in order, and deletes them.
   * Returns the function that stops it and removes the directory.
   */
  open(
    name: string,
    { onBatch, onError }: { onBatch: (batch: Buffer) => void; onError: (error: unknown) => void },
  ): () => void {
    const { fs, clock } = this.#system;
    const dir = join(this.#root, name);
    let next = 1;
    const drain = (): void => {
      try {
        for (let batch; this.#open.has(name) && (batch = this.#take(dir, next)); next++) {
          onBatch(batch);
        }
      } catch (error) {
        onError(error);
      }
    };

    fs.mkdirSync(dir, { recursive: true });
    this.#open.add(name);
    const stopPolling = clock.every(POLL_MS, drain);
    const watcher = tolerate(['ENOSPC', 'EMFILE', 'ENOSYS'], () => fs.watch(dir, drain));
    watcher?.on('error', onError);

    return () => {
      this.#open.delete(name);
      stopPolling();
      watcher?.close();
      this.#remove(name);
    };
  }

  /** Reads no more, and deletes what is unread. */
  closeAll(): void {
    this.#open.clear();
    this.#removeStrays();
  }

  #take(dir: string, index: number): Buffer | undefined {
    const { fs } = this.#system;
    const name = fs.readdirSync(dir).find(entry => parseBatchName(entry)?.index === index);
    if (name === undefined) return undefined;
    const path = join(dir, name);
    if (fs.statSync(path).size !== parseBatchName(name)?.bytes) return undefined;
    const batch = fs.readFileSync(path);
    // A file can have its final size before it has its content.
    if (batch.includes(0)) return undefined;
    fs.rmSync(path);
    return batch;
  }

  /** A host's write that lands after its relay has died creates the inbox again, and the file may hold a key. */
  #removeStrays(): void {
    for (const name of tolerate(['ENOENT'], () => this.#system.fs.readdirSync(this.#root)) ?? []) {
      if (!this.#open.has(name)) this.#remove(name);
    }
  }

  /** An inbox that is being written to, or is read-only, stays until the next check for strays. */
  #remove(name: string): void {
    tolerate(['ENOTEMPTY', 'EACCES', 'EPERM', 'EROFS'], () =>
      this.#system.fs.rmSync(join(this.#root, name), { recursive: true, force: true }),
    );
  }
}
