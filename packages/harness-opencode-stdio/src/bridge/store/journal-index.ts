import { join } from 'node:path';
import type { FinishedTurn } from '../../opencode-stdio-bridge-protocol.ts';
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
  }

  has(turn: string): boolean {
    return this.#store.record.turns.includes(turn);
  }

  isLatest(turn: string): boolean {
    return this.#store.record.turns.at(-1) === turn;
  }

  /** Which turn of the session this is, from 1. */
  numberOf(turn: string): number {
    const { turns, droppedTurns } = this.#store.record;
    return droppedTurns + turns.indexOf(turn) + 1;
  }

  /** Whether the turn ran to its end here. It has not if the sandbox was restored to before that. */
  hasFinished({ id, number }: FinishedTurn): boolean {
    if (!this.has(id)) return number <= this.#store.record.droppedTurns;
    return !this.isLatest(id) || this.open(id).state.ended;
  }

  create(turn: string, prompt: PromptPart[]): Journal {
    const { fs, layout, record } = this.#store;
    const turns = [...record.turns, turn];
    const dropped = turns.splice(0, turns.length - KEPT_TURNS);
    fs.mkdirSync(layout.journalDir, { recursive: true });
    fs.rmSync(this.#fileOf(turn), { force: true });
    const journal = Journal.create(fs, this.#fileOf(turn), prompt);
    this.#store.save({ turns, droppedTurns: record.droppedTurns + dropped.length });
    for (const old of dropped) fs.rmSync(this.#fileOf(old), { force: true });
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
