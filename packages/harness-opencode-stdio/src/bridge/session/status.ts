import type { Status } from '../../protocol/status.ts';
import { addUsage, NO_USAGE } from '../../protocol/usage.ts';
import type { Journals } from '../store/journals.ts';
import { statusOf, usageOf, type Conversation, type Turn } from '../store/session-state.ts';
import type { TurnState } from '../store/turn-state.ts';

export function readStatus(
  { turns, queuedTurns }: Conversation,
  { journals, isLive }: { journals: Journals; isLive: (turn: Turn) => boolean },
): Status {
  const all = [...turns, ...queuedTurns];
  const [previous, turn] = [all.at(-2), all.at(-1)];
  const state = turn && journals.stateOf(turn);
  const unfinished = turn?.end ? undefined : state;
  const usages = all.map(each => usageOf(each, state?.usage ?? NO_USAGE));
  const status = turn && statusOf(turn);
  const error = status === 'failed' ? turn?.end?.failure?.message : undefined;
  return {
    state: turn && unfinished ? activityOf(unfinished, { isLive: isLive(turn) }) : 'idle',
    turn: turn && status && { id: turn.id, status, error },
    unanswered: unfinished?.unanswered.map(({ call }) => call) ?? [],
    needsHost: unfinished?.isWaitingForHostToReturn ?? false,
    // Until its first response, a turn's context is as the turn before left it.
    context: state?.context ?? (previous && journals.stateOf(previous).context),
    usage: usages.at(-1) ?? NO_USAGE,
    turnCount: all.length,
    totalUsage: usages.reduce(addUsage, NO_USAGE),
  };
}

/** A turn that waits for an answer loses nothing when its processes end, so it is not interrupted. */
export function activityOf(state: TurnState, { isLive }: { isLive: boolean }): Status['state'] {
  if (state.ended) return 'idle';
  if (state.isWaitingForHost) return 'waiting';
  return isLive ? 'running' : 'interrupted';
}
