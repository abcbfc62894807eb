import { readChanges, readHistory } from '@ai-sdk/harness-opencode-stdio';
import type { ToolApprovalResponse, ToolResultPart } from 'ai';
import type { OpenSession } from './agent.ts';
import { EXIT } from './exit-codes.ts';
import { decide } from './input/approval.ts';
import { askQuestions } from './input/questions.ts';
import type { Terminal } from './input/terminal.ts';
import { describeError } from './output/describe-error.ts';
import type { Part, Reporter } from './output/reporter.ts';

export interface TurnContext extends OpenSession {
  reporter: Reporter;
  terminal?: Terminal | undefined;
  /** The calls that were approved for the whole session. */
  allowed: Set<string>;
  /** Gets the prompt of each turn that reached the model. */
  prompts: string[];
}

interface Answers {
  toolApprovalContinuations: ToolApprovalResponse[];
  toolResultContinuations: ToolResultPart[];
}

const NOBODY_TO_ASK = 'Denied, as there is no terminal to ask on.';

const CAPS: Record<string, string> = { 'max-cost': '--max-cost', 'max-steps': '--max-steps' };

type Finish = Extract<Part, { type: 'finish' }>;

/** Runs a turn through all its pauses and gives its exit code. A failed turn throws. */
export async function runTurn(
  context: TurnContext,
  prompt: string,
  abortSignal: AbortSignal,
): Promise<number> {
  const { session, reporter } = context;
  const from = (await readHistory({ session })).length;
  const [outcome] = await Promise.allSettled([play(context, prompt, abortSignal)]);
  // A summary that cannot be had must not hide how the turn ended.
  await summarise(context, prompt, from).catch((error: unknown) =>
    reporter.report({
      type: 'warning',
      message: `No summary of this turn: ${describeError(error)}`,
    }),
  );
  if (outcome.status === 'rejected') throw outcome.reason;

  const { finish, code } = outcome.value;
  if (finish === undefined) return code;
  reporter.report(finish);
  if (finish.finishReason === 'stop') return code;
  const flag = CAPS[finish.rawFinishReason ?? ''];
  if (!flag) throw new Error(`The model stopped early (${finish.finishReason}). Ask it to go on.`);
  reporter.report({
    type: 'warning',
    message: `The turn reached ${flag}. Raise it, or ask the model to go on.`,
  });
  return EXIT.capped;
}

async function summarise(
  { session, reporter, tracksChanges, prompts }: TurnContext,
  prompt: string,
  from: number,
): Promise<void> {
  // If the history cannot be read, the turn counts as begun, so that its session is kept.
  prompts.push(prompt);
  const [turn] = await readHistory({ session, from });
  if (!turn || (turn.status === 'failed' && turn.messages.length === 1)) return void prompts.pop();
  const files = tracksChanges ? (await readChanges({ session, turnId: turn.id })).files : undefined;
  reporter.report({ type: 'summary', files, costUsd: turn.costUsd });
}

async function play(
  context: TurnContext,
  prompt: string,
  abortSignal: AbortSignal,
): Promise<{ code: number; finish: Finish | undefined }> {
  const { agent, session, reporter } = context;
  const calls = new Set<string>();
  let code: number = EXIT.ok;
  let result = await agent.stream({ session, prompt, abortSignal });
  for (;;) {
    const requests: Part[] = [];
    let finish: Finish | undefined;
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
    if (!session.hasUnfinishedTurn()) return { code, finish };

    // Even after Ctrl-C: only a running turn can be aborted.
    const answers = await answer(requests, context, abortSignal);
    if (!context.terminal && answers.toolApprovalContinuations.some(({ approved }) => !approved)) {
      reporter.report({ type: 'warning', message: `${NOBODY_TO_ASK} Pass --yes to allow it.` });
      code = EXIT.unattended;
    }
    result = await agent.continueStream({ session, abortSignal, ...answers });
  }
}

async function answer(
  requests: Part[],
  { terminal, allowed }: TurnContext,
  signal: AbortSignal,
): Promise<Answers> {
  const answers: Answers = { toolApprovalContinuations: [], toolResultContinuations: [] };
  for (const part of requests) {
    if (part.type === 'tool-approval-request') {
      const approved = await decide(part.toolCall, { terminal, allowed, signal });
      answers.toolApprovalContinuations.push({
        type: 'tool-approval-response',
        approvalId: part.approvalId,
        approved,
        reason: terminal || approved ? undefined : NOBODY_TO_ASK,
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
