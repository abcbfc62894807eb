'use client';

import { useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { apiOf, isRun, type ChatSummary } from '../shared/protocol.ts';
import { useChatList } from './chat-list.tsx';
import { formatCost } from './format.ts';
import { request } from './request.ts';
import { Title } from './title.tsx';
import { Failure } from './transcript.tsx';

function stateOf({ turn, ending, error }: ChatSummary): [text: string, tone: string] {
  if (error) return ['Cannot be opened', 'bad'];
  if (turn === 'waiting') return ['Waits for you', 'asking'];
  if (turn === 'running') return ['Running', 'good'];
  return ending
    ? [ending, ['Stopped', 'Empty'].includes(ending) ? 'plain' : 'bad']
    : ['Finished', 'plain'];
}

export function History(): ReactNode {
  const { chats, problem } = useChatList();
  const [deleted, setDeleted] = useState<string[]>([]);
  const [refusal, setRefusal] = useState<string>();
  const shown = chats?.filter(({ id }) => !deleted.includes(id));
  const error = problem ?? refusal;

  function remove(id: string, title: string): void {
    if (!confirm(`Delete "${title}" and its files?`)) return;
    setRefusal(undefined);
    request(apiOf(id), { method: 'DELETE' }).then(
      () => setDeleted(ids => [...ids, id]),
      (failure: unknown) => setRefusal(messageOf(failure)),
    );
  }

  return (
    <main className="history">
      <Title text="History" />
      {error && <Failure message={error} />}
      {shown?.length === 0 && <p className="intro">There are no chats or runs yet.</p>}
      <ul>
        {shown?.map(chat => {
          const { id, updatedAt, costUsd } = chat;
          const title = chat.title || 'Untitled';
          const [state, tone] = stateOf(chat);
          const details = [
            isRun(id) && 'Workflow',
            updatedAt > 0 &&
              new Date(updatedAt).toLocaleString(undefined, {
                dateStyle: 'medium',
                timeStyle: 'short',
              }),
            costUsd !== undefined && formatCost(costUsd),
          ];
          return (
            <li key={id} className={tone}>
              <div>
                <a href={`/${isRun(id) ? 'workflow' : 'chat'}/${id}`}>{title}</a>
                <small>{details.filter(Boolean).join(' · ')}</small>
              </div>
              <span className="status" title={chat.error}>
                {state}
              </span>
              <button onClick={() => remove(id, title)}>Delete</button>
            </li>
          );
        })}
      </ul>
    </main>
  );
}
