import { EventEmitter, once } from 'node:events';
import * as v from 'valibot';
import { messageOf } from '../../protocol/failure.ts';
import {
  INTERRUPTED,
  resultFor,
  turnEventSchema,
  type TurnEvent,
  type Usage,
} from '../../protocol/turn-event.ts';
import { promptPartSchema, type PromptPart } from '../../protocol/turn-setup.ts';
import { assertNesting } from '../../wire/limits.ts';
import { BridgeError, toFailure } from '../bridge-error.ts';
import type { LineFile } from './line-file.ts';
import { TurnState, type TurnJournal } from './turn-state.ts';

export const JOURNAL_VERSION = 2;

const headerSchema = v.object({
  version: v.literal(JOURNAL_VERSION),
  prompt: v.array(promptPartSchema),
});
const entrySchema = v.object({ seq: v.number(), event: turnEventSchema });

/** A journal keeps neither its prompt nor its events in memory, so whoever needs them listens here. */
export interface JournalReader {
  onPrompt?: (prompt: PromptPart[]) => void;
  onEvent?: (event: TurnEvent) => void;
}

/** One turn on disk: a header line with its prompt, then line `n` holding event `n`. */
export class Journal implements TurnJournal {
  readonly state: TurnState = new TurnState();
  /** The latest output of each running command. It is never stored. */
  readonly progress: Map<string, { output: string }> = new Map();
  /** `late-usage` is for a response that an abort has cut off, which is counted after the turn's end. */
  readonly changes: EventEmitter<{ append: []; end: []; 'late-usage': [Usage] }> =
    new EventEmitter();
  readonly #file: LineFile;
  /** The turn's final error when the disk is too full to take it. A host still gets to read it. */
  #unsavedError = Buffer.alloc(0);

  private constructor(file: LineFile) {
    this.#file = file;
    // Each watcher of the turn is a listener.
    this.changes.setMaxListeners(0);
  }

  static create(file: LineFile, prompt: PromptPart[], events: TurnEvent[]): Journal {
    const journal = new Journal(file);
    file.append({ version: JOURNAL_VERSION, prompt }, 'The prompt');
    for (const event of events) journal.#store(event);
    return journal;
  }

  static open(file: LineFile, { onPrompt, onEvent }: JournalReader = {}): Journal {
    const journal = new Journal(file);
    const { state } = journal;
    try {
      file.load(line => {
        if (file.size === 0) {
          const { prompt } = v.parse(headerSchema, line);
          return onPrompt?.(prompt);
        }
        const { seq, event } = v.parse(entrySchema, line);
        if (seq !== state.seq + 1) throw new Error(`event ${state.seq + 1} is missing`);
        state.record(event);
        onEvent?.(event);
      });
      if (file.size === 0) throw new Error('it has no header');
    } catch (error) {
      throw new BridgeError(
        'state',
        `The journal ${file.path} is damaged or was written by a newer adapter (${messageOf(error)}), ` +
          'so this turn cannot be continued. The history is intact: send a new prompt.',
      );
    }
    return journal;
  }

  get size(): number {
    return this.#file.size;
  }

  append(event: TurnEvent): void {
    if (this.state.ended) {
      if (event.type === 'usage') this.changes.emit('late-usage', event.usage);
      return;
    }
    try {
      if (event.type === 'error') this.#keepLiveOutput();
      this.#store(event);
    } catch (error) {
      if (event.type !== 'error') return this.append({ type: 'error', failure: toFailure(error) });
      this.#unsavedError = Buffer.from(`${JSON.stringify({ seq: this.state.seq + 1, event })}\n`);
      this.state.record(event);
    }
    if (event.type === 'result') this.progress.delete(event.callId);
    if (this.state.ended) this.changes.emit('end');
    this.changes.emit('append');
  }

  showProgress(callId: string, output: string): void {
    this.progress.set(callId, { output });
    this.changes.emit('append');
  }

  /** Resolves at the next event or progress, and rejects when `signal` aborts. */
  async nextAppend(signal: AbortSignal): Promise<void> {
    await once(this.changes, 'append', { signal });
  }

  /** The bytes from `position` on, or some of them. Empty when there are none yet. */
  read(position: number): Buffer {
    const { size, path } = this.#file;
    if (position >= size) return this.#unsavedError.subarray(position - size);
    const chunk = this.#file.read(position, size);
    if (chunk.length === 0) throw new BridgeError('state', `The journal ${path} was cut short.`);
    return chunk;
  }

  /** A command that is cut off gets no result from OpenCode, so what it has printed becomes its result. */
  #keepLiveOutput(): void {
    for (const { call } of this.state.runningCalls) {
      const { output } = this.progress.get(call.callId) ?? {};
      if (output) this.#store(resultFor(call, `${output.trimEnd()}\n\n${INTERRUPTED}`, true));
    }
  }

  #store(event: TurnEvent): void {
    const what = `A "${event.type}" event`;
    assertNesting(event, what);
    this.#file.append({ seq: this.state.seq + 1, event }, what);
    this.state.record(event);
  }
}
