import { stopRoute } from '../../../../../server/chat-routes.ts';
import { runIdSchema } from '../../../../../shared/protocol.ts';

export const DELETE = stopRoute(runIdSchema);
