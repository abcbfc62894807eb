import { createUIMessageStream } from 'ai';
import { messageOf } from '../shared/errors.ts';
import type { ChatView, Chunk, Message } from '../shared/protocol.ts';
import { openSession } from './agent.ts';
import { turnOf, type Move } from './chat-commands.ts';
import { saveChat, type StoredChat } from './chat-store.ts';
import { streamSlice } from './stream-slice.ts';

export interface Follower {
  write(chunk: Chunk): void;
  /** Resolves when it no longer listens. The turn then goes on in the sandbox without it. */
  gone(): Promise<unknown>;
}

/** One request's share of a turn: resume from the stored state, stream, detach and store. */
export async function advanceChat(
  chat: StoredChat,
  move: Move,
  follower?: Follower,
): Promise<ChatView> {
  let { state } = chat;
  let messages = move.userMessage ? [...chat.messages, move.userMessage] : chat.messages;
  await saveChat({ ...chat, messages });

  const chunks = createUIMessageStream<Message>({
    originalMessages: messages,
    async execute({ writer }) {
      writer.write({ type: 'start' });
      const { agent, session } = await openSession(
        { permissionMode: 'allow-edits' },
        { sessionId: chat.id, resumeFrom: state },
      );
      if (move.chunk) writer.write(move.chunk);
      await streamSlice({
        start: () => move.start(agent, session),
        write: chunk => writer.write(chunk),
        until: () => follower?.gone() ?? Promise.race([]),
        leave: async () => void (state = await session.detach()),
      });
    },
    onEnd: end => void (messages = end.messages),
    onError: messageOf,
  });
  await chunks.pipeTo(new WritableStream({ write: chunk => follower?.write(chunk) }));

  const advanced = { ...chat, messages, state };
  await saveChat(advanced);
  return viewOf(advanced);
}

/** The lifecycle state stays on the server. */
export function viewOf(chat: StoredChat): ChatView {
  return { messages: chat.messages, turn: turnOf(chat) };
}
