import type { ToolApprovalResponse, ToolResultPart } from 'ai';
import type { OpenSession } from './agent.ts';
import { EXIT } from './exit-codes.ts';
import { askForApproval } from './input/approval.ts';
import { askQuestions } from './input/questions.ts';
import type { Terminal } from './input/terminal.ts';
import type { Part, Reporter } from './output/reporter.ts';

export interface TurnContext extends OpenSession {
  reporter: Reporter;
  terminal?: Terminal | undefined;
}

interface Answers {
  toolApprovalContinuations: ToolApprovalResponse[];
  toolResultContinuations: ToolResultPart[];
}

const NOBODY_TO_ASK = 'Denied, as there is no terminal to ask on.';

/** Runs a turn through all its pauses and gives its exit code. A failed turn throws. */
export async function runTurn(
  context: TurnContext,
  prompt: string,
  abortSignal: AbortSignal,
): Promise<number> {
  const { agent, session, reporter } = context;
  const calls = new Set<string>();
  let code: number = EXIT.ok;
  let result = await agent.stream({ session, prompt, abortSignal });
  for (;;) {
    const requests: Part[] = [];
    let finish: Extract<Part, { type: 'finish' }> | undefined;
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'tool-call' || part.type === 'tool-approval-request') requests.push(part);
      if (part.type === 'tool-call') {
        // A call that is still open comes again after a pause.
        if (calls.has(part.toolCallId)) continue;
        calls.add(part.toolCallId);
      }
      // Each pause has a `finish` too, and only the turn's own is shown.
      if (part.type === 'finish') finish = part;
      else reporter.report(part);
    }

    if (!session.hasUnfinishedTurn()) {
      if (finish === undefined) return code;
      reporter.report(finish);
      if (finish.finishReason === 'stop') return code;
      throw new Error(`The model stopped early (${finish.finishReason}). Ask it to go on.`);
    }

    if (!context.terminal && requests.some(({ type }) => type === 'tool-approval-request')) {
      reporter.report({ type: 'warning', message: `${NOBODY_TO_ASK} Pass --yes to allow it.` });
      code = EXIT.unattended;
    }
    // Even after Ctrl-C: only a running turn can be aborted.
    const answers = await answer(requests, context.terminal, abortSignal);
    result = await agent.continueStream({ session, abortSignal, ...answers });
  }
}

async function answer(
  requests: Part[],
  terminal: Terminal | undefined,
  signal: AbortSignal,
): Promise<Answers> {
  const answers: Answers = { toolApprovalContinuations: [], toolResultContinuations: [] };
  for (const part of requests) {
    if (part.type === 'tool-approval-request') {
      answers.toolApprovalContinuations.push({
        type: 'tool-approval-response',
        approvalId: part.approvalId,
        approved: terminal ? await askForApproval(terminal, part.toolCall, signal) : false,
        reason: terminal ? undefined : NOBODY_TO_ASK,
      });
    } else if (
      part.type === 'tool-call' &&
      !part.dynamic &&
      !part.providerExecuted &&
      part.toolName === 'askUserQuestions'
    ) {
      const { toolCallId, toolName, input } = part;
      const value = terminal ? await askQuestions(terminal, input, signal) : { action: 'declined' };
      answers.toolResultContinuations.push({
        type: 'tool-result',
        toolCallId,
        toolName,
        output: { type: 'json', value },
      });
    }
  }
  return answers;
}
