import { realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { Mutex } from 'async-mutex';
import { messageOf } from '../../protocol/failure.ts';
import type { Span } from '../store/span.ts';
import type { ChangeTracker } from './change-tracker.ts';
import type { ObjectId } from './objects.ts';
import { fromText, type BytePath } from './paths.ts';

export interface SpanLog {
  /** Adds a span to the turn. */
  start: (span: Span) => void;
  /** Gives its end to the turn's last span that has a start. */
  end: (after: ObjectId) => void;
}

/** Takes a snapshot when the first of a turn's tools starts and when the last ends. */
export class SpanRecorder {
  readonly #tracker: ChangeTracker;
  readonly #log: SpanLog;
  readonly #mutex = new Mutex();
  readonly #running = new Set<string>();
  /** The snapshot at the start of the span that is open, and the files named during it. */
  #open: { before: ObjectId; named: BytePath[] } | undefined;

  constructor(tracker: ChangeTracker, log: SpanLog) {
    this.#tracker = tracker;
    this.#log = log;
  }

  /** Records the files that a session begins with, as a span in which nothing happens. */
  async baseline(): Promise<void> {
    try {
      const before = await this.#tracker.snapshot();
      this.#log.start({ before, after: before });
    } catch (error) {
      this.#log.start({ failure: messageOf(error) });
    }
  }

  /** Resolves when the call may run. `files` are the real paths that a file tool is about to change. */
  enter(callId: string, files: string[]): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      this.#running.add(callId);
      let before: ObjectId;
      let named: BytePath[];
      try {
        named = this.#inWorkDir(files);
        if (this.#open && this.#tracker.covers(this.#open.before, named)) {
          this.#open.named.push(...named);
          return;
        }
        // If a span is open, its start lacks a file that this call names. So it ends, and another begins.
        const allNamed = [...(this.#open?.named ?? []), ...named];
        before = await this.#tracker.snapshot({ named: allNamed, keepsCoverage: !!this.#open });
      } catch (error) {
        // An open span goes on, and still records all but the named files.
        if (!this.#open) this.#log.start({ failure: messageOf(error) });
        return;
      }
      if (this.#open) this.#log.end(before);
      this.#log.start({ before });
      this.#open = { before, named };
    });
  }

  /** Resolves when what the call changed has been recorded. A call that never entered is ignored. */
  leave(callId: string): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      if (this.#running.delete(callId) && this.#running.size === 0) await this.#end();
    });
  }

  /** Ends the open span, whichever calls have not left. */
  close(): Promise<void> {
    return this.#mutex.runExclusive(() => {
      this.#running.clear();
      return this.#end();
    });
  }

  settled(): Promise<void> {
    return this.#mutex.waitForUnlock();
  }

  /** Ends a span that an earlier daemon left open. */
  endAbandoned(): Promise<void> {
    return this.#recordEnd([]);
  }

  async #end(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    if (open) await this.#recordEnd(open.named);
  }

  async #recordEnd(named: BytePath[]): Promise<void> {
    let after: ObjectId;
    try {
      after = await this.#tracker.snapshot({ named, keepsCoverage: true });
    } catch (error) {
      // The span keeps no end, so it reaches up to the next snapshot that can be taken.
      this.#log.start({ failure: messageOf(error) });
      return;
    }
    this.#log.end(after);
  }

  #inWorkDir(files: string[]): BytePath[] {
    const workDir = realpathSync(this.#tracker.workDir);
    return files
      .map(file => relative(workDir, file))
      .filter(path => path !== '' && !/^\.\.(\/|$)/.test(path))
      .map(fromText);
  }
}
