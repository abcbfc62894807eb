import { getToolName } from 'ai';
import { useState, type ReactNode } from 'react';
import type { Answer, ToolPart } from '../shared/protocol.ts';
import { Diff } from './diff.tsx';
import { Output } from './output.tsx';
import { statusOf, type Phase } from './turn-state.ts';

export interface Controls {
  phase: Phase;
  /** Given while an answer can be sent. */
  onAnswer: ((answer: Answer) => void) | undefined;
}

const TODO_MARKS: Record<string, string> = { completed: '✓', in_progress: '→', cancelled: '✕' };

/** `children` are the calls of a subagent. */
export function ToolCall(props: { part: ToolPart; children: ReactNode[] } & Controls): ReactNode {
  const { part, phase, onAnswer, children } = props;
  const name = getToolName(part);
  const [status, tone] = statusOf(part, phase);
  return (
    <section className={`card ${tone}`} aria-label={name}>
      <details open={!['read', 'glob', 'grep'].includes(name)}>
        <summary>
          <strong>{name}</strong>
          <code>{subjectOf(part)}</code>
          <span className="status">{status}</span>
        </summary>
        {children.length > 0 && <div className="subagent">{children}</div>}
        <Outcome part={part} />
      </details>
      {part.state === 'approval-requested' && phase !== 'ended' && (
        <Approval approvalId={part.approval.id} onAnswer={onAnswer} />
      )}
    </section>
  );
}

function Approval({
  approvalId,
  onAnswer,
}: { approvalId: string } & Pick<Controls, 'onAnswer'>): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <form
      onSubmit={event => {
        event.preventDefault();
        onAnswer?.({
          type: 'approval',
          approvalId,
          approved: false,
          reason: reason.trim() || undefined,
        });
      }}
    >
      <fieldset className="actions" disabled={!onAnswer}>
        <input
          aria-label="Reason"
          placeholder="Reason to deny"
          value={reason}
          onChange={event => setReason(event.target.value)}
        />
        <button>Deny</button>
        <button
          type="button"
          className="primary"
          onClick={() => onAnswer?.({ type: 'approval', approvalId, approved: true })}
        >
          Approve
        </button>
      </fieldset>
    </form>
  );
}

function Outcome({ part }: { part: ToolPart }): ReactNode {
  if (part.approval?.approved === false)
    return part.approval.reason && <p className="note">{part.approval.reason}</p>;
  if (part.state === 'output-error') return <Output text={part.errorText} />;
  // An edit asks only about a guarded file, and then the user must see what would be written.
  if (
    part.state === 'approval-requested' &&
    ['tool-edit', 'tool-write', 'tool-apply_patch'].includes(part.type)
  )
    return <pre>{JSON.stringify(part.input, null, 2)}</pre>;
  if (part.state !== 'output-available') return null;
  switch (part.type) {
    case 'tool-edit':
    case 'tool-apply_patch':
      return <Diff diff={part.output.diff} />;
    case 'tool-write':
      return <pre>{part.input.content}</pre>;
    case 'tool-todowrite':
      return (
        <ul className="note todos">
          {part.input.todos.map(({ content, status }, index) => (
            <li key={index} className={status}>
              <span role="img" aria-label={status}>
                {TODO_MARKS[status] ?? '○'}
              </span>{' '}
              {content}
            </li>
          ))}
        </ul>
      );
    case 'tool-task':
      return (
        <p className="note">
          {/<task_result>(.*)<\/task_result>/s.exec(part.output.output)?.[1]?.trim() ??
            part.output.output}
        </p>
      );
    case 'tool-bash':
      return <Output text={part.output.output} />;
    case 'dynamic-tool':
    case 'tool-askUserQuestions':
      return <pre>{JSON.stringify(part.output, null, 2)}</pre>;
    default:
      return <pre>{part.output.output}</pre>;
  }
}

function subjectOf(part: ToolPart): string | undefined {
  switch (part.type) {
    case 'tool-bash': {
      const { command, workdir } = part.input ?? {};
      return workdir ? `${command}\n(in ${workdir})` : command;
    }
    case 'tool-read':
    case 'tool-write':
    case 'tool-edit':
      return part.input?.file_path;
    case 'tool-task':
      return `${part.input?.subagent_type}: ${part.input?.description}`;
    case 'tool-apply_patch':
    case 'tool-todowrite':
      return undefined;
    default:
      return JSON.stringify(part.input);
  }
}
