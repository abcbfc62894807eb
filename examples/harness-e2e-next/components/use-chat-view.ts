import { DefaultChatTransport } from 'ai';
import { useEffect, useState } from 'react';
import { messageOf } from '../shared/errors.ts';
import { apiOf, isRun, type ChatView, type Command, type Message } from '../shared/protocol.ts';
import { fetchJson, OfflineError, reach } from './fetch-json.ts';

const RETRY_MS = 1000;

const pause = (): Promise<void> => new Promise(resolve => setTimeout(resolve, RETRY_MS));

/** Resolves once the server has stored the command, to the rest of its response. */
async function post(
  id: string,
  command: Command,
  abortSignal?: AbortSignal,
): Promise<ReadableStream<unknown>> {
  const transport = new DefaultChatTransport<Message>({
    api: `${apiOf(id)}?slice`,
    fetch: reach,
    prepareSendMessagesRequest: () => ({ body: command }),
  });
  const stream = await transport.sendMessages({
    chatId: id,
    messages: [],
    trigger: 'submit-message',
    messageId: undefined,
    abortSignal,
  });
  const reader = stream.getReader();
  const { value } = await reader.read();
  reader.releaseLock();
  if (value?.type === 'start') return stream;
  throw new Error(value?.type === 'error' ? value.errorText : 'The server did not answer.');
}

/** Calls `step` again and again until the page is left. After a failure it pauses first. */
function repeat(
  step: (signal: AbortSignal) => Promise<void>,
  onFailure: (failure: unknown) => void,
): () => void {
  const left = new AbortController();
  void (async () => {
    while (!left.signal.aborted) {
      await step(left.signal).catch((failure: unknown) => {
        if (!left.signal.aborted) onFailure(failure);
        return pause();
      });
    }
  })();
  return () => left.abort();
}

export interface LiveChat {
  view: ChatView | undefined;
  problem: string | undefined;
  /** Tells whether the server has taken the command. */
  send: (command: Command) => Promise<boolean>;
  stop: () => Promise<boolean>;
}

/** Shows whatever the server has stored, and keeps a request following the turn while it runs. */
export function useChatView(id: string): LiveChat {
  const [view, setView] = useState<ChatView>();
  const [viewProblem, setViewProblem] = useState<string>();
  const [refusal, setRefusal] = useState<string>();

  useEffect(() => {
    let after = '';
    return repeat(
      async signal => {
        const next = await fetchJson<ChatView>(`${apiOf(id)}?after=${after}`, { signal });
        after = String(next.updatedAt);
        setView(next);
        setViewProblem(undefined);
      },
      failure => {
        after = '';
        setViewProblem(
          failure instanceof OfflineError
            ? 'The server cannot be reached. Reconnecting…'
            : messageOf(failure),
        );
      },
    );
  }, [id]);

  const needsFollower = view?.turn === 'running' && !isRun(id);
  useEffect(() => {
    if (!needsFollower) return undefined;
    return repeat(
      async signal => (await post(id, { type: 'follow' }, signal)).pipeTo(new WritableStream()),
      console.warn,
    );
  }, [id, needsFollower]);

  async function attempt(request: Promise<unknown>): Promise<boolean> {
    setRefusal(undefined);
    return request.then(
      () => true,
      (failure: unknown) => (setRefusal(messageOf(failure)), false),
    );
  }

  return {
    view,
    problem: viewProblem ?? refusal ?? view?.error,
    send: command => attempt(post(id, command).then(rest => rest.cancel())),
    stop: () => attempt(fetchJson(`${apiOf(id)}/turn`, { method: 'DELETE' })),
  };
}
