'use client';

import type { ReactNode } from 'react';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { Composer } from './composer.tsx';
import { Reply } from './reply.tsx';
import { Transcript } from './transcript.tsx';
import { useHarnessChat } from './use-harness-chat.ts';

export function Chat({ id }: { id: string }): ReactNode {
  const { messages, phase, error, send, stop } = useHarnessChat(id);
  const isInTurn = phase === 'running' || phase === 'waiting';
  return (
    <>
      <Transcript isWorking={phase === 'running' || phase === 'syncing'} error={error}>
        {messages.length === 0 && phase === 'idle' && (
          <div className="intro">
            <h1>A coding agent with no open port</h1>
            <p>
              OpenCode works on a small shop project in this chat's own sandbox. It may edit files,
              and it asks before it runs a command. Reload whenever you like.
            </p>
          </div>
        )}
        {messages.map(message => {
          const isLast = message === messages.at(-1);
          return message.role === 'user' ? (
            <p key={message.id} className="prompt">
              {message.parts.map(part => part.type === 'text' && part.text)}
            </p>
          ) : (
            <Reply
              key={message.id}
              parts={message.parts}
              isOpen={isLast && phase !== 'idle'}
              send={isLast && phase === 'waiting' ? send : undefined}
            />
          );
        })}
      </Transcript>
      <Composer
        suggestions={[SUGGESTIONS.fix, SUGGESTIONS.ask, SUGGESTIONS.explain]}
        onSubmit={phase === 'idle' ? prompt => send({ type: 'prompt', prompt }) : undefined}
        onStop={isInTurn ? stop : undefined}
      />
    </>
  );
}
