'use client';

import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../shared/errors.ts';
import { apiOf, isRun, type TurnStatus } from '../shared/protocol.ts';
import { fetchJson } from './fetch-json.ts';
import { Title } from './title.tsx';
import { Transcript } from './transcript.tsx';

export function History({
  chats,
}: {
  chats: { id: string; title: string; turn: TurnStatus }[];
}): ReactNode {
  const router = useRouter();
  const [error, setError] = useState<string>();

  function remove(id: string, title: string): void {
    if (!confirm(`Delete "${title}" and its files?`)) return;
    fetchJson(apiOf(id), { method: 'DELETE' }).then(
      () => router.refresh(),
      (failure: unknown) => setError(messageOf(failure)),
    );
  }

  return (
    <Transcript error={error}>
      <Title text="History" />
      {chats.length === 0 && <p className="intro">There are no chats or runs yet.</p>}
      <ul className="history">
        {chats.map(({ id, title, turn }) => (
          <li key={id}>
            <a href={`/${isRun(id) ? 'workflow' : 'chat'}/${id}`}>{title || 'Untitled'}</a>
            <small>
              {[isRun(id) ? 'workflow' : 'chat', turn !== 'idle' && turn]
                .filter(Boolean)
                .join(', ')}
            </small>
            <button onClick={() => remove(id, title)}>Delete</button>
          </li>
        ))}
      </ul>
    </Transcript>
  );
}
