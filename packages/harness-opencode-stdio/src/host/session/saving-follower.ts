import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { askIdOf, endsTurn } from '../../protocol/turn-event.ts';
import type { Follower } from '../transport/daemon-client.ts';
import type { SessionSaver } from './session-saver.ts';

type Frame = Parameters<Follower['receive']>[0];

/**
 * Holds back a turn's pause or end until it is in the store. So what the caller has seen outlives the
 * sandbox, and a store that fails ends the caller's stream with its error.
 */
export class SavingFollower implements Follower {
  readonly #reader: Follower;
  readonly #saver: SessionSaver;
  /** Set while a save is under way. */
  #held: Frame[] | undefined;

  constructor(reader: Follower, saver: SessionSaver) {
    this.#reader = reader;
    this.#saver = saver;
  }

  subscribe(): FrameOf<'follow'> {
    // The daemon sends again whatever the reader has not been given.
    this.#held = undefined;
    return this.#reader.subscribe();
  }

  receive(frame: Frame): void {
    if (this.#held) this.#held.push(frame);
    else if (this.#needsSave(frame)) void this.#saveFirst(frame);
    else this.#reader.receive(frame);
  }

  fail(error: unknown): void {
    this.#reader.fail(error);
  }

  #needsSave(frame: Frame): boolean {
    if (frame.type !== 'event' || this.#saver.has(frame.turn, frame.seq)) return false;
    const { event } = frame;
    return endsTurn(event) || (event.type === 'call' && askIdOf(event) !== undefined);
  }

  async #saveFirst(frame: Frame): Promise<void> {
    const held: Frame[] = (this.#held = []);
    try {
      this.#saver.noteChange();
      await this.#saver.save();
    } catch (error) {
      return this.#reader.fail(error);
    }
    if (this.#held !== held) return;
    this.#held = undefined;
    this.#reader.receive(frame);
    for (const later of held) this.receive(later);
  }
}
