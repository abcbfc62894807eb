import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as v from 'valibot';
import { MAX_PAGES_IN_SAVE, PAGE_BYTES } from '../../protocol/save.ts';
import { BridgeError } from '../bridge-error.ts';
import { createLineSplitter } from '../os/line-splitter.ts';
import type { FileSystem } from '../os/system.ts';
import type { Layout } from '../store/layout.ts';
import { replaceFile } from '../store/session-log.ts';
import { entrySchema, type AddEntry, type Entry } from './entries.ts';

/** How far a save reaches, so that the next can leave out what that one and those before it hold. */
const extentSchema = v.object({
  logSize: v.number(),
  journals: v.record(v.string(), v.object({ size: v.number(), resumeAt: v.number() })),
  /** A digest of each of OpenCode's sessions, messages and parts. */
  rows: v.record(v.string(), v.string()),
  /** Set once a turn under `trackChanges` has run a tool. */
  files: v.optional(
    v.object({
      snapshot: v.string(),
      contents: v.array(v.string()),
      /** For each repository, its `repository` entry as JSON, and the commits that need no saving. */
      repositories: v.record(v.string(), v.object({ json: v.string(), has: v.array(v.string()) })),
    }),
  ),
  /** The new id of each of OpenCode's sessions after a restore. The next save passes them on to the store. */
  renamedSessions: v.record(v.string(), v.string()),
});

export type Extent = v.InferOutput<typeof extentSchema>;
export type FilesExtent = NonNullable<Extent['files']>;

/** The folder `saves` in the state directory: the pages in transit, and the extents of the last saves. */
export class SaveDir {
  readonly #fs: FileSystem;
  readonly #dir: string;
  /** Lists every save that was made from this sandbox or restored to it. */
  readonly #knownFile: string;

  constructor({ stateDir }: Layout, fs: FileSystem) {
    this.#fs = fs;
    this.#dir = join(stateDir, 'saves');
    this.#knownFile = join(this.#dir, 'known');
  }

  knows(save: string): boolean {
    const fs = this.#fs;
    return fs.existsSync(this.#knownFile) && fs.readFileSync(this.#knownFile).includes(save);
  }

  noteKnown(save: string): void {
    this.#fs.mkdirSync(this.#dir, { recursive: true });
    this.#fs.appendFileSync(this.#knownFile, `${save}\n`);
  }

  /** Gives `undefined` for an extent that is lost or damaged. The next save then holds the whole session. */
  readExtent(save: string): Extent | undefined {
    const file = join(this.#dir, `${save}.json`);
    if (!this.#fs.existsSync(file)) return undefined;
    const schema = v.pipe(v.string(), v.parseJson(), extentSchema);
    const result = v.safeParse(schema, this.#fs.readFileSync(file, 'utf8'));
    return result.success ? result.output : undefined;
  }

  writeExtent(save: string, extent: Extent): void {
    replaceFile(this.#fs, join(this.#dir, `${save}.json`), [extent]);
  }

  /** Deletes all pages, and the extents of all saves but `save`. */
  keepOnly(save: string | undefined): void {
    this.#fs.mkdirSync(this.#dir, { recursive: true });
    for (const name of this.#fs.readdirSync(this.#dir)) {
      if (name !== 'known' && name !== `${save}.json`) this.#fs.rmSync(join(this.#dir, name));
    }
  }

  readPage(save: string, page: number): Buffer {
    return this.#fs.readFileSync(this.#pageFile(save, page));
  }

  writePage(save: string, page: number, bytes: Buffer): void {
    this.#fs.mkdirSync(this.#dir, { recursive: true });
    this.#fs.writeFileSync(this.#pageFile(save, page), bytes);
  }

  /** Pages are cut by size, so one entry may lie across several. `close` gives their number. */
  createWriter(save: string): { add: AddEntry; close: () => number } {
    let waiting: Buffer[] = [];
    let size = 0;
    let pages = 0;
    const writePages = (keptBytes: number): void => {
      let bytes = Buffer.concat(waiting);
      for (; bytes.length > keptBytes; bytes = bytes.subarray(PAGE_BYTES)) {
        if (pages === MAX_PAGES_IN_SAVE) throw tooLargeError();
        this.writePage(save, pages++, gzipSync(bytes.subarray(0, PAGE_BYTES), { level: 3 }));
      }
      [waiting, size] = [[bytes], bytes.length];
    };
    return {
      add(entry) {
        const line = Buffer.from(`${JSON.stringify(entry)}\n`);
        waiting.push(line);
        size += line.length;
        if (size > PAGE_BYTES) writePages(PAGE_BYTES);
      },
      close: () => (writePages(0), pages),
    };
  }

  *readEntries(save: string, pages: number): Generator<Entry> {
    const lines: Buffer[] = [];
    const split = createLineSplitter(line => lines.push(line));
    for (let page = 0; page < pages; page++) {
      split(gunzipSync(this.readPage(save, page), { maxOutputLength: PAGE_BYTES }));
      for (const line of lines.splice(0)) yield v.parse(entrySchema, JSON.parse(line.toString()));
    }
  }

  #pageFile(save: string, page: number): string {
    return join(this.#dir, `${save}-${page}`);
  }
}

function tooLargeError(): BridgeError {
  const limit = (MAX_PAGES_IN_SAVE * PAGE_BYTES) / 2 ** 30;
  return new BridgeError(
    'limit',
    `More than ${limit} GiB has changed since the last save. Have git ignore the largest files.`,
  );
}
