'use client';

import { useState, type ReactNode } from 'react';
import { endingOf, textOf } from '../shared/messages.ts';
import { isRun, type Move } from '../shared/protocol.ts';
import { SUGGESTIONS } from '../shared/suggestions.ts';
import { ChatBar } from './chat-bar.tsx';
import { Composer } from './composer.tsx';
import { Reply } from './reply.tsx';
import { Title } from './title.tsx';
import { Transcript } from './transcript.tsx';
import { activityOf, type Phase } from './turn-state.ts';
import { UndoDialog } from './undo-dialog.tsx';
import { useSession } from './use-session.ts';

/** `project` is the name of the user's repository, if new chats clone one. */
export function Chat({ id, project }: { id: string; project?: string }): ReactNode {
  const { view, summary, lacksSlot, messages, isSending, isWatching, problem, ...session } =
    useSession(id);
  const [move, setMove] = useState<Move>();
  const last = messages.at(-1);
  const turn = isWatching || lacksSlot ? 'running' : view?.turn;
  const isIdle = turn === 'idle' && last?.metadata?.status !== 'running';
  const phase: Phase = isIdle ? 'ended' : turn === 'waiting' ? 'waiting' : 'running';
  const onStop = view && !isIdle ? () => void session.stop() : undefined;
  const canMove = isIdle && !isRun(id);
  const turnId = view?.turnId;
  const activity = lacksSlot
    ? 'Other tabs are watching their turns. Click into this one to catch up'
    : activityOf(last);

  return (
    <>
      <Title text={summary?.title || 'New chat'} />
      {summary?.revision && messages.length > 0 && <ChatBar id={id} summary={summary} />}
      <Transcript
        activity={!view ? 'Loading' : phase === 'running' ? activity : undefined}
        error={problem}
      >
        {messages.length === 0 && isIdle && !isRun(id) && (
          <div className="intro">
            <h1>A coding agent that works while you are away</h1>
            <p>
              OpenCode works on {project ? `a clone of ${project}` : 'a small shop project'} in this
              chat's own sandbox. It edits files, runs tests and reads git's history by itself, and
              asks before any other command. Close the tab whenever you like.
            </p>
          </div>
        )}
        {messages.map((message, index) =>
          message.role === 'user' ? (
            <p key={index} className="prompt">
              {textOf(message)}
            </p>
          ) : (
            <Reply
              key={index}
              message={message}
              phase={message === last ? phase : 'ended'}
              onAnswer={
                message === last && !isIdle && !isSending
                  ? answer => void session.answer(answer)
                  : undefined
              }
            />
          ),
        )}
        {isRun(id) && isIdle && last?.role === 'assistant' && !endingOf(last.metadata) && (
          <p className="notice">Finished</p>
        )}
        {canMove && (turnId || view?.canRedo) && (
          <div className="moves">
            {view?.canRedo && <button onClick={() => setMove({ type: 'redo' })}>Redo</button>}
            {turnId && <button onClick={() => setMove({ type: 'undo', turnId })}>Undo</button>}
          </div>
        )}
      </Transcript>
      {move && (
        <UndoDialog
          id={id}
          move={move}
          onMoved={session.reload}
          onClose={() => setMove(undefined)}
        />
      )}
      {isRun(id) ? (
        <footer>{onStop && <button onClick={onStop}>Stop</button>}</footer>
      ) : (
        <Composer
          draftKey={id}
          returned={view?.draft}
          underWay={view?.turn === 'idle' ? undefined : textOf(view?.messages.at(-1))}
          suggestions={project ? [] : [SUGGESTIONS.fix, SUGGESTIONS.ask, SUGGESTIONS.explain]}
          onSubmit={isIdle ? session.prompt : undefined}
          onStop={onStop}
        />
      )}
    </>
  );
}
