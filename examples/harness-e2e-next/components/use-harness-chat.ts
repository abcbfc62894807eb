import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport } from 'ai';
import { useCallback, useEffect, useState } from 'react';
import { messageOf } from '../shared/errors.ts';
import type { ChatView, Command, Message, TurnStatus } from '../shared/protocol.ts';
import { fetchJson } from './fetch-json.ts';

export interface HarnessChat {
  messages: Message[];
  /** `syncing` while the stored chat is being fetched or stopped. */
  phase: TurnStatus | 'syncing';
  error: string | undefined;
  send: (command: Command) => void;
  stop: () => void;
}

/** `useChat`, with the server's stored chat as the truth. */
export function useHarnessChat(id: string): HarnessChat {
  const api = `/api/chats/${id}`;
  const [turn, setTurn] = useState<HarnessChat['phase']>('syncing');
  const [syncError, setSyncError] = useState<string>();
  const { messages, setMessages, sendMessage, stop, status, error } = useChat<Message>({
    id,
    transport: new DefaultChatTransport({
      api,
      prepareSendMessagesRequest: ({ body = {} }) => ({ body }),
    }),
    onData(part) {
      if (part.type === 'data-turn') setTurn(part.data);
    },
    // A turn that fails is over. One that only lost its connection is still where it was.
    onFinish({ isError, isDisconnect }) {
      if (isError && !isDisconnect) setTurn('idle');
    },
  });

  const send = useCallback(
    (command: Command): void => {
      const message = command.type === 'prompt' ? { text: command.prompt } : undefined;
      void sendMessage(message, { body: command });
    },
    [sendMessage],
  );

  const sync = useCallback(
    (request: Promise<ChatView>): void => {
      setTurn('syncing');
      request.then(
        view => {
          setMessages(view.messages);
          setTurn(view.turn);
          if (view.turn === 'running') send({ type: 'follow' });
        },
        (failure: unknown) => setSyncError(messageOf(failure)),
      );
    },
    [send, setMessages],
  );

  useEffect(() => sync(fetchJson(api)), [api, sync]);

  const isStreaming = status === 'submitted' || status === 'streaming';
  return {
    messages,
    phase: isStreaming && turn !== 'syncing' ? 'running' : turn,
    error: syncError ?? error?.message,
    send,
    // Hanging up first makes the streaming request hand the chat over.
    stop: () => sync(stop().then(() => fetchJson(`${api}/turn`, { method: 'DELETE' }))),
  };
}
