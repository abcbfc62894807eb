import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { parseBatchName } from '../../wire/batch-name.ts';
import { tolerate } from '../os/system-error.ts';

/** Some sandboxes' file systems report no changes, and watches can run out. */
const POLL_MS = 50;

const openDirs = new Set<string>();

/** A write that was under way when its relay died makes the inbox again, and may hold a key. */
export function removeStrayInboxes(root: string): void {
  for (const name of tolerate(['ENOENT'], () => readdirSync(root)) ?? []) {
    const dir = join(root, name);
    if (!openDirs.has(dir)) removeInbox(dir);
  }
}

/** One that is being written to this moment stays, and goes the next time. */
function removeInbox(dir: string): void {
  tolerate(['ENOTEMPTY'], () => rmSync(dir, { recursive: true, force: true }));
}

/**
 * Reads the batches that a host without stdin writes into `dir`, in order, and deletes them.
 * Returns the function that stops it and removes the directory.
 */
export function openInbox(options: {
  dir: string;
  onBatch: (batch: Buffer) => void;
  onError: (error: unknown) => void;
}): () => void {
  const { dir } = options;
  let next = 1;

  function takeNextBatch(): Buffer | undefined {
    const name = readdirSync(dir).find(entry => parseBatchName(entry)?.index === next);
    if (name === undefined) return undefined;
    const path = join(dir, name);
    if (statSync(path).size !== parseBatchName(name)?.bytes) return undefined;
    const batch = readFileSync(path);
    // A file can have its final size before it has its content.
    if (batch.includes(0)) return undefined;
    rmSync(path);
    next++;
    return batch;
  }

  function drain(): void {
    try {
      for (let batch; openDirs.has(dir) && (batch = takeNextBatch());) options.onBatch(batch);
    } catch (error) {
      options.onError(error);
    }
  }

  mkdirSync(dir, { recursive: true });
  openDirs.add(dir);
  const timer = setInterval(drain, POLL_MS);
  const watcher = tolerate(['ENOSPC', 'EMFILE', 'ENOSYS'], () => watch(dir, drain));
  watcher?.on('error', options.onError);

  return () => {
    openDirs.delete(dir);
    clearInterval(timer);
    watcher?.close();
    removeInbox(dir);
  };
}
