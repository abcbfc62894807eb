import type { HarnessV1ContinueTurnState } from '@ai-sdk/harness';
import type { CallEvent } from '../../protocol/turn-event.ts';

export type PendingAsks = Pick<
  HarnessV1ContinueTurnState,
  'pendingToolApprovals' | 'pendingToolResults'
>;

/** The calls that wait for an answer, and that the framework's state does not list as pending. */
export function findUnseenAsks(
  unanswered: CallEvent[],
  known: PendingAsks | undefined,
): CallEvent[] {
  const pending = [...(known?.pendingToolApprovals ?? []), ...(known?.pendingToolResults ?? [])];
  return unanswered.filter(call => !pending.some(({ toolCallId }) => toolCallId === call.callId));
}

/** The framework passes on an answer only if its state lists the call, and drops any other silently. */
export function withPendingAsks(known: PendingAsks | undefined, unseen: CallEvent[]): PendingAsks {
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
