import {
  closeSync,
  constants,
  existsSync,
  openSync,
  readFileSync,
  realpathSync,
  statSync,
  writeSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { GitError } from './git.ts';
import { isDamage, type ObjectId, type ObjectStore } from './objects.ts';
import { fromText, type BytePath } from './paths.ts';
import { Repository } from './repository.ts';
import { Scan, type ScanNode } from './scan.ts';
import { isFolder, objectIdSchema, readListing, readSnapshot } from './snapshot.ts';
import type { CommandNotes, Entry, Snapshot } from './snapshot.ts';
import * as v from 'valibot';

/** Git stops at a folder that becomes a link under it, and the next attempt sees the link. */
const ATTEMPTS = 3;

/** For a text of fixed length. Truncating first would make ext4 flush the file, which takes a millisecond. */
function overwrite(file: string, text: string): void {
  const fd = openSync(file, constants.O_WRONLY | constants.O_CREAT);
  try {
    writeSync(fd, text);
  } finally {
    closeSync(fd);
  }
}

export interface ScanRequest {
  /** Files that a file tool is about to change. Every later snapshot records them too. */
  named?: BytePath[];
  /** Paths that this one snapshot records even if they are ignored. */
  wanted?: BytePath[];
  keepsCoverage?: boolean;
  commands?: CommandNotes;
}

interface Latest {
  root: ScanNode | undefined;
  takenAt: number;
  named: BytePath[];
}

/** Takes snapshots, one at a time. Each starts from the last, and reads only the files that changed. */
export class Scanner {
  readonly #workDir: string;
  readonly #ownDirs: string[];
  readonly #objects: ObjectStore;
  readonly #repositories = new Map<string, Repository>();
  #guarded: Set<BytePath> | undefined;
  #latest: Latest | undefined;

  constructor(options: { workDir: string; ownDirs: string[]; objects: ObjectStore }) {
    this.#workDir = options.workDir;
    this.#ownDirs = options.ownDirs;
    this.#objects = options.objects;
  }

  /** The harness's own folders, which a work directory may contain. */
  get guarded(): ReadonlySet<BytePath> {
    const real = (dir: string): string => (existsSync(dir) ? realpathSync(dir) : dir);
    return (this.#guarded ??= new Set([
      '.harness-state',
      '.harness-bootstrap',
      ...this.#ownDirs.map(dir => fromText(relative(real(this.#workDir), real(dir)))),
    ]));
  }

  async take(request: ScanRequest = {}): Promise<ObjectId> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.#take(request);
      } catch (error) {
        if (!(error instanceof GitError) || attempt === ATTEMPTS) throw error;
      }
    }
  }

  async #take(request: ScanRequest): Promise<ObjectId> {
    const { named = [], wanted = [], keepsCoverage = false, commands } = request;
    const objects = this.#objects;
    const previous = (this.#latest ??= this.#load());
    const allNamed = [...new Set([...previous.named, ...named])];
    const { guarded } = this;
    const takenAt = this.#readClock();
    const scan = new Scan({
      workDir: realpathSync(this.#workDir),
      objects,
      repositoryAt: dir => this.#repositoryAt(dir),
      isGuarded: path => guarded.has(path),
      now: takenAt,
      previousAt: previous.takenAt,
      wanted: [...allNamed, ...wanted],
      keepsCoverage,
    });
    const { root, repositories } = await scan.run(previous.root);
    if (root.entry.id === undefined)
      throw new Error(`The work directory could not be listed (${root.entry.gap}).`);
    const id = objects.writeJson({
      version: 1,
      root: root.entry.id,
      takenAt,
      named: allNamed,
      blindSpots: scan.blindSpots,
      repositories,
      commands,
    } satisfies Snapshot);
    this.#latest = { root, takenAt, named: allNamed };
    overwrite(this.#latestFile, id);
    return id;
  }

  /** Files are stamped by a clock that is coarser than `Date.now()`, and lags behind it. */
  #readClock(): number {
    const file = this.#objects.scratch('clock');
    overwrite(file, '.');
    return statSync(file).mtimeMs;
  }

  #repositoryAt(dir: string): Repository {
    const repository = this.#repositories.get(dir) ?? new Repository(dir, this.#objects);
    this.#repositories.set(dir, repository);
    return repository;
  }

  get #latestFile(): string {
    return join(this.#objects.dir, 'latest');
  }

  /** Starts from the last daemon's latest snapshot, so that a restart need not read every file again. */
  #load(): Latest {
    const id = existsSync(this.#latestFile) && readFileSync(this.#latestFile, 'utf8');
    // A daemon that was killed may have left the file empty, and a power cut the snapshot too.
    try {
      if (v.is(objectIdSchema, id)) return this.#read(id);
    } catch (error) {
      if (!isDamage(error)) throw error;
    }
    return { root: undefined, takenAt: 0, named: [] };
  }

  #read(id: ObjectId): Latest {
    const { root, takenAt = 0, named } = readSnapshot(this.#objects, id);
    const toNode = (entry: Entry): ScanNode => {
      if (!isFolder(entry) || entry.id === undefined) return { entry };
      const listing = [...readListing(this.#objects, entry.id)];
      return { entry, children: new Map(listing.map(([name, child]) => [name, toNode(child)])) };
    };
    return { root: toNode({ type: 'folder', mode: 0o755, id: root }), takenAt, named };
  }
}
