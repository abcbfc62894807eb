import { createUIMessageStreamResponse } from 'ai';
import { getRun } from 'workflow/api';
import { parse, RequestError, route } from '../../../../../server/http.ts';
import { runIdSchema, type Chunk } from '../../../../../shared/protocol.ts';

/** The run's stream is stored, so every reader gets it from the start. */
export const GET = route(async (_request, id) => {
  const run = getRun(parse(runIdSchema, id));
  if (!(await run.exists)) throw new RequestError(404, 'There is no such run. Start a new one.');
  return createUIMessageStreamResponse({ stream: run.getReadable<Chunk>() });
});
