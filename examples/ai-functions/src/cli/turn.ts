import { abortTurn, readChanges, readHistory, readStatus } from '@ai-sdk/harness-opencode-stdio';
import type { OpenSession } from './agent.ts';
import { EXIT } from './exit-codes.ts';
import { isRequest, type Answers, type Request } from './input/answers.ts';
import { describeError } from './output/describe-error.ts';
import type { Part, Reporter } from './output/reporter.ts';
import { stateOf, type SessionRecord } from './sessions/record.ts';

export interface SessionContext extends OpenSession {
  reporter: Reporter;
  record: SessionRecord;
  save(changes: Partial<SessionRecord>): Promise<void>;
  /** Whether any turn of this run has reached the model. */
  hasBegun: boolean;
}

/** A new turn, or else the unfinished one, with the answers that it waits for. */
export type Task = { prompt: string } | { answers?: Answers };

export interface TurnOptions {
  signal: AbortSignal;
  /** With `undefined` the turn is left waiting. */
  answer: (requests: Request[]) => Promise<Answers | undefined>;
}

export interface TurnOutcome {
  code: number;
  /** What the turn was left waiting for. */
  requests?: Request[];
}

const CAPS: Record<string, string> = { 'max-cost': '--max-cost', 'max-steps': '--max-steps' };

type Finish = Extract<Part, { type: 'finish' }>;

export function titleOf(prompt: string): string {
  return prompt.replaceAll(/\s+/g, ' ').slice(0, 60).toWellFormed();
}

/** Runs a turn through its pauses. A failed turn throws. */
export async function runTurn(
  context: SessionContext,
  task: Task,
  options: TurnOptions,
): Promise<TurnOutcome> {
  const { session, reporter, record } = context;
  const isNew = 'prompt' in task;
  if (isNew && session.hasUnfinishedTurn()) await endUnfinishedTurn(context);
  if (!isNew && !session.hasUnfinishedTurn())
    throw new Error('The session was cut off before its task began. Give it the prompt again.');
  const index = (await readStatus({ session })).total.turns - (isNew ? 0 : 1);
  await context.save({
    state: 'running',
    title: record.title ?? (isNew ? titleOf(task.prompt) : ''),
  });

  const [outcome] = await Promise.allSettled([play(context, task, options)]);
  // A summary that cannot be had must not hide how the turn ended, or lose its session.
  await summarise(context, index).catch((error: unknown) => {
    context.hasBegun = true;
    const message = `No summary of this turn: ${describeError(error)}`;
    reporter.report({ type: 'warning', message });
  });
  if (outcome.status === 'rejected') throw outcome.reason;

  const { finish, requests } = outcome.value;
  if (requests) {
    // Its status says 'running' for as long as a parallel call runs on.
    await context.save({ state: 'waiting' });
    return { code: EXIT.waiting, requests };
  }
  if (finish === undefined) return { code: EXIT.ok };
  reporter.report(finish);
  if (finish.finishReason === 'stop') return { code: EXIT.ok };
  const flag = CAPS[finish.rawFinishReason ?? ''];
  if (!flag) throw new Error(`The model stopped early (${finish.finishReason}). Ask it to go on.`);
  reporter.report({
    type: 'warning',
    message: `The turn reached ${flag}. Raise it, or ask the model to go on.`,
  });
  return { code: EXIT.capped };
}

/** The framework takes a prompt only once it has read the turn before to its end. */
async function endUnfinishedTurn({ agent, session, reporter }: SessionContext): Promise<void> {
  if ((await readStatus({ session })).state !== 'idle')
    reporter.report({ type: 'notice', message: 'The new prompt ends the unfinished turn.' });
  await abortTurn({ session });
  await (await agent.continueStream({ session })).consumeStream();
}

async function summarise(context: SessionContext, index: number): Promise<void> {
  const { session, reporter, tracksChanges } = context;
  const status = await readStatus({ session });
  const [turn] = await readHistory({ session, from: index });
  const hasBegun = turn && (turn.status !== 'failed' || turn.messages.length > 1);
  context.hasBegun ||= hasBegun ?? false;
  await context.save({ state: stateOf(status) });
  if (!hasBegun || turn.status === 'running') return;
  const changes = tracksChanges ? await readChanges({ session, turnId: turn.id }) : undefined;
  reporter.report({
    type: 'summary',
    status: turn.status,
    files: changes?.files,
    untracked: changes?.untracked,
    costUsd: turn.costUsd,
    context: status.context,
  });
}

async function play(
  context: SessionContext,
  task: Task,
  { signal: abortSignal, answer }: TurnOptions,
): Promise<{ finish?: Finish; requests?: Request[] }> {
  const { agent, session, reporter } = context;
  // A call that is still open comes again after a pause.
  const shown = new Set('prompt' in task ? [] : task.answers?.toolCallIds);
  const goOn = (answers: Answers | undefined): ReturnType<typeof agent.continueStream> =>
    agent.continueStream({ session, abortSignal, ...answers?.continuations });
  let result = await ('prompt' in task
    ? agent.stream({ session, prompt: task.prompt, abortSignal })
    : goOn(task.answers));
  for (;;) {
    const requests: Request[] = [];
    let finish: Finish | undefined;
    for await (const part of result.fullStream) {
      if (part.type === 'error') throw part.error;
      if (isRequest(part)) requests.push(part);
      if (part.type === 'tool-call') {
        if (shown.has(part.toolCallId)) continue;
        shown.add(part.toolCallId);
      }
      // Each pause has a `finish` too, and only the turn's own is shown.
      if (part.type === 'finish') finish = part;
      else reporter.report(part);
    }
    if (!session.hasUnfinishedTurn()) return { finish };

    // Even after Ctrl-C: only a running turn can be aborted.
    const answers = await answer(requests);
    if (!answers) return { requests };
    result = await goOn(answers);
  }
}
