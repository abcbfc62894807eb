import { chatRoute } from '../../../../../server/http.ts';
import { openChat, streamTurn } from '../../../../../server/views.ts';

export const GET = chatRoute(async id => streamTurn(await openChat(id)));
