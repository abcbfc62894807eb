import { realpathSync } from 'node:fs';
import { Mutex } from 'async-mutex';
import { messageOf } from '../../protocol/failure.ts';
import type { Span } from '../store/span.ts';
import type { ChangeTracker } from './change-tracker.ts';
import type { ObjectId } from './objects.ts';
import { inWorkDir, ROOT, type BytePath } from './paths.ts';
import type { ScanRequest } from './scanner.ts';
import type { CommandNotes } from './snapshot.ts';
import { noteCommand, type Command } from './sources.ts';

export interface SpanLog {
  /** Adds a span to the turn. */
  start: (span: Span) => void;
  /** Gives its end to the turn's last span that has a start. */
  end: (after: ObjectId) => void;
}

export interface ToolWork {
  /** The real paths that a file tool is about to change. */
  files: string[];
  command?: Command;
}

interface OpenSpan {
  before: ObjectId;
  /** The files that were named during it. */
  named: BytePath[];
  commands?: CommandNotes;
}

function combine(
  a: CommandNotes | undefined,
  b: CommandNotes | undefined,
): CommandNotes | undefined {
  if (!a || !b) return a ?? b;
  return {
    sources: [...a.sources, ...b.sources],
    copies: a.copies || b.copies,
    moves: a.moves || b.moves,
    readsNothing: a.readsNothing && b.readsNothing,
  };
}

/** Takes a snapshot when the first of a turn's tools starts and when the last ends. */
export class SpanRecorder {
  readonly #tracker: ChangeTracker;
  readonly #log: SpanLog;
  readonly #mutex = new Mutex();
  readonly #running = new Set<string>();
  #open: OpenSpan | undefined;
  /** Set while tools of the host may be running. `since` is the last snapshot, unless a span is open. */
  #hostTools: { since?: ObjectId } | undefined;

  constructor(tracker: ChangeTracker, log: SpanLog) {
    this.#tracker = tracker;
    this.#log = log;
  }

  /** Records the files that a session begins with, as a span in which nothing happens. */
  async baseline(): Promise<void> {
    const before = await this.#take({});
    if (before !== undefined) this.#log.start({ before, after: before });
  }

  /** Resolves when the call may run. */
  enter(callId: string, { files, command }: ToolWork): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      this.#running.add(callId);
      const open = this.#open;
      let next: OpenSpan;
      try {
        const workDir = realpathSync(this.#tracker.workDir);
        const named = files
          .flatMap(file => inWorkDir(workDir, file) ?? [])
          .filter(it => it !== ROOT);
        const commands = combine(open?.commands, command && (await noteCommand(command, workDir)));
        if (open && this.#tracker.covers(open.before, named)) {
          this.#open = { ...open, named: [...open.named, ...named], commands };
          return;
        }
        // If a span is open, its start lacks a file that this call names. So it ends, and another begins.
        const before = await this.#tracker.snapshot({
          named: [...(open?.named ?? []), ...named],
          keepsCoverage: !!open,
          commands: open?.commands,
        });
        next = { before, named, commands };
      } catch (error) {
        // An open span goes on, and still records all but the named files.
        if (!open) this.#log.start({ failure: messageOf(error) });
        return;
      }
      if (open) this.#log.end(next.before);
      this.#log.start({ before: next.before });
      this.#open = next;
    });
  }

  /**
   * Resolves when the host's tools may run. It opens no span, because a call to the host may turn out to
   * be a pause, and then this is called again when the pause is over.
   */
  beforeHostTools(): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      this.#hostTools = { since: this.#open ? undefined : await this.#take({}) };
    });
  }

  /** A tool of the host has ended with no pause, so what has changed meanwhile is the agent's. */
  afterHostTool(): Promise<void> {
    return this.#mutex.runExclusive(async () => {
      const before = this.#hostTools?.since;
      if (this.#open || before === undefined) return;
      this.#log.start({ before });
      await this.#recordEnd({});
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
      this.#hostTools = undefined;
      return this.#end();
    });
  }

  settled(): Promise<void> {
    return this.#mutex.waitForUnlock();
  }

  /** Ends a span that an earlier daemon left open. */
  endAbandoned(): Promise<void> {
    return this.#recordEnd({});
  }

  async #end(): Promise<void> {
    const open = this.#open;
    this.#open = undefined;
    if (open) await this.#recordEnd({ named: open.named, commands: open.commands });
  }

  async #recordEnd(request: ScanRequest): Promise<void> {
    // Without a snapshot the span keeps no end, so it reaches up to the next one that can be taken.
    const after = await this.#take({ ...request, keepsCoverage: true });
    if (after !== undefined) this.#log.end(after);
    if (this.#hostTools) this.#hostTools.since = after;
  }

  /** A failure is noted in the turn, which runs all the same. */
  async #take(request: ScanRequest): Promise<ObjectId | undefined> {
    try {
      return await this.#tracker.snapshot(request);
    } catch (error) {
      this.#log.start({ failure: messageOf(error) });
      return undefined;
    }
  }
}
