import { chatRoute } from '../../../../../server/http.ts';
import { changesOf } from '../../../../../server/views.ts';

export const GET = chatRoute(async id => Response.json(await changesOf(id)));
