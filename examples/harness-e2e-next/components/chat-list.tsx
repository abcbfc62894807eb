'use client';

import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import type { ChatSummary } from '../shared/protocol.ts';
import { jsonOf, request } from './request.ts';

const POLL_MS = 2000;

interface ChatList {
  /** Missing until the first answer. */
  chats?: ChatSummary[];
  /** Why the last poll has failed. */
  problem?: string;
}

const Context = createContext<ChatList>({});

/** Gives a new object after every poll. */
export const useChatList = (): ChatList => use(Context);

/** Polls with short requests, since a browser gives all tabs together only six connections to a server. */
export function ChatListProvider({ children }: { children: ReactNode }): ReactNode {
  const [list, setList] = useState<ChatList>({});
  useEffect(() => {
    const left = new AbortController();
    async function poll(): Promise<void> {
      if (left.signal.aborted) return;
      const signal = AbortSignal.any([left.signal, AbortSignal.timeout(30_000)]);
      await jsonOf<ChatSummary[]>(request('/api/chats', { signal })).then(
        chats => setList({ chats }),
        (failure: unknown) => setList(({ chats }) => ({ chats, problem: messageOf(failure) })),
      );
      setTimeout(() => void poll(), POLL_MS);
    }
    void poll();
    return () => left.abort();
  }, []);
  return <Context value={list}>{children}</Context>;
}
