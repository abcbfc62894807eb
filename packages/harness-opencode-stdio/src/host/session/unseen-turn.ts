import type { HarnessV1ContinueTurnState, HarnessV1ResumeSessionState } from '@ai-sdk/harness';
import type { FrameOf } from '../../opencode-stdio-bridge-protocol.ts';
import { askIdOf, type CallEvent } from '../../protocol/turn-event.ts';
import type { TurnPosition } from '../stream/turn-position.ts';
import type { LifecycleData } from './lifecycle-state.ts';

type PendingAsks = Pick<HarnessV1ContinueTurnState, 'pendingToolApprovals' | 'pendingToolResults'>;

/** State that continues the daemon's latest turn, if the host's state lacks that turn or its open asks. */
export function findUnseenTurn({
  data,
  welcome,
  continueFrom,
  replayFinished,
  toState,
}: {
  /** Its `knownTurn` is updated in place. */
  data: LifecycleData;
  welcome: FrameOf<'welcome'>;
  continueFrom: HarnessV1ContinueTurnState | undefined;
  replayFinished: boolean;
  toState: (turn: TurnPosition) => HarnessV1ResumeSessionState;
}): HarnessV1ResumeSessionState | undefined {
  const { latestTurn: turn } = welcome;
  if (!turn || data.abortedTurns?.includes(turn.id)) return undefined;
  const position = turn.id === data.turn?.id ? data.turn : undefined;
  const known = position && continueFrom;
  const unseen = findUnseenAsks(turn.unanswered, known);
  // State of version 1 does not say which turns it has seen.
  const isUnseen = data.version > 1 && turn.id !== data.knownTurn;
  data.knownTurn = turn.id;
  // A host that has lost its connection knows of its turn but has no place in it, and the turn runs on.
  const isWanted = position ? unseen.length > 0 : turn.isRunning || (replayFinished && isUnseen);
  if (!isWanted) return undefined;
  const unseenAsks = unseen.flatMap(call => askIdOf(call) ?? []);
  const state = toState({ id: turn.id, cursor: 0, settled: [], ...position, unseenAsks });
  const pending = withPendingAsks(known, unseen);
  return { ...state, continueFrom: { ...known, ...state, ...pending, type: 'continue-turn' } };
}

/** The calls that wait for an answer, and that the framework's state does not list as pending. */
function findUnseenAsks(unanswered: CallEvent[], known: PendingAsks | undefined): CallEvent[] {
  const pending = [...(known?.pendingToolApprovals ?? []), ...(known?.pendingToolResults ?? [])];
  return unanswered.filter(call => !pending.some(({ toolCallId }) => toolCallId === call.callId));
}

/** The framework passes on an answer only if its state lists the call, and drops any other silently. */
function withPendingAsks(known: PendingAsks | undefined, unseen: CallEvent[]): PendingAsks {
  const pendingToolApprovals = [...(known?.pendingToolApprovals ?? [])];
  const pendingToolResults = [...(known?.pendingToolResults ?? [])];
  for (const {
    callId: toolCallId,
    name: toolName,
    input,
    approvalId,
    nativeName,
    runBy,
  } of unseen) {
    const call = { toolCallId, toolName, input };
    if (runBy === 'host' || approvalId === undefined) pendingToolResults.push(call);
    else
      pendingToolApprovals.push({
        ...call,
        approvalId,
        kind: 'builtin',
        providerExecuted: true,
        ...(nativeName && { nativeName }),
      });
  }
  return { pendingToolApprovals, pendingToolResults };
}
