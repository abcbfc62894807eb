import { start } from 'workflow/api';
import { sendPrompt } from '../../../server/commands.ts';
import { parseBody, RequestError, route } from '../../../server/http.ts';
import { messageOf } from '../../../shared/errors.ts';
import { taskSchema } from '../../../shared/protocol.ts';
import { backgroundRun } from '../../../workflows/background-run.ts';

export const POST = route(async request => {
  const { prompt } = await parseBody(taskSchema, request);
  const { runId } = await start(backgroundRun, [prompt]).catch((cause: unknown) => {
    const message = `The workflow's database has not taken the run: ${messageOf(cause)}`;
    throw new RequestError(503, message, { cause });
  });
  // The workflow does the same, and whichever comes second changes nothing.
  await sendPrompt(runId, prompt);
  return Response.json({ runId });
});
