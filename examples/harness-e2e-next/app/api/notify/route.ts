import { z } from 'zod';
import { parseBody, route } from '../../../server/http.ts';
import { refresh } from '../../../server/session.ts';
import { idSchema } from '../../../shared/protocol.ts';

/** A sandbox calls this when its turn waits or ends. It is only a hint to look, so it needs no secret. */
export const POST = route(async request => {
  const { sessionId } = await parseBody(z.object({ sessionId: idSchema }), request);
  await refresh(sessionId);
  return Response.json({});
});
