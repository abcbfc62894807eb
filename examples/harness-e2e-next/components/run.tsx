'use client';

import { useChat } from '@ai-sdk/react';
import { DefaultChatTransport } from 'ai';
import type { ReactNode } from 'react';
import type { Message } from '../shared/protocol.ts';
import { withoutFailedAttempts } from './join-slices.ts';
import { Reply } from './reply.tsx';
import { Transcript } from './transcript.tsx';

const transport = new DefaultChatTransport<Message>({ api: '/api/runs' });

export function Run({ id }: { id: string }): ReactNode {
  const { messages, status, error } = useChat<Message>({ id, transport, resume: true });
  const { parts = [], metadata } = messages.at(-1) ?? {};
  const isWorking = messages.length === 0 || status === 'submitted' || status === 'streaming';
  const slices = withoutFailedAttempts(parts).filter(part => part.type === 'data-slice');
  return (
    <>
      <Transcript isWorking={isWorking} error={error?.message}>
        {metadata && <p className="prompt">{metadata.prompt}</p>}
        <Reply parts={parts} isOpen={status !== 'ready'} />
      </Transcript>
      <footer>
        <ol className="slices" aria-label="Slices">
          {slices.map(({ data }) => (
            <li key={data.number}>
              Slice {data.number} <small>process {data.pid}</small>
            </li>
          ))}
        </ol>
      </footer>
    </>
  );
}
