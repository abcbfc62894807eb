// What each request means for a chat's turn.
import type { HarnessAgentSession } from '@ai-sdk/harness/agent';
import { generateId } from 'ai';
import type { Chunk, Command, Message, TurnStatus } from '../shared/protocol.ts';
import type { Agent, TurnResult } from './agent.ts';
import type { StoredChat } from './chat-store.ts';
import { RequestError } from './http.ts';

export interface Move {
  userMessage?: Message;
  /** What the reply should show that the agent does not report itself. */
  chunk?: Chunk;
  start(agent: Agent, session: HarnessAgentSession): Promise<TurnResult>;
}

export function turnOf({ state }: StoredChat): TurnStatus {
  if (!state?.continueFrom) return 'idle';
  const { pendingToolApprovals = [], pendingToolResults = [] } = state.continueFrom;
  return pendingToolApprovals.length + pendingToolResults.length > 0 ? 'waiting' : 'running';
}

export const STOP: Move = {
  chunk: { type: 'data-notice', data: 'Stopped' },
  start: (agent, session) => agent.continueStream({ session, abortSignal: AbortSignal.abort() }),
};

export function moveFor(command: Command, chat: StoredChat): Move {
  const turn = chat.state?.continueFrom;
  switch (command.type) {
    case 'prompt': {
      const { prompt } = command;
      ensure(!turn, 'The last turn is not over.');
      return {
        userMessage: { id: generateId(), role: 'user', parts: [{ type: 'text', text: prompt }] },
        start: (agent, session) => agent.stream({ session, prompt }),
      };
    }
    case 'approval': {
      const { approvalId, approved } = command;
      const isOpen = turn?.pendingToolApprovals?.some(open => open.approvalId === approvalId);
      ensure(isOpen, 'This approval request is no longer open.');
      return continuing({
        toolApprovalContinuations: [{ type: 'tool-approval-response', approvalId, approved }],
      });
    }
    case 'answer': {
      const { toolCallId, output } = command;
      const isOpen = turn?.pendingToolResults?.some(open => open.toolCallId === toolCallId);
      ensure(isOpen, 'This question is no longer open.');
      return {
        chunk: { type: 'tool-output-available', toolCallId, output },
        ...continuing({
          toolResultContinuations: [
            {
              type: 'tool-result',
              toolCallId,
              toolName: 'askUserQuestions',
              output: { type: 'json', value: output },
            },
          ],
        }),
      };
    }
    case 'follow':
      ensure(turnOf(chat) === 'running', 'No turn is running.');
      return continuing({});
  }
}

function continuing(answers: Omit<Parameters<Agent['continueStream']>[0], 'session'>): Move {
  return { start: (agent, session) => agent.continueStream({ session, ...answers }) };
}

function ensure(condition: boolean | undefined, problem: string): void {
  if (!condition) throw new RequestError(409, `${problem} Reload the chat to catch up.`);
}
