import { start } from 'workflow/api';
import { createRun } from '../../../server/chat-commands.ts';
import { parseBody, route } from '../../../server/http.ts';
import { taskSchema } from '../../../shared/protocol.ts';
import { slicedTurn } from '../../../workflows/sliced-turn.ts';

export const POST = route(async request => {
  const { prompt } = await parseBody(taskSchema, request);
  const { runId } = await start(slicedTurn, [{ prompt }]);
  // The workflow does the same, and whichever comes second changes nothing.
  await createRun(runId, prompt);
  return Response.json({ runId });
});
