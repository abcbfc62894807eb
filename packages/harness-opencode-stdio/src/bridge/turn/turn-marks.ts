import type { Usage } from '../../protocol/turn-event.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { Snapshots } from '../changes/snapshots.ts';
import type { Conversation, TurnEntry } from '../store/session-record.ts';

/** Notes where a turn begins and ends, in OpenCode's history and in the work directory. */
export class TurnMarks {
  readonly #conversation: Conversation;
  readonly #snapshots: Snapshots;
  /** A turn that the first release began has no entry. */
  readonly #entry: TurnEntry | undefined;

  constructor(options: { turn: string; conversation: Conversation; snapshots: Snapshots }) {
    this.#conversation = options.conversation;
    this.#snapshots = options.snapshots;
    this.#entry = options.conversation.state.turns.findLast(({ id }) => id === options.turn);
  }

  noteMessage(messageId: string): void {
    if (this.#entry?.messageId === undefined) this.#save({ messageId });
  }

  /** A response that an abort cuts off is reported after the journal has ended. */
  addLateUsage(usage: Usage): void {
    this.#save({ lateUsage: addUsage(this.#entry?.lateUsage ?? NO_USAGE, usage) });
  }

  async recordBefore(): Promise<void> {
    const entry = this.#entry;
    if (entry?.before) this.#save({ after: undefined });
    // A turn that has already run untracked cannot be tracked from its middle.
    else if (entry && !entry.messageId) this.#save({ before: await this.#snapshots.take() });
  }

  async recordAfter({ hasCalledTools }: { hasCalledTools: boolean }): Promise<void> {
    const before = this.#entry?.before;
    if (before) this.#save({ after: hasCalledTools ? await this.#snapshots.take() : before });
  }

  #save(marks: Partial<TurnEntry>): void {
    if (!this.#entry) return;
    Object.assign(this.#entry, marks);
    this.#conversation.save();
  }
}
