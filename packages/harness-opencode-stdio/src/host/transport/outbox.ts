import { randomUUID } from 'node:crypto';
import type { Command, FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure } from '../../opencode-stdio-errors.ts';
import type { Reply } from '../../protocol/history.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';
import { PIECE_LENGTH } from '../../wire/line.ts';
import { serializeFrame } from './serialize.ts';

type WithoutId<Frame> = Frame extends unknown ? Omit<Frame, 'id'> : never;
export type Request = WithoutId<Command>;

interface Entry {
  type: Command['type'];
  turn: string | undefined;
  json: string;
  /** Absent when no caller waits. Such a command is sent with the next connection, but causes none. */
  ack: Deferred<Reply | undefined> | undefined;
}

/** The commands that the daemon has not acknowledged. */
export class Outbox {
  readonly #entries = new Map<string, Entry>();

  /** Whether any command has a caller who waits for it. */
  get isAwaited(): boolean {
    return this.#acks.length > 0;
  }

  /** Whether any command travels in pieces, and so may need a relay that lasts. */
  get hasLongFrame(): boolean {
    return [...this.#entries.values()].some(({ json }) => json.length > PIECE_LENGTH);
  }

  /** The turns whose abort has not been acknowledged. */
  get abortedTurns(): string[] {
    return [...this.#entries.values()].flatMap(
      ({ type, turn }) => (type === 'abort' && turn) || [],
    );
  }

  /** In the order to send them. An abort goes first, so that nothing more runs in its turn. */
  get frames(): string[] {
    const isAbort = ({ type }: Entry): number => Number(type === 'abort');
    return [...this.#entries.values()]
      .sort((a, b) => isAbort(b) - isAbort(a))
      .map(({ json }) => json);
  }

  has(types: readonly Command['type'][]): boolean {
    return [...this.#entries.values()].some(({ type }) => types.includes(type));
  }

  /** Throws if the command is invalid or over a limit. */
  add(command: Request, what: string): { json: string; acknowledged: Promise<Reply | undefined> } {
    const ack = defer<Reply | undefined>();
    const json = this.#store(command, what, ack);
    if (command.type === 'abort') this.#dropInputOf(command.turn);
    return { json, acknowledged: ack.promise };
  }

  /** Like `add`, for a command that nobody waits for. */
  addUnawaited(command: Request): string {
    return this.#store(command, 'A command', undefined);
  }

  settle({ id, failure, reply }: FrameOf<'ack'>): void {
    const { ack } = this.#entries.get(id) ?? {};
    this.#entries.delete(id);
    if (failure) ack?.reject(fromFailure(failure));
    else ack?.resolve(reply);
  }

  failAll(error: unknown): void {
    for (const [id, entry] of this.#entries) {
      // An abort is kept for the next connection, since without it the turn would run on. So is a tool's
      // result, or the tool would run again, unless its size may be why no connection has lasted.
      const isShortResult = entry.type === 'tool-result' && entry.json.length <= PIECE_LENGTH;
      if (entry.ack && entry.type !== 'abort' && !isShortResult) this.#entries.delete(id);
      entry.ack?.reject(error);
      entry.ack = undefined;
    }
  }

  /** Resolves when no caller waits any more. */
  async drained(): Promise<void> {
    while (this.isAwaited) await Promise.allSettled(this.#acks);
  }

  get #acks(): Promise<unknown>[] {
    return [...this.#entries.values()].flatMap(({ ack }) => ack?.promise ?? []);
  }

  #store(command: Request, what: string, ack: Entry['ack']): string {
    const id = randomUUID();
    const json = serializeFrame({ ...command, id }, what);
    const turn = 'turn' in command ? command.turn : undefined;
    this.#entries.set(id, { type: command.type, turn, json, ack });
    return json;
  }

  /** An aborted turn has no use for its prompt or its answers, and a large one would delay the abort. */
  #dropInputOf(aborted: string): void {
    for (const [id, { type, turn }] of this.#entries) {
      if (turn === aborted && ['prompt', 'tool-result', 'approval'].includes(type)) {
        this.settle({ type: 'ack', id });
      }
    }
  }
}
