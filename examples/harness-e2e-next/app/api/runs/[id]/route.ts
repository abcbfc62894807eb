import { deleteRoute, viewRoute } from '../../../../server/chat-routes.ts';
import { runIdSchema } from '../../../../shared/protocol.ts';

export const GET = viewRoute(runIdSchema);
export const DELETE = deleteRoute(runIdSchema);
