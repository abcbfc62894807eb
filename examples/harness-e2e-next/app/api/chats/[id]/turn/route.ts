import { stopRoute } from '../../../../../server/chat-routes.ts';
import { chatIdSchema } from '../../../../../shared/protocol.ts';

export const DELETE = stopRoute(chatIdSchema);
