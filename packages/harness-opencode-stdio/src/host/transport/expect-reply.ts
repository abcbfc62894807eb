import { OpenCodeStdioRuntimeError } from '../../opencode-stdio-errors.ts';
import type { Reply } from '../../protocol/history.ts';
import type { Request } from './outbox.ts';

export type ReplyOf<Type extends Reply['type']> = Extract<Reply, { type: Type }>;

/** Gives the daemon's reply to `command`, and throws unless it has this type. */
export function expectReply<Type extends Reply['type']>(
  command: Request,
  reply: Reply | undefined,
  type: Type,
): ReplyOf<Type> {
  if (reply?.type === type) return reply as ReplyOf<Type>;
  throw new OpenCodeStdioRuntimeError({ message: `The daemon did not answer "${command.type}".` });
}
