import { undoUnfinishedMove } from '../changes/restore.ts';
import type { Snapshots } from '../changes/snapshots.ts';
import type { SessionLog } from '../store/session-log.ts';
import type { Turn } from '../store/session-state.ts';

/** Records what one run of a turn changes in the work directory. */
export class TurnChanges {
  readonly #sessionLog: SessionLog;
  readonly #snapshots: Snapshots;
  readonly #turn: Turn;
  #mayHaveChanged: boolean;

  constructor(options: { sessionLog: SessionLog; snapshots: Snapshots; turn: Turn }) {
    this.#sessionLog = options.sessionLog;
    this.#snapshots = options.snapshots;
    this.#turn = options.turn;
    this.#mayHaveChanged = options.turn.hasMessages;
  }

  /** Called once the work ahead of the turn is done, before OpenCode gets the prompt. */
  async begin({ isTracked }: { isTracked: boolean }): Promise<void> {
    const { id: turn, conversation, hasMessages } = this.#turn;
    await undoUnfinishedMove(this.#snapshots, this.#sessionLog, conversation);
    // A turn that has already run untracked cannot be tracked from its middle.
    if (!isTracked || (hasMessages && !this.#turn.before)) return;
    const before = this.#turn.before ?? (await this.#snapshots.take());
    this.#sessionLog.note({ type: 'snapshots-taken', turn, before });
  }

  /** Called when the gate has let a call pass. The call does not run before this resolves. */
  beforeTool(): Promise<void> {
    this.#mayHaveChanged = true;
    return Promise.resolve();
  }

  /** Called when OpenCode is idle again, and before the host is told that the turn has finished. */
  async finish(): Promise<void> {
    const { id: turn, before } = this.#turn;
    if (!before) return;
    const after = this.#mayHaveChanged ? await this.#snapshots.take() : before;
    this.#sessionLog.note({ type: 'snapshots-taken', turn, before, after });
  }
}
