// The route handlers that chats and runs share.
import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { isRun, type ChatView } from '../shared/protocol.ts';
import { deleteChat, stopTurn } from './chat-commands.ts';
import { loadChat, newChat, POLL_MS, within } from './chat-store.ts';
import { parse, route, type Handler } from './http.ts';
import { findRun } from './runs.ts';

const LONG_POLL_MS = 10_000;

async function viewOf(id: string): Promise<ChatView> {
  const { title, updatedAt, messages, turn, retry, error, slices } = isRun(id)
    ? await findRun(id)
    : ((await loadChat(id)) ?? newChat(id));
  return { title, updatedAt, messages, turn, retry, error, slices };
}

/** With `?after=<updatedAt>`, it waits a while for a change. */
export function viewRoute(idSchema: z.ZodType<string>): Handler {
  return route(async (request, given) => {
    const id = parse(idSchema, given);
    const after = new URL(request.url).searchParams.get('after');
    for (const isPatient = within(LONG_POLL_MS); ; await sleep(POLL_MS)) {
      const view = await viewOf(id);
      if (String(view.updatedAt) !== after || !isPatient() || request.signal.aborted)
        return Response.json(view);
    }
  });
}

/** Hanging up cannot mean stop, because a reload hangs up too. */
export function stopRoute(idSchema: z.ZodType<string>): Handler {
  return route(async (_request, given) => {
    const id = parse(idSchema, given);
    await stopTurn(id);
    return Response.json(await viewOf(id));
  });
}

export function deleteRoute(idSchema: z.ZodType<string>): Handler {
  return route(async (_request, id) => {
    await deleteChat(parse(idSchema, id));
    return Response.json({});
  });
}
