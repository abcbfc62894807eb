import { isToolUIPart } from 'ai';
import { memo, type ReactNode } from 'react';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { endingOf } from '../shared/messages.ts';
import type { Message, Part } from '../shared/protocol.ts';
import { formatCost } from './format.ts';
import { Questions } from './questions.tsx';
import { ToolCall, type Controls } from './tool-call.tsx';
import { Failure } from './transcript.tsx';
import { callsOf, parentOf } from './turn-state.ts';

export const Reply = memo(function Reply({
  message,
  ...controls
}: { message: Message } & Controls): ReactNode {
  const { error, costUsd, redriven, retry } = message.metadata ?? {};
  const ending = endingOf(message.metadata);
  const calls = callsOf(message);
  const isNested = (part: Part): boolean =>
    isToolUIPart(part) && calls.some(({ toolCallId }) => toolCallId === parentOf(part));

  function draw(part: Part, index: number): ReactNode {
    if (!isToolUIPart(part)) return <Prose key={index} part={part} />;
    const { toolCallId } = part;
    if (part.type === 'tool-askUserQuestions')
      return <Questions key={toolCallId} part={part} onAnswer={controls.onAnswer} />;
    return (
      <ToolCall key={toolCallId} part={part} {...controls}>
        {calls.filter(call => parentOf(call) === toolCallId).map(draw)}
      </ToolCall>
    );
  }

  return (
    <article className="reply">
      {message.parts.filter(part => part.type !== 'step-start' && !isNested(part)).map(draw)}
      {redriven && (
        <p className="notice">
          The sandbox was restarted during this turn. A command that the restart cut off may have
          run again.
        </p>
      )}
      {error ? <Failure message={error} /> : ending && <p className="ending">{ending}</p>}
      {ending && retry && !error?.includes(retry.message) && (
        <p className="notice">The provider's last error: {retry.message}</p>
      )}
      {typeof costUsd === 'number' && <small>{formatCost(costUsd)}</small>}
    </article>
  );
});

function Prose({ part }: { part: Part }): ReactNode {
  switch (part.type) {
    case 'text':
      return <Text text={part.text} />;
    case 'reasoning':
      return <p className="reasoning">{part.text}</p>;
    case 'data-notice':
      return <p className="notice">{part.data}</p>;
    case 'data-compaction':
      return <p className="notice">The context was full, so the model goes on from a summary.</p>;
    default:
      return null;
  }
}

const Text = memo(function Text({ text }: { text: string }): ReactNode {
  // The browser would fetch an image from any address that the model chose.
  return (
    <div className="text">
      <Markdown remarkPlugins={[remarkGfm]} disallowedElements={['img']}>
        {text}
      </Markdown>
    </div>
  );
});
