'use client';

import { isToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import { isRun, type ChatView } from '../shared/protocol.ts';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { Composer } from './composer.tsx';
import { Reply } from './reply.tsx';
import { Title } from './title.tsx';
import { Transcript } from './transcript.tsx';
import { useChatView } from './use-chat-view.ts';

export function Chat({ id }: { id: string }): ReactNode {
  const { view, problem, send, stop } = useChatView(id);
  const { messages = [], turn, title, slices = [] } = view ?? {};
  const onStop = turn === 'running' || turn === 'waiting' ? () => void stop() : undefined;
  const hasFinished = turn === 'idle' && !problem && !messages.at(-1)?.metadata?.error;
  return (
    <>
      <Title text={title || 'New chat'} />
      <Transcript activity={activityOf(view)} error={problem}>
        {messages.length === 0 && turn === 'idle' && !isRun(id) && (
          <div className="intro">
            <h1>A coding agent with no open port</h1>
            <p>
              OpenCode works on a small shop project in this chat's own sandbox. It may edit files,
              and it asks before it runs a command. Reload whenever you like.
            </p>
          </div>
        )}
        {messages.map((message, index) => {
          const isLast = index === messages.length - 1;
          const canUndo = isLast && turn === 'idle' && !isRun(id) && message.metadata?.files;
          return message.role === 'user' ? (
            <p key={index} className="prompt">
              {message.parts.map(part => part.type === 'text' && part.text)}
            </p>
          ) : (
            <Reply
              key={index}
              message={message}
              isOpen={isLast && turn !== 'idle'}
              send={isLast && turn === 'waiting' ? command => void send(command) : undefined}
              onUndo={canUndo ? () => void send({ type: 'undo', turnId: message.id }) : undefined}
            />
          );
        })}
        {isRun(id) && hasFinished && <p className="notice">Finished</p>}
      </Transcript>
      {isRun(id) ? (
        <footer>
          <ol className="slices" aria-label="Slices">
            {slices.map(({ number, pid }) => (
              <li key={number}>
                Slice {number} <small>process {pid}</small>
              </li>
            ))}
          </ol>
          {onStop && <button onClick={onStop}>Stop</button>}
        </footer>
      ) : (
        <Composer
          suggestions={[SUGGESTIONS.fix, SUGGESTIONS.ask, SUGGESTIONS.explain]}
          onSubmit={turn === 'idle' ? prompt => send({ type: 'prompt', prompt }) : undefined}
          onStop={onStop}
        />
      )}
    </>
  );
}

function activityOf(view: ChatView | undefined): string | undefined {
  if (!view) return 'Loading';
  if (view.turn !== 'running') return undefined;
  const last = view.messages.at(-1);
  if (last?.role !== 'assistant') return 'Starting OpenCode';
  const isCalling = last.parts.some(
    part =>
      isToolUIPart(part) &&
      (part.state === 'output-available' ? part.preliminary : !part.state.startsWith('output-')),
  );
  return view.retry ?? (isCalling ? 'Running a tool' : 'Waiting for the model');
}
