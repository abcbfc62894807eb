import { join } from 'node:path';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import type { SessionStore } from './session-record.ts';
import { Journal } from './journal.ts';

/** A retried step can bring the state of an earlier turn, so journals outlive their turns a while. */
const KEPT_TURNS = 16;

/** The journals of a session's latest turns. */
export class JournalIndex {
  readonly #store: SessionStore;
  #latest: Journal | undefined;

  constructor(store: SessionStore) {
    this.#store = store;
    store.fs.mkdirSync(store.layout.journalDir, { recursive: true });
  }

  has(turn: string): boolean {
    return this.#store.record.turns.includes(turn);
  }

  isLatest(turn: string): boolean {
    return this.#store.record.turns.at(-1) === turn;
  }

  create(turn: string, prompt: PromptPart[]): Journal {
    const turns = [...this.#store.record.turns, turn];
    for (const old of [turn, ...turns.splice(0, turns.length - KEPT_TURNS)]) {
      this.#store.fs.rmSync(this.#fileOf(old), { force: true });
    }
    const journal = Journal.create(this.#store.fs, this.#fileOf(turn), prompt);
    this.#store.save({ turns });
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
    if (this.isLatest(turn))
      return (this.#latest ??= Journal.open(this.#store.fs, this.#fileOf(turn)));
    return Journal.open(this.#store.fs, this.#fileOf(turn));
  }

  #fileOf(turn: string): string {
    return join(this.#store.layout.journalDir, `${turn}.jsonl`);
  }
}
