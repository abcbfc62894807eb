import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport } from 'ai';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { messageOf } from '../shared/errors.ts';
import {
  apiOf,
  type Answer,
  type ChatSummary,
  type ChatView,
  type Message,
} from '../shared/protocol.ts';
import { useChatList } from './chat-list.tsx';
import { jsonOf, post, request } from './request.ts';
import { findFreeSlot, holdSlot } from './stream-slots.ts';
import { showsPause, whileReplaying } from './turn-state.ts';

export interface Session {
  view: ChatView | undefined;
  /** Fresher than `view` while a reply comes in. */
  summary: Omit<ChatSummary, 'id'> | undefined;
  /** Whether other tabs have all the connections that streams may use. */
  lacksSlot: boolean;
  messages: Message[];
  /** Whether a prompt or an answer is on its way. */
  isSending: boolean;
  /** Whether a reply is coming in. */
  isWatching: boolean;
  problem: string | undefined;
  /** Tells whether the session has the prompt. */
  prompt: (text: string) => Promise<boolean>;
  answer: (answer: Answer) => Promise<void>;
  stop: () => Promise<void>;
  reload: () => Promise<void>;
}

/** The stock `useChat`, which loads the history again whenever the turn has paused or ended. */
export function useSession(id: string): Session {
  const api = apiOf(id);
  const list = useChatList();
  const listed = list.chats?.find(it => it.id === id);
  const [replayed, setReplayed] = useState<Message>();
  const [lacksSlot, setLacksSlot] = useState(false);
  const [view, setView] = useState<ChatView>();
  const [isSending, setIsSending] = useState(false);
  const [loadProblem, setLoadProblem] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const [stopProblem, setStopProblem] = useState<string>();
  const { current: now } = useRef({
    /** Counts loads and streams, so that a load which either has overtaken is dropped. */
    epoch: 0,
    isLoading: false,
    isWatching: false,
    isStale: true,
    /** Whether the last stream has ended at a pause, and was not broken off. */
    isAtPause: false,
    /** Set while a command waits for its response. */
    acknowledge: undefined as ((isAccepted: boolean) => void) | undefined,
  });

  const chat = useChat<Message>({
    id,
    throttle: 50,
    onFinish: ({ finishReason }) => void (now.isAtPause = finishReason === 'tool-calls'),
    transport: new DefaultChatTransport({
      api,
      prepareSendMessagesRequest: ({ body = {} }) => ({ body }),
      prepareReconnectToStreamRequest: () => ({ api: `${api}/stream` }),
      fetch: (url, init) =>
        init?.method === 'POST' ? acknowledgeWith(request(url, init)) : request(url, init),
    }),
  });

  function acknowledgeWith(response: Promise<Response>): Promise<Response> {
    response.then(
      () => now.acknowledge?.(true),
      (failure: unknown) => {
        setRefusal(messageOf(failure));
        now.acknowledge?.(false);
      },
    );
    return response;
  }

  /** Sends one command at a time, so the second click of a double click does nothing. */
  async function send(begin: () => unknown): Promise<boolean> {
    if (now.acknowledge) return false;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    now.acknowledge = resolve;
    setIsSending(true);
    setRefusal(undefined);
    begin();
    const isAccepted = await promise;
    now.acknowledge = undefined;
    setIsSending(false);
    return isAccepted;
  }

  async function watch(stream: Promise<void>): Promise<void> {
    Object.assign(now, { epoch: now.epoch + 1, isWatching: true });
    setLacksSlot(false);
    // The page takes a prompt as soon as the stream ends, which is before the slot has been given back.
    const ended = stream.finally(() => (now.isWatching = false));
    // A command is never cut off, since its answer would be lost.
    if (!(await holdSlot(ended)) && !now.acknowledge) await chat.stop();
    await ended;
    setReplayed(undefined);
    // The next poll resumes a stream that broke, so that one which keeps breaking is not hammered.
    await load({ mayWatch: false });
  }

  async function load({ mayWatch }: { mayWatch: boolean }): Promise<void> {
    if (now.isWatching) return;
    const epoch = ++now.epoch;
    now.isLoading = true;
    try {
      const loaded = await jsonOf<ChatView>(request(api));
      if (epoch !== now.epoch) return;
      let reply: Message | undefined;
      chat.setMessages(shown => {
        // The history lacks an unfinished reply, so the one on the page stays.
        if (loaded.messages.at(-1)?.role === 'user')
          reply = shown.find(it => it.id === loaded.turnId);
        return reply ? [...loaded.messages, reply] : loaded.messages;
      });
      setView(loaded);
      setLoadProblem(undefined);
      // A Stop can end the turn and still fail, and its failure matters only while the turn goes on.
      if (loaded.turn === 'idle') setStopProblem(undefined);
      const needsStream = loaded.turn !== 'idle' && !(now.isAtPause && showsPause(reply, loaded));
      now.isStale = needsStream;
      if (!needsStream || !mayWatch) return;
      setReplayed(reply);
      void watch(chat.resumeStream());
    } catch (failure) {
      if (epoch !== now.epoch) return;
      now.isStale = true;
      setLoadProblem(messageOf(failure));
    } finally {
      now.isLoading = false;
    }
  }

  /** A tab that the user turns to may take another tab's slot. A poll waits for a free one. */
  const catchUp = useEffectEvent(async ({ isInFront }: { isInFront: boolean }) => {
    // A hidden tab gives up its connection, and watches from the start when it is shown again.
    if (document.hidden && view && !now.acknowledge) return chat.stop();
    const hasChanged = list.chats && (listed?.revision ?? '') !== view?.revision;
    if (!now.isStale && !hasChanged) return;
    const mustWait = !isInFront && view && listed?.turn === 'running' && !(await findFreeSlot());
    if (now.isWatching || now.isLoading) return;
    setLacksSlot(Boolean(mustWait));
    if (!mustWait) await load({ mayWatch: true });
  });
  useEffect(() => void catchUp({ isInFront: false }), [list]);
  useEffect(() => {
    const left = new AbortController();
    for (const event of ['focus', 'visibilitychange'])
      addEventListener(event, () => void catchUp({ isInFront: true }), { signal: left.signal });
    return () => left.abort();
  }, []);
  // A command that failed in an outage is old news once the outage is over.
  const isReachable = list.problem === undefined;
  useEffect(() => {
    if (isReachable) setRefusal(undefined);
  }, [isReachable]);

  const isWatching = chat.status === 'submitted' || chat.status === 'streaming';
  return {
    view,
    summary: isWatching && listed?.revision ? listed : view,
    lacksSlot,
    messages: whileReplaying(chat.messages, replayed),
    isSending,
    isWatching,
    problem: refusal ?? stopProblem ?? list.problem ?? loadProblem ?? listed?.error,
    async prompt(text) {
      if (now.acknowledge || now.isWatching) return false;
      const message: Message = {
        id: crypto.randomUUID(),
        role: 'user',
        parts: [{ type: 'text', text }],
      };
      const body = { type: 'prompt', prompt: text };
      if (await send(() => watch(chat.sendMessage(message, { body })))) return true;
      chat.setMessages(shown => shown.filter(it => it.id !== message.id));
      return false;
    },
    async answer(answer) {
      const after = chat.messages.at(-1)?.metadata?.cursor;
      // Only a message that ends at its cursor can be continued. Any other has a stream, or will get one.
      await send(() =>
        now.isWatching || !now.isAtPause
          ? acknowledgeWith(post(api, answer)).then(({ body }) => body?.cancel(), console.warn)
          : watch(chat.sendMessage(undefined, { body: { ...answer, after } })),
      );
    },
    async stop() {
      setRefusal(undefined);
      setStopProblem(undefined);
      await request(`${api}/turn`, { method: 'DELETE' }).catch((failure: unknown) =>
        setStopProblem(messageOf(failure)),
      );
      await load({ mayWatch: true });
    },
    reload: () => load({ mayWatch: true }),
  };
}
