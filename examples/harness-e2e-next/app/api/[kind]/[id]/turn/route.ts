import { stopTurn } from '../../../../../server/commands.ts';
import { chatRoute } from '../../../../../server/http.ts';
import { viewChat } from '../../../../../server/views.ts';

/** Hanging up cannot mean stop, because a reload hangs up too. */
export const DELETE = chatRoute(async id => {
  await stopTurn(id);
  return Response.json(await viewChat(id));
});
