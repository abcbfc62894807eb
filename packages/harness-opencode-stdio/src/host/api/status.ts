import { QUESTIONS_TOOL } from '../../protocol/tool-catalogue.ts';
import type { CallEvent } from '../../protocol/turn-event.ts';
import { toSpending, type HistoryTurn, type Spending } from './history.ts';
import { ask, send, type SessionTarget } from './target.ts';

export interface WaitingFor {
  /** `'tool'` is a call of one of your tools. `'host'` needs no answer: rejoin the turn and it goes on. */
  type: 'approval' | 'question' | 'tool' | 'host';
  toolCallId?: string;
  approvalId?: string;
  toolName?: string;
  input?: unknown;
}

/** `usage` and `costUsd` are the latest turn's. */
export interface SessionStatus extends Spending {
  /** An `'interrupted'` turn has lost its processes, and the next host redrives it. */
  state: 'idle' | 'running' | 'waiting' | 'interrupted';
  /** The latest turn, with its status and error as the history has them. */
  turnId?: string;
  turnStatus?: HistoryTurn['status'];
  error?: string;
  /** A running turn can have entries too, while some of its parallel calls run on. */
  waitingFor: WaitingFor[];
  /** How full the model's context was at the last response, without subagents. */
  context?: { usedTokens: number; limitTokens?: number };
  /** The sum over the history. */
  total: Spending & { turns: number };
}

/** Where the session stands. */
export async function readStatus(target: SessionTarget): Promise<SessionStatus> {
  const status = await ask(target, { type: 'read-status' }, 'status');
  const { state, turn, unanswered, needsHost, context } = status;
  return {
    state,
    turnId: turn?.id,
    turnStatus: turn?.status,
    error: turn?.error,
    waitingFor: [
      ...unanswered.map(toWaitingFor),
      ...(needsHost ? [{ type: 'host' } as const] : []),
    ],
    ...toSpending(status.usage),
    context,
    total: { ...toSpending(status.totalUsage), turns: status.turnCount },
  };
}

/** Ends the unfinished turn, if there is one, and resolves once its commands are dead. */
export async function abortTurn(target: SessionTarget & { turnId?: string }): Promise<void> {
  // The abort names its turn, so that sending it again after a fault cannot end a later one.
  const { turnId } = await readStatus(target);
  if (turnId !== undefined && (target.turnId ?? turnId) === turnId)
    await send(target, { type: 'abort', turn: turnId });
}

function toWaitingFor({ callId, approvalId, name, input, runBy }: CallEvent): WaitingFor {
  const call = { toolCallId: callId, toolName: name, input: JSON.parse(input) as unknown };
  if (runBy === 'runtime') return { type: 'approval', approvalId, ...call };
  return { type: name === QUESTIONS_TOOL ? 'question' : 'tool', ...call };
}
