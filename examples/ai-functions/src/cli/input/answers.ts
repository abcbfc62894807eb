// Answers what a paused turn waits for: from what the session allows already, or by asking.
import type { HarnessV1QuestionsToolOutput } from '@ai-sdk/harness';
import type { ToolApprovalResponse, ToolResultPart } from 'ai';
import { describeCall, type Call } from '../output/describe.ts';
import type { Part } from '../output/reporter.ts';
import { askApproval, isGranted, type Decision, type Grants } from './approval.ts';
import { askQuestions } from './questions.ts';
import type { Terminal } from './terminal.ts';

type QuestionsCall = Extract<Call, { toolName: 'askUserQuestions'; dynamic?: false }>;

export type Request = Extract<Part, { type: 'tool-approval-request' }> | QuestionsCall;

export interface Answers {
  toolCallIds: string[];
  continuations: {
    toolApprovalContinuations: ToolApprovalResponse[];
    toolResultContinuations: ToolResultPart[];
  };
  /** The session's grants, with those that the user has just added. */
  grants: Grants;
}

export const NOBODY_TO_ASK = 'Denied, as there is no terminal to ask on.';

export function isRequest(part: Part): part is Request {
  return (
    part.type === 'tool-approval-request' ||
    (part.type === 'tool-call' &&
      !part.dynamic &&
      !part.providerExecuted &&
      part.toolName === 'askUserQuestions')
  );
}

export function needsUser(request: Request, grants: Grants): boolean {
  return request.type !== 'tool-approval-request' || !isGranted(request.toolCall, grants);
}

export function describeRequest(request: Request): string {
  return request.type === 'tool-approval-request'
    ? `approval of ${describeCall(request.toolCall)}`
    : 'an answer to its question';
}

/** With no terminal, a call that is not granted is denied and a question is declined. */
export async function answerRequests(
  requests: Request[],
  options: { grants: Grants; terminal: Terminal | undefined; signal: AbortSignal },
): Promise<Answers> {
  const { terminal, signal } = options;
  let { grants } = options;
  const toolCallIds: string[] = [];
  const toolApprovalContinuations: ToolApprovalResponse[] = [];
  const toolResultContinuations: ToolResultPart[] = [];

  async function decide(call: Call): Promise<Decision> {
    if (isGranted(call, grants)) return { approved: true };
    if (!terminal) return { approved: false, reason: NOBODY_TO_ASK };
    return askApproval(call, { terminal, grants, signal });
  }

  for (const request of requests) {
    if (request.type === 'tool-approval-request') {
      const { approvalId, toolCall } = request;
      const { approved, reason, grants: widened = grants } = await decide(toolCall);
      grants = widened;
      toolCallIds.push(toolCall.toolCallId);
      toolApprovalContinuations.push({
        type: 'tool-approval-response',
        approvalId,
        approved,
        reason,
      });
    } else {
      const { toolCallId, toolName, input } = request;
      const value: HarnessV1QuestionsToolOutput = terminal
        ? await askQuestions(terminal, input, signal)
        : { action: 'declined' };
      toolCallIds.push(toolCallId);
      toolResultContinuations.push({
        type: 'tool-result',
        toolCallId,
        toolName,
        output: { type: 'json', value },
      });
    }
  }
  return {
    toolCallIds,
    continuations: { toolApprovalContinuations, toolResultContinuations },
    grants,
  };
}
