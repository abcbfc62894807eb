import { once } from 'node:events';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { QUESTIONS_TOOL } from '../../protocol/tool-catalogue.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { BridgeError } from '../bridge-error.ts';
import type { Journals } from '../store/journals.ts';
import type { SessionState, Conversation } from '../store/session-state.ts';
import type { TurnState } from '../store/turn-state.ts';
import type { AttachedHost } from './attached-host.ts';
import { follow } from './follow.ts';

/** Each write to a watcher wakes two processes, so many watchers would slow the turn if they got each event alone. */
const GATHER_MS = 100;

/** `never` is for a daemon that was started for observers alone. */
export type HostPresence = 'attached' | 'gone' | 'never';

/** Sends a turn to an observer. Unlike a host's `follow`, this never starts, redrives or ends the turn. */
export async function watch(options: {
  observer: AttachedHost;
  request: FrameOf<'watch'>;
  state: SessionState;
  conversation: Conversation;
  journals: Journals;
  host: () => HostPresence;
  clock: Clock;
  signal: AbortSignal;
}): Promise<void> {
  const { observer, request, state, conversation, journals, host, clock, signal } = options;
  const turn = request.turn ?? (conversation.queuedTurns.at(-1) ?? conversation.turns.at(-1))?.id;
  if (turn !== undefined && state.turns.get(turn)?.isRewound !== false) {
    throw new BridgeError(
      'state',
      `The session has no turn "${turn}". Take an id from \`readHistory\` or \`readStatus\`.`,
    );
  }
  observer.send({ type: 'watching', turn });
  if (turn === undefined) return;

  const journal = journals.open(turn);
  const isPaused = (): boolean => request.endsAtPause && waitsForUser(journal.state, host());
  const stopsHere = (): boolean => isPaused() || host() === 'never';
  async function gather(): Promise<void> {
    // The end does not wait, since a `destroy` may follow it at once.
    if (journal.state.ended) return;
    const waiting = new AbortController();
    await settlesWithin(once(journal.changes, 'end', waiting), GATHER_MS, clock);
    waiting.abort();
  }
  await follow({ host: observer, journal, turn, after: request.after, stopsHere, gather, signal });
  if (!journal.state.ended)
    observer.send({ type: 'caught-up', isPaused: isPaused(), journalBytes: journal.size });
}

/** A call of one of the host's tools is no pause while a host is there, since that may be running it. */
function waitsForUser(state: TurnState, host: HostPresence): boolean {
  if (!state.isWaitingForHost) return false;
  return (
    host !== 'attached' ||
    state.unanswered.some(({ call }) => call.approvalId ?? call.name === QUESTIONS_TOOL)
  );
}
