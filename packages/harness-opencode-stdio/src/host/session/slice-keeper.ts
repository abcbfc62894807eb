import {
  OpenCodeStdioConnectionError,
  OpenCodeStdioStoreError,
  OpenCodeStdioSupersededError,
} from '../../opencode-stdio-errors.ts';
import { messageOf } from '../../protocol/failure.ts';
import type { DaemonClient, Follower } from '../transport/daemon-client.ts';
import type { Report } from '../transport/report.ts';
import { SavingFollower } from './saving-follower.ts';
import type { SessionSaver } from './session-saver.ts';

export interface SliceKeeperOptions {
  client: DaemonClient;
  report: Report;
  saver: SessionSaver | undefined;
  notifies: boolean;
}

interface Slice {
  turn: string;
  /** The caller has detached or stopped, so it may never read what the slice still delivers. */
  isSuspended: boolean;
  isEndSeen: boolean;
  hasLostContact: boolean;
}

/** What `sessionStore` and `notify` need done as a slice of a turn ends, and as the host leaves. */
export class SliceKeeper {
  readonly #options: SliceKeeperOptions;
  #slice: Slice | undefined;

  constructor(options: SliceKeeperOptions) {
    this.#options = options;
  }

  /** Watches how a slice ends. Gives the follower that the daemon's events must go to, in place of `reader`. */
  keep(
    turn: string,
    reader: Follower & { done: Promise<void> },
    hasFinished: () => boolean,
  ): Follower {
    const { saver } = this.#options;
    const slice = { turn, isSuspended: false, isEndSeen: false, hasLostContact: false };
    this.#slice = slice;
    saver?.noteChange();
    reader.done.then(
      () => hasFinished() && this.#onEnd(slice),
      (error: unknown) => {
        slice.hasLostContact = isLostContact(error);
        if (!slice.hasLostContact && !OpenCodeStdioStoreError.isInstance(error)) this.#onEnd(slice);
      },
    );
    return saver ? new SavingFollower(reader, saver) : reader;
  }

  /**
   * The framework suspends only a turn that it holds to be unfinished. So if the turn has just ended,
   * the caller has not seen that end after all, and the daemon must notify of it.
   */
  noteSuspension(): void {
    if (!this.#slice) return;
    this.#slice.isSuspended = true;
    if (this.#slice.isEndSeen) this.#sendSeen(undefined);
  }

  noteShutdown(): void {
    if (this.#slice) this.#slice.isSuspended = true;
  }

  /** Deletes the stored session even if its sandbox is out of reach, but not from under another host. */
  async deleteAfter(destroyed: Promise<void>): Promise<void> {
    const [outcome] = await Promise.allSettled([destroyed]);
    if (outcome.status === 'rejected' && OpenCodeStdioSupersededError.isInstance(outcome.reason))
      return destroyed;
    try {
      await this.#options.saver?.delete();
    } catch (error) {
      // The framework drops every error of `destroy()`.
      process.emitWarning(`The session is still in its store. ${messageOf(error)}`);
    }
    return destroyed;
  }

  /** Saves, unless another host has taken over or the caller knows that the sandbox is out of reach. */
  async saveBeforeLeaving(): Promise<void> {
    if (this.#slice?.hasLostContact) return;
    try {
      await this.#options.saver?.save();
    } catch (error) {
      if (!OpenCodeStdioSupersededError.isInstance(error)) throw error;
    }
  }

  async saveAnswer(): Promise<void> {
    if (!this.#slice?.hasLostContact) await this.#options.saver?.saveAnswer();
  }

  #onEnd(slice: Slice): void {
    if (slice.isSuspended) return;
    slice.isEndSeen = true;
    this.#sendSeen(slice.turn);
    // An abort ends the slice before the turn's end arrives, so `SavingFollower` has not saved that end.
    // If this save fails, the next one tries again and throws.
    this.#inBackground('store', this.#options.saver?.save());
  }

  #sendSeen(turn: string | undefined): void {
    const { client, notifies } = this.#options;
    // If this is lost, the program gets one notification that it did not need.
    if (notifies) this.#inBackground('notify', client.request({ type: 'end-seen', turn }));
  }

  #inBackground(subsystem: string, work: Promise<unknown> | undefined): void {
    work?.catch((error: unknown) => this.#options.report('warn', subsystem, messageOf(error)));
  }
}

function isLostContact(error: unknown): boolean {
  return (
    OpenCodeStdioConnectionError.isInstance(error) || OpenCodeStdioSupersededError.isInstance(error)
  );
}
