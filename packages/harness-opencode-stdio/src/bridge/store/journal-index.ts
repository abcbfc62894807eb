import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import { writeSessionRecord, type SessionRecord } from './session-record.ts';
import type { Layout } from './layout.ts';
import { Journal } from './journal.ts';

/** A retried step can bring the state of an earlier turn, so journals outlive their turns a while. */
const KEPT_TURNS = 16;

/** The journals of a session's latest turns. */
export class JournalIndex {
  readonly #layout: Layout;
  readonly #record: SessionRecord;
  #latest: Journal | undefined;

  constructor(layout: Layout, record: SessionRecord) {
    this.#layout = layout;
    this.#record = record;
    mkdirSync(layout.journalDir, { recursive: true });
  }

  has(turn: string): boolean {
    return this.#record.turns.includes(turn);
  }

  isLatest(turn: string): boolean {
    return this.#record.turns.at(-1) === turn;
  }

  create(turn: string, prompt: PromptPart[]): Journal {
    const turns = [...this.#record.turns, turn];
    for (const old of [turn, ...turns.splice(0, turns.length - KEPT_TURNS)]) {
      rmSync(this.#fileOf(old), { force: true });
    }
    const journal = Journal.create(this.#fileOf(turn), prompt);
    writeSessionRecord(this.#layout.recordFile, { ...this.#record, turns });
    this.#record.turns = turns;
    return (this.#latest = journal);
  }

  open(turn: string): Journal {
    if (!this.has(turn)) {
      throw new BridgeError(
        'state',
        `This state is of a turn that is not among the session's last ${KEPT_TURNS}, so it ` +
          'cannot be replayed. Resume from newer state.',
      );
    }
    if (this.isLatest(turn)) return (this.#latest ??= Journal.open(this.#fileOf(turn)));
    return Journal.open(this.#fileOf(turn));
  }

  #fileOf(turn: string): string {
    return join(this.#layout.journalDir, `${turn}.jsonl`);
  }
}
