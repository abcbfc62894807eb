import { deleteChat, sendAnswer, sendPrompt, undoOrRedo } from '../../../../server/commands.ts';
import { chatRoute, parseBody, RequestError } from '../../../../server/http.ts';
import { streamTurn, viewChat } from '../../../../server/views.ts';
import { commandSchema, isRun } from '../../../../shared/protocol.ts';

export const GET = chatRoute(async id => Response.json(await viewChat(id)));

/** Status 200 means that the session has the command. */
export const POST = chatRoute(async (id, request) => {
  if (isRun(id)) throw new RequestError(405, 'A run takes no commands. Start a chat.');
  const command = await parseBody(commandSchema, request);
  if (command.type === 'prompt') return streamTurn(await sendPrompt(id, command.prompt));
  if (command.type === 'undo' || command.type === 'redo')
    return Response.json(await undoOrRedo(id, command));
  return streamTurn(await sendAnswer(id, command), command.after);
});

export const DELETE = chatRoute(async id => {
  await deleteChat(id);
  return Response.json({});
});
