import * as v from 'valibot';
import { messageOf } from '../../protocol/failure.ts';
import { BridgeError } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import type { Layout } from './layout.ts';
import { LineFile } from './line-file.ts';
import { sessionRecordSchema, type SessionRecord } from './session-record.ts';
import { SessionState } from './session-state.ts';

export const LOG_VERSION = 3;

/** The session's one record of itself: `session.jsonl`, and the state that follows from it. */
export class SessionLog {
  readonly state: SessionState = new SessionState();
  readonly #layout: Layout;
  readonly #fs: FileSystem;
  #file: LineFile;
  /** Facts that the disk has refused so far, oldest first. */
  readonly #unsaved: SessionRecord[] = [];

  constructor(layout: Layout, fs: FileSystem) {
    this.#layout = layout;
    this.#fs = fs;
    this.#file = new LineFile(fs, layout.logFile);
    if (!fs.existsSync(layout.logFile)) return;
    try {
      this.#file.load(line => this.state.apply(v.parse(sessionRecordSchema, line)));
    } catch (error) {
      throw unreadableError(layout.logFile, error);
    }
  }

  /** For a decision, which takes effect only if it can be stored. Throws if it cannot. */
  commit(record: SessionRecord): void {
    this.flush();
    this.#write(record);
    this.state.apply(record);
  }

  /** Like `commit`, for records of which a crash must leave all or none. */
  commitAll(records: SessionRecord[]): void {
    this.flush();
    const { logFile } = this.#layout;
    const earlier: object[] = [];
    new LineFile(this.#fs, logFile).load(line => earlier.push(line as object));
    // A log whose records do not fit together could never be opened again.
    const trial = new SessionState();
    for (const record of records) trial.apply(record);
    replaceFile(this.#fs, logFile, [...earlier, ...records]);
    this.#file = new LineFile(this.#fs, logFile);
    this.#file.load(() => undefined);
    for (const record of records) this.state.apply(record);
  }

  /**
   * For a fact, which is true whether or not the disk has room for it. It takes effect at once. If it
   * cannot be stored, every later write tries again, and `flush` and `commit` throw the disk's error.
   */
  note(record: SessionRecord): void {
    this.state.apply(record);
    this.#unsaved.push(record);
    this.#saveFacts();
  }

  flush(): void {
    const failed = this.#saveFacts();
    if (failed) throw failed.error;
  }

  #saveFacts(): { error: unknown } | undefined {
    try {
      for (let fact; (fact = this.#unsaved[0]); this.#unsaved.shift()) this.#write(fact);
      return undefined;
    } catch (error) {
      return { error };
    }
  }

  #write(record: SessionRecord): void {
    if (this.#file.size === 0) writeVersion(this.#layout, this.#fs);
    this.#file.append(record, `A "${record.type}" record`);
  }
}

/**
 * The version has a file of its own, where earlier releases kept the whole session. They refuse a
 * version that they do not know, but would take a directory without that file for junk and delete it.
 */
export function writeVersion({ versionFile }: Layout, fs: FileSystem): void {
  replaceFile(fs, versionFile, [{ version: LOG_VERSION }]);
}

/** Writes one value to a line. A crash leaves either the old file or the whole new one. */
export function replaceFile(fs: FileSystem, path: string, values: object[]): void {
  const draft = new LineFile(fs, `${path}.new`);
  fs.writeFileSync(draft.path, '');
  for (const value of values) draft.append(value, path);
  fs.renameSync(draft.path, path);
}

export function unreadableError(path: string, error: unknown): BridgeError {
  return new BridgeError(
    'state',
    `${path} is damaged or was written by a newer adapter (${messageOf(error)}). ` +
      'Upgrade the adapter, or start a session with a new id.',
  );
}
