import { start } from 'workflow/api';
import { sendPrompt } from '../../../server/commands.ts';
import { parseBody, RequestError, route } from '../../../server/http.ts';
import { readSettings } from '../../../server/settings.ts';
import { messageOf } from '../../../shared/errors.ts';
import { taskSchema } from '../../../shared/protocol.ts';
import { backgroundRun } from '../../../workflows/background-run.ts';

export const POST = route(async request => {
  const { prompt } = await parseBody(taskSchema, request);
  const { runId } = await start(backgroundRun, [readSettings().sliceMs]).catch((cause: unknown) => {
    const message = `The workflow's database has not taken the run: ${messageOf(cause)}`;
    throw new RequestError(503, message, { cause });
  });
  // Here and not in a step, which could be repeated after the user has deleted the run.
  await sendPrompt(runId, prompt);
  return Response.json({ runId });
});
