import { isToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Command, Message, Part } from '../shared/protocol.ts';
import { Questions } from './questions.tsx';
import { ToolCall } from './tool-call.tsx';
import { Failure } from './transcript.tsx';

const CHANGES = { create: 'Created', modify: 'Changed', delete: 'Deleted' };

interface Controls {
  /** Whether the turn is still going, so that a call with no result may yet get one. */
  isOpen: boolean;
  /** Given while the turn waits for an answer. */
  send?: (command: Command) => void;
}

export function Reply({
  message,
  onUndo,
  ...controls
}: { message: Message; onUndo: (() => void) | undefined } & Controls): ReactNode {
  const { error, costUsd, files = [] } = message.metadata ?? {};
  return (
    <article className="reply">
      {message.parts.map((part, index) => (
        <ReplyPart key={index} part={part} {...controls} />
      ))}
      {error && <Failure message={error} />}
      {costUsd !== undefined && (
        <div className="summary">
          <ul aria-label="Changed files">
            {files.map(({ path, change }) => (
              <li key={path}>
                {CHANGES[change]} <code>{path}</code>
              </li>
            ))}
          </ul>
          <span>{costUsd === null ? 'Cost unknown' : `$${costUsd.toFixed(4)}`}</span>
          {onUndo && <button onClick={onUndo}>Undo</button>}
        </div>
      )}
    </article>
  );
}

function ReplyPart({ part, isOpen, send }: { part: Part } & Controls): ReactNode {
  switch (part.type) {
    case 'text':
      // The browser would fetch an image from any address that the model chose.
      return (
        <div className="text">
          <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img']}>
            {part.text}
          </Markdown>
        </div>
      );
    case 'reasoning':
      return <p className="reasoning">{part.text}</p>;
    case 'data-notice':
      return <p className="notice">{part.data}</p>;
    case 'tool-askUserQuestions':
      return <Questions part={part} send={send} />;
    default:
      if (!isToolUIPart(part)) return null;
      return <ToolCall part={part} isOpen={isOpen} send={send} />;
  }
}
