import { join } from 'node:path';
import type { Failure } from '../../protocol/failure.ts';
import type { TurnRecord } from '../../protocol/history.ts';
import { isBookkeeping, type TurnEvent, type TurnEventOf } from '../../protocol/turn-event.ts';
import type { PromptPart } from '../../protocol/turn-setup.ts';
import { NO_USAGE } from '../../protocol/usage.ts';
import { BridgeError, toFailure } from '../bridge-error.ts';
import type { FileSystem } from '../os/system.ts';
import { Journal, type JournalReader } from './journal.ts';
import type { Layout } from './layout.ts';
import { LineFile } from './line-file.ts';
import type { SessionLog } from './session-log.ts';
import type { TurnEnd } from './session-record.ts';
import { statusOf, usageOf, type Conversation, type Turn } from './session-state.ts';
import { TurnState } from './turn-state.ts';

export const ABANDONED: Failure = { kind: 'aborted', message: 'A later prompt ended this turn.' };
export const END_LOST: Failure = {
  kind: 'state',
  message:
    "The end of this turn's journal was lost, so the turn cannot be continued. " +
    'The history is intact: send a new prompt.',
};

const NOT_HISTORY: readonly TurnEvent['type'][] = ['input-delta', 'block-end'];

export const journalPath = ({ journalDir }: Layout, turn: string): string =>
  join(journalDir, `${turn}.jsonl`);

/** How a turn that no longer runs has ended. With no last event, the next prompt cut it off. */
export function endOf({ ended, failure, usage }: TurnState): TurnEnd {
  return { failure: ended ? failure : ABANDONED, usage };
}

/** Writes a journal that the session's log does not refer to yet. */
export function writeJournal(
  { layout, fs }: { layout: Layout; fs: FileSystem },
  { id, prompt, events }: Pick<TurnRecord, 'id' | 'prompt' | 'events'>,
): Journal {
  const file = new LineFile(fs, journalPath(layout, id));
  fs.mkdirSync(layout.journalDir, { recursive: true });
  fs.rmSync(file.path, { force: true });
  return Journal.create(file, prompt, events);
}

/** The journals of a session's turns. It keeps each in agreement with the session's log. */
export class Journals {
  readonly #disk: { layout: Layout; fs: FileSystem };
  readonly #sessionLog: SessionLog;
  /** Only the latest turn can still be written to, so all its users must share one object. */
  #latest: { turn: string; journal: Journal } | undefined;

  constructor(sessionLog: SessionLog, disk: { layout: Layout; fs: FileSystem }) {
    this.#sessionLog = sessionLog;
    this.#disk = disk;
    // A daemon may have died between writing a turn's end to the journal and to the log.
    const turn = sessionLog.state.unfinishedTurn?.id;
    if (turn === undefined) return;
    try {
      const { state } = this.open(turn);
      if (state.ended) sessionLog.note({ type: 'turn-ended', turn, ...endOf(state) });
    } catch (error) {
      sessionLog.note({ type: 'turn-ended', turn, failure: toFailure(error), usage: NO_USAGE });
    }
  }

  create(
    id: string,
    prompt: PromptPart[],
    conversation: Conversation,
  ): { turn: Turn; journal: Journal } {
    const journal = writeJournal(this.#disk, { id, prompt, events: [] });
    this.#sessionLog.commit({ type: 'turn-queued', conversation: conversation.id, turn: id });
    return { turn: this.#sessionLog.state.turn(id), journal: this.#keepAsLatest(id, journal) };
  }

  open(id: string): Journal {
    const turn = this.#sessionLog.state.turns.get(id);
    if (this.#latest?.turn === id && !turn?.isRewound) return this.#latest.journal;
    if (turn?.isRewound || !this.#disk.fs.existsSync(journalPath(this.#disk.layout, id))) {
      throw new BridgeError(
        'state',
        'This state is of a turn that has been rewound, or that the sandbox does not have. Send a new prompt.',
      );
    }
    const journal = this.#load(id);
    // A full disk may have refused the journal's last event, and later taken the log's record of it.
    if (turn?.end) journal.append({ type: 'error', failure: turn.end.failure ?? END_LOST });
    return turn && !turn.end ? this.#keepAsLatest(id, journal) : journal;
  }

  delete(id: string): void {
    this.#disk.fs.rmSync(journalPath(this.#disk.layout, id), { force: true });
  }

  /** The turn as the history shows it. */
  read(turn: Turn): TurnRecord {
    let prompt: PromptPart[] = [];
    const events: TurnEvent[] = [];
    // Other events can fall between the deltas of one text, so those are joined by their id.
    const blocks = new Map<string, TurnEventOf<'delta'>>();
    const addDelta = (delta: TurnEventOf<'delta'>): void => {
      const block = blocks.get(delta.id);
      if (block) block.text += delta.text;
      else events.push(delta);
      blocks.set(delta.id, block ?? delta);
    };
    const { state, damage } = this.#replay(turn, {
      onPrompt: parts => (prompt = parts),
      onEvent(event) {
        if (event.type === 'step-end') blocks.clear();
        if (event.type === 'delta') addDelta(event);
        else if (isHistory(event)) events.push(event);
      },
    });
    const failure = damage ?? turn.end?.failure;
    if (failure && !state.ended) events.push({ type: 'error', failure });
    const usage = usageOf(turn, state.usage);
    return { id: turn.id, status: damage ? 'failed' : statusOf(turn), prompt, events, usage };
  }

  /** Where a turn stands, for those who only look. It is blank if the turn's journal is damaged. */
  stateOf(turn: Turn): TurnState {
    return this.#latest?.turn === turn.id ? this.#latest.journal.state : this.#replay(turn).state;
  }

  /** A power cut can damage the journal of a turn that has ended. That must not hide the other turns. */
  #replay(turn: Turn, reader?: JournalReader): { state: TurnState; damage?: Failure } {
    try {
      return { state: this.#load(turn.id, reader).state };
    } catch (error) {
      if (!turn.end) throw error;
      return { state: new TurnState(), damage: toFailure(error) };
    }
  }

  #load(turn: string, reader?: JournalReader): Journal {
    const { fs, layout } = this.#disk;
    return Journal.open(new LineFile(fs, journalPath(layout, turn)), reader);
  }

  #keepAsLatest(turn: string, journal: Journal): Journal {
    const log = this.#sessionLog;
    journal.changes
      .on('end', () => log.note({ type: 'turn-ended', turn, ...endOf(journal.state) }))
      .on('late-usage', usage => log.note({ type: 'late-usage', turn, usage }));
    this.#latest = { turn, journal };
    return journal;
  }
}

function isHistory(event: TurnEvent): boolean {
  if (event.type === 'notice') return event.retry !== undefined;
  // An import makes its journals from these events, and the status takes the context's size from there.
  if (event.type === 'steer' || event.type === 'context') return true;
  return !isBookkeeping(event) && !NOT_HISTORY.includes(event.type);
}
