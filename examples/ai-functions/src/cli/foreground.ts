// A turn whose pauses are answered in this process.
import { EXIT } from './exit-codes.ts';
import { answerRequests, needsUser, NOBODY_TO_ASK } from './input/answers.ts';
import type { Terminal } from './input/terminal.ts';
import { runTurn, type SessionContext } from './turn.ts';

/** Gives the turn's exit code. A failed turn throws. */
export async function runPrompt(
  context: SessionContext,
  prompt: string,
  { terminal, signal }: { terminal?: Terminal; signal: AbortSignal },
): Promise<number> {
  let wasDenied = false;
  const { code } = await runTurn(
    context,
    { prompt },
    {
      signal,
      async answer(requests) {
        const grants = context.record;
        if (terminal && requests.some(request => needsUser(request, grants)))
          await context.save({ state: 'waiting' });
        const answers = await answerRequests(requests, { grants, terminal, signal });
        const { allowed, allowedPatterns } = answers.grants;
        await context.save({ state: 'running', allowed, allowedPatterns });

        const { toolApprovalContinuations: decisions } = answers.continuations;
        if (!terminal && decisions.some(({ approved }) => !approved)) {
          wasDenied = true;
          const advice = grants.flags.yes
            ? 'A rule of --ask or --deny matches it, or might.'
            : 'Pass --allow with a pattern, or --yes, to allow it.';
          context.reporter.report({ type: 'warning', message: `${NOBODY_TO_ASK} ${advice}` });
        }
        return answers;
      },
    },
  );
  return code === EXIT.ok && wasDenied ? EXIT.unattended : code;
}
