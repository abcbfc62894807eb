// Content is stored as loose git objects, so that git can make patches of it. We write them ourselves
// because git gives up on a whole batch when one file vanishes or cannot be read.
import { createHash, randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { constants, createDeflate, createInflate, deflateSync, inflateSync } from 'node:zlib';
import { hasCode } from '../os/system-error.ts';
import { git, type GitOptions } from './git.ts';
import { isPauseDue, pause } from './pace.ts';

/** An object holds a file's very bytes, whatever the project's attributes say. */
const ATTRIBUTES = '* -text -filter -ident -working-tree-encoding diff=snapshot !eol\n';
/** Anything larger is streamed, so that memory does not grow with the size of a file. */
const IN_MEMORY_BYTES = 1024 * 1024;
/** Compressing anything larger would hold up a tool for seconds. */
const COMPRESSED_BYTES = 8 * 1024 * 1024;
const READ_FLAGS = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK;

export type ObjectId = string;

export class ShrunkFileError extends Error {}

/** Whether reading an object failed because its file is missing or is not what was written. */
export const isDamage = (error: unknown): boolean =>
  hasCode(error, 'ENOENT', 'Z_BUF_ERROR', 'Z_DATA_ERROR');

const headerOf = (size: number): Buffer => Buffer.from(`blob ${size}\0`);

export const idOf = (content: Buffer): ObjectId =>
  createHash('sha1').update(headerOf(content.length)).update(content).digest('hex');

/** A git directory of ours in the state directory, apart from any that the user has. */
export class ObjectStore {
  readonly dir: string;
  #isReady = false;

  constructor(dir: string) {
    this.dir = dir;
  }

  /** The path of a working file of ours, such as an index. */
  scratch(name: string): string {
    this.#prepare();
    return join(this.dir, 'scratch', name);
  }

  git(args: string[], options: Omit<GitOptions, 'cwd'> = {}): Promise<Buffer> {
    return git(args, { ...options, cwd: this.dir, env: { ...this.gitEnv(), ...options.env } });
  }

  gitEnv(): Record<string, string> {
    this.#prepare();
    return { GIT_DIR: this.dir, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  }

  /** A power cut can leave an object's file empty, and then it must be written again. */
  has(id: ObjectId): boolean {
    return (fs.statSync(this.#locate(id), { throwIfNoEntry: false })?.size ?? 0) > 0;
  }

  write(content: Buffer): ObjectId {
    const id = idOf(content);
    if (this.has(id)) return id;
    const draft = this.scratch('object');
    const object = Buffer.concat([headerOf(content.length), content]);
    fs.writeFileSync(draft, deflateSync(object, { level: constants.Z_BEST_SPEED }));
    this.#adopt(draft, id);
    return id;
  }

  writeJson(value: unknown): ObjectId {
    return this.write(Buffer.from(JSON.stringify(value)));
  }

  /** Stores the content of a regular file. Of one that keeps growing, it stores the start. */
  async writeFile(file: fs.PathLike): Promise<{ id: ObjectId; size: number }> {
    const fd = fs.openSync(file, READ_FLAGS);
    try {
      const { size } = fs.fstatSync(fd);
      if (size > IN_MEMORY_BYTES) return { id: await this.#writeStream(fd, size), size };
      const buffer = Buffer.allocUnsafe(size);
      const content = buffer.subarray(0, fs.readSync(fd, buffer));
      return { id: this.write(content), size: content.length };
    } finally {
      fs.closeSync(fd);
    }
  }

  /** Reads a whole object into memory, so it is only for those known to be small. */
  read(id: ObjectId): { type: string; content: Buffer } {
    const object = inflateSync(fs.readFileSync(this.#locate(id)));
    return {
      type: object.toString('latin1', 0, object.indexOf(' ')),
      content: object.subarray(object.indexOf(0) + 1),
    };
  }

  readJson(id: ObjectId): unknown {
    return JSON.parse(this.read(id).content.toString());
  }

  async *stream(id: ObjectId): AsyncGenerator<Buffer, void, void> {
    if (this.sizeOf(id) <= IN_MEMORY_BYTES) return yield this.read(id).content;
    const [source, inflate] = [fs.createReadStream(this.#locate(id)), createInflate()];
    source.on('error', error => inflate.destroy(error)).pipe(inflate);
    try {
      let isFirst = true;
      for await (const chunk of inflate as AsyncIterable<Buffer>) {
        yield isFirst ? chunk.subarray(chunk.indexOf(0) + 1) : chunk;
        isFirst = false;
      }
    } finally {
      source.destroy();
    }
  }

  /** Reads an object to its end, where zlib checks its sum. */
  async isWhole(id: ObjectId): Promise<boolean> {
    try {
      let length = 0;
      for await (const chunk of this.stream(id)) length += chunk.length;
      return length === this.sizeOf(id);
    } catch (error) {
      if (isDamage(error)) return false;
      throw error;
    }
  }

  sizeOf(id: ObjectId): number {
    const fd = fs.openSync(this.#locate(id), 'r');
    try {
      const start = Buffer.alloc(512);
      const compressed = start.subarray(0, fs.readSync(fd, start));
      const object = inflateSync(compressed, { finishFlush: constants.Z_SYNC_FLUSH });
      return Number(object.toString('latin1', object.indexOf(' ') + 1, object.indexOf(0)));
    } finally {
      fs.closeSync(fd);
    }
  }

  async deleteAllBut(live: ReadonlySet<ObjectId>): Promise<void> {
    this.#prepare();
    const objectsDir = join(this.dir, 'objects');
    for (const prefix of fs.readdirSync(objectsDir).filter(name => name.length === 2)) {
      if (isPauseDue()) await pause();
      for (const rest of fs.readdirSync(join(objectsDir, prefix))) {
        if (!live.has(prefix + rest)) fs.rmSync(join(objectsDir, prefix, rest));
      }
    }
  }

  async #writeStream(fd: number, size: number): Promise<ObjectId> {
    const hash = createHash('sha1');
    function* hashed(): Generator<Buffer> {
      hash.update(headerOf(size));
      yield headerOf(size);
      for (const chunk of readChunks(fd, size)) {
        hash.update(chunk);
        yield chunk;
      }
    }
    const draft = this.scratch(randomUUID());
    const level = size > COMPRESSED_BYTES ? constants.Z_NO_COMPRESSION : constants.Z_BEST_SPEED;
    try {
      const deflate = createDeflate({ level, chunkSize: 256 * 1024 });
      await pipeline(hashed, deflate, fs.createWriteStream(draft));
      const id = hash.digest('hex');
      this.#adopt(draft, id);
      return id;
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }

  #adopt(draft: string, id: ObjectId): void {
    fs.mkdirSync(dirname(this.#locate(id)), { recursive: true });
    fs.renameSync(draft, this.#locate(id));
  }

  #locate(id: ObjectId): string {
    return join(this.dir, 'objects', id.slice(0, 2), id.slice(2));
  }

  #prepare(): void {
    if (this.#isReady) return;
    // A daemon that was killed may have left drafts and locks there.
    fs.rmSync(join(this.dir, 'scratch'), { recursive: true, force: true });
    for (const name of ['objects', 'refs', 'info', 'scratch'])
      fs.mkdirSync(join(this.dir, name), { recursive: true });
    // It holds copies of files that only their owner may read.
    fs.chmodSync(this.dir, 0o700);
    const files = { HEAD: 'ref: refs/heads/main\n', 'info/attributes': ATTRIBUTES };
    for (const [name, content] of Object.entries(files)) {
      const draft = join(this.dir, 'scratch', 'file');
      fs.writeFileSync(draft, content);
      fs.renameSync(draft, join(this.dir, name));
    }
    this.#isReady = true;
  }
}

/** The id that the content of a regular file would have as an object. */
export async function hashFile(file: fs.PathLike): Promise<ObjectId> {
  const fd = fs.openSync(file, READ_FLAGS);
  try {
    const { size } = fs.fstatSync(fd);
    const hash = createHash('sha1').update(headerOf(size));
    for (const chunk of readChunks(fd, size)) {
      hash.update(chunk);
      if (isPauseDue()) await pause();
    }
    return hash.digest('hex');
  } finally {
    fs.closeSync(fd);
  }
}

function* readChunks(fd: number, size: number): Generator<Buffer> {
  for (let left = size; left > 0;) {
    const chunk = Buffer.allocUnsafe(Math.min(left, 256 * 1024));
    const length = fs.readSync(fd, chunk);
    if (length === 0) throw new ShrunkFileError();
    left -= length;
    yield chunk.subarray(0, length);
  }
}
