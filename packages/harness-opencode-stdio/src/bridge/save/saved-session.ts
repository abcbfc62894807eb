import { groupBy } from 'remeda';
import type { SessionRows } from '../../protocol/history.ts';
import { createPathMover } from '../history/move-paths.ts';
import { isSignedRow } from '../opencode/stored-rows.ts';
import type { SessionRecord } from '../store/session-record.ts';
import type { Entry, EntryOf } from './entries.ts';

/** A session as it follows from the entries of its saves, oldest first. */
export class SavedSession {
  records: SessionRecord[] = [];
  /** The lines of each turn's journal. */
  readonly journals: Map<string, string[]> = new Map();
  /** OpenCode's sessions, each after its parent. */
  sessions: EntryOf<'session'>[] = [];
  /** The entries about files are left to `restoreFiles`, which keeps their content out of memory. */
  hasFiles = false;
  readonly #rows = new Map<string, EntryOf<'row'>>();
  #workDir: string | undefined;

  apply(entry: Entry): void {
    switch (entry.type) {
      case 'save':
        return this.move(entry.workDir, entry.renamedSessions);
      case 'record':
        return void this.records.push(entry.record);
      case 'line': {
        const lines = this.journals.get(entry.turn) ?? [];
        lines[entry.seq] = entry.json;
        return void this.journals.set(entry.turn, lines);
      }
      case 'session':
        return void this.sessions.push(entry);
      case 'row':
        return void this.#rows.set(entry.id, entry);
      case 'deleted':
        if (!this.#rows.delete(entry.id) && !this.journals.delete(entry.id))
          this.sessions = this.sessions.filter(({ id }) => id !== entry.id);
        return;
      default:
        this.hasFiles = true;
    }
  }

  /** Adapts it to another work directory, and to the ids that another OpenCode gave its sessions. */
  move(workDir: string, renamedSessions: Record<string, string>): void {
    const from = this.#workDir ?? workDir;
    this.#workDir = workDir;
    const newIds = new Map(Object.entries(renamedSessions));
    if (from === workDir && newIds.size === 0) return;
    const movePaths = createPathMover(from, workDir);
    const rename = (text: string): string =>
      text.replace(/ses_[\dA-Za-z]+/g, id => newIds.get(id) ?? id);
    const renameIn = <Value>(value: Value): Value =>
      JSON.parse(rename(JSON.stringify(value))) as Value;

    this.records = renameIn(this.records);
    this.sessions = renameIn(this.sessions);
    for (const [turn, lines] of this.journals) {
      const moved = lines.map(line => movePaths(rename(line)));
      this.journals.set(turn, moved);
    }
    for (const row of this.#rows.values()) {
      row.ownerId = rename(row.ownerId);
      if (!isSignedRow(row)) row.data = movePaths(rename(row.data));
    }
  }

  toHistory(): SessionRows[] {
    const byOwner = groupBy([...this.#rows.values()], row => row.ownerId);
    return this.sessions.map(({ id, parentId }) => ({
      id,
      parentId,
      messages: (byOwner[id] ?? [])
        .toSorted((a, b) => a.created - b.created)
        .map(message => ({
          ...message,
          parts: byOwner[message.id] ?? [],
        })),
    }));
  }
}
