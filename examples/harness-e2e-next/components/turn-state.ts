// What the parts of a reply say about its turn.
import { isToolUIPart } from 'ai';
import type { ChatView, Message, ToolPart } from '../shared/protocol.ts';

export const callsOf = (message: Message | undefined): ToolPart[] =>
  message?.parts.filter(isToolUIPart) ?? [];

const isAsking = (part: ToolPart): boolean =>
  part.state === 'approval-requested' ||
  (part.type === 'tool-askUserQuestions' && part.state === 'input-available');

const isOver = (part: ToolPart): boolean =>
  part.state === 'output-available' ? !part.preliminary : part.state.startsWith('output-');

/** Whether the reply shows just the approvals and questions that the session waits for. */
export function showsPause(
  reply: Message | undefined,
  { turn, waitingFor }: Pick<ChatView, 'turn' | 'waitingFor'>,
): boolean {
  const shown = callsOf(reply).filter(isAsking);
  return (
    turn === 'waiting' &&
    shown.length === waitingFor.length &&
    shown.every(part => waitingFor.some(({ toolCallId }) => toolCallId === part.toolCallId))
  );
}

/**
 * A stream that is opened again builds its reply from the start. The reply as it was stays on the page
 * until the new one has caught up, so that nothing flickers and a half-filled form is kept.
 */
export function whileReplaying(messages: Message[], earlier: Message | undefined): Message[] {
  const sizeOf = ({ parts }: Message): number =>
    parts.filter(({ type }) => type !== 'step-start').length;
  return messages.map(it => (it.id === earlier?.id && sizeOf(it) < sizeOf(earlier) ? earlier : it));
}

/** The `task` call whose subagent has made this call. */
export function parentOf(part: ToolPart): unknown {
  return part.callProviderMetadata?.['opencode-stdio']?.parentToolCallId;
}

export type Phase = 'running' | 'waiting' | 'ended';

/** How the adapter ends the output of a call that a stop or a restart has cut off. */
const INTERRUPTED = 'The call was interrupted.';

export function statusOf(
  part: ToolPart,
  phase: Phase,
): [text: string, tone: 'good' | 'bad' | 'asking' | 'plain'] {
  if (part.approval?.approved === false) return ['Denied', 'bad'];
  if (part.state === 'output-error')
    return part.errorText.endsWith(INTERRUPTED) ? ['Interrupted', 'plain'] : ['Failed', 'bad'];
  if (part.state === 'output-available' && !part.preliminary) {
    if (part.type !== 'tool-bash' || part.output.exitCode === 0) return ['Done', 'good'];
    return [part.output.exitCode === null ? 'Timed out' : `Exit ${part.output.exitCode}`, 'bad'];
  }
  if (phase === 'ended') return ['Cancelled', 'plain'];
  if (isAsking(part)) return ['Needs approval', 'asking'];
  return [phase === 'waiting' ? 'Waiting' : 'Running', 'plain'];
}

export function activityOf(last: Message | undefined): string {
  if (last?.role !== 'assistant') return 'Starting';
  const { retry } = last.metadata ?? {};
  if (retry) return `Retry ${retry.attempt}: ${retry.message}`;
  return callsOf(last).every(isOver) ? 'Waiting for the model' : 'Running a tool';
}
