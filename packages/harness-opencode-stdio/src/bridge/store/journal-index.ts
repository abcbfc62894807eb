import { join } from 'node:path';
import type { FinishedTurn } from '../../opencode-stdio-bridge-protocol.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { BridgeError } from '../bridge-error.ts';
import type { TurnEvent } from '../../protocol/turn-event.ts';
import type { Conversation, SessionStore } from './session-record.ts';
import { Journal } from './journal.ts';

/** A retried step can bring the state of an earlier turn, so a turn can be followed a while after its end. */
const KEPT_TURNS = 16;

/** The journals of a session's turns. */
export class JournalIndex {
  readonly #store: SessionStore;
  #latest: Journal | undefined;

  constructor(store: SessionStore) {
    this.#store = store;
  }

  has(turn: string): boolean {
    return this.#store.record.turns.includes(turn);
  }

  /** The turns that can be followed, oldest first. */
  get recent(): readonly string[] {
    return this.#store.record.turns;
  }

  get latest(): string | undefined {
    return this.#store.record.turns.at(-1);
  }

  isLatest(turn: string): boolean {
    return this.latest === turn;
  }

  /** Whether the turn is another conversation's, or has been rewound. */
  isForeign(turn: string, { state }: Conversation): boolean {
    if (state.turns.some(({ id }) => id === turn)) return false;
    return !state.hasFirstReleaseTurns || this.open(turn).version > 1;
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

  create(turn: string, prompt: PromptPart[], conversation: Conversation): Journal {
    const { record } = this.#store;
    const turns = [...record.turns, turn];
    const dropped = turns.splice(0, turns.length - KEPT_TURNS);
    const journal = this.write(turn, prompt, []);
    conversation.state.turns.push({ id: turn });
    try {
      this.#store.save({ turns, droppedTurns: record.droppedTurns + dropped.length });
    } catch (error) {
      conversation.state.turns.pop();
      throw error;
    }
    return (this.#latest = journal);
  }

  /** Writes a journal that nothing refers to yet. */
  write(turn: string, prompt: PromptPart[], events: TurnEvent[]): Journal {
    const { fs, layout } = this.#store;
    fs.mkdirSync(layout.journalDir, { recursive: true });
    fs.rmSync(this.#fileOf(turn), { force: true });
    return Journal.create(fs, this.#fileOf(turn), prompt, events);
  }

  /** Reads any turn, however old. */
  read(turn: string, onEvent: (event: TurnEvent) => void): Journal {
    return Journal.open(this.#store.fs, this.#fileOf(turn), onEvent);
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
