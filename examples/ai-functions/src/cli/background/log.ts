// A background task's worker writes its events to a file, which any number of processes can follow.
// So a follower sees what a run in the foreground shows, a failure to start and the summary included.
import { existsSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Request } from '../input/answers.ts';
import type { CliEvent } from '../output/reporter.ts';
import { sessionDirectory } from '../sessions/store.ts';

const POLL_MS = 50;
const CHUNK_BYTES = 64 * 1024;

export interface WorkerEnded {
  type: 'worker-ended';
  code: number;
  /** What the turn waits for. */
  requests?: Request[];
}

export type LogEntry = CliEvent | { type: 'worker-started' } | WorkerEnded;

/** The name holds the format's version. The conversation is in the sandbox, so an old log can be dropped. */
const logOf = (sessionId: string): string => join(sessionDirectory(sessionId), 'task.v1.jsonl');

/** Whether the session's latest turn runs or ran in the background. */
export const hasLog = (sessionId: string): boolean => existsSync(logOf(sessionId));

export const removeLog = (sessionId: string): Promise<void> =>
  rm(logOf(sessionId), { force: true });

/** For appending and for reading. */
export const openLog = (sessionId: string): Promise<FileHandle> =>
  open(logOf(sessionId), 'a+', 0o600);

export class LogReader {
  readonly #file: FileHandle;
  readonly #decoder = new StringDecoder();
  #position: number;
  #unfinishedLine = '';

  constructor(file: FileHandle, position = 0) {
    this.#file = file;
    this.#position = position;
  }

  /** Gives the entries that it has not given before, until no worker is left to write more. */
  async *read(isBeingWritten: () => boolean, signal?: AbortSignal): AsyncGenerator<LogEntry> {
    const buffer = Buffer.alloc(CHUNK_BYTES);
    while (!signal?.aborted) {
      // Asked first, so that nothing is missed that a worker writes just before it ends.
      const mayGrow = isBeingWritten();
      const { bytesRead } = await this.#file.read(buffer, 0, CHUNK_BYTES, this.#position);
      if (bytesRead === 0 && !mayGrow) return;
      if (bytesRead === 0) await sleep(POLL_MS);
      this.#position += bytesRead;
      const [first = '', ...rest] = this.#decoder.write(buffer.subarray(0, bytesRead)).split('\n');
      const lines = [this.#unfinishedLine + first, ...rest];
      this.#unfinishedLine = lines.pop() ?? '';
      yield* lines.filter(Boolean).map(parseEntry);
    }
  }

  /** Whether the log was neither continued nor replaced since it was read. */
  async isUpToDate(): Promise<boolean> {
    const { size, nlink } = await this.#file.stat();
    return nlink > 0 && size === this.#position;
  }
}

/** The worker's stderr goes to the log too, so that a crash can be read. */
function parseEntry(line: string): LogEntry {
  try {
    const entry = JSON.parse(line, reviveError) as LogEntry | null;
    if (typeof entry?.type === 'string') return entry;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return { type: 'warning', message: line };
}

function reviveError(key: string, value: unknown): unknown {
  if (key !== 'error' || Object.keys(value ?? {}).join() !== 'name,message') return value;
  const { name, message } = value as Error;
  return Object.assign(new Error(message), { name });
}
