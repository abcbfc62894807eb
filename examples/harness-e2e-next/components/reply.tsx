import { isToolUIPart } from 'ai';
import type { ReactNode } from 'react';
import Markdown from 'react-markdown';
import type { Command, Part } from '../shared/protocol.ts';
import { joinSlices } from './join-slices.ts';
import { Questions } from './questions.tsx';
import { ToolCall } from './tool-call.tsx';

interface Controls {
  /** Whether the turn is still going, so that a call with no result may yet get one. */
  isOpen: boolean;
  /** Given while the turn waits for an answer. */
  send?: (command: Command) => void;
}

export function Reply({ parts, ...controls }: { parts: Part[] } & Controls): ReactNode {
  return (
    <article className="reply">
      {joinSlices(parts).map((part, index) => (
        <ReplyPart key={index} part={part} {...controls} />
      ))}
    </article>
  );
}

function ReplyPart({ part, isOpen, send }: { part: Part } & Controls): ReactNode {
  switch (part.type) {
    case 'text':
      // The browser would fetch an image from any address that the model chose.
      return (
        <div className="text">
          <Markdown disallowedElements={['img']}>{part.text}</Markdown>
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
      // The framework reports each changed file as a call too, which the edit already shows.
      if (part.type === 'dynamic-tool' && part.toolName === 'fileChange') return null;
      return <ToolCall part={part} isOpen={isOpen} send={send} />;
  }
}
