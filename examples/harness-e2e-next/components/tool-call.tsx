import { getToolName } from 'ai';
import type { ReactNode } from 'react';
import type { Command, Part } from '../shared/protocol.ts';
import { Diff } from './diff.tsx';

type ToolPart = Extract<Part, { toolCallId: string }>;

export function ToolCall(props: {
  part: ToolPart;
  isOpen: boolean;
  send: ((command: Command) => void) | undefined;
}): ReactNode {
  const { part, isOpen, send } = props;
  const name = getToolName(part);
  const [status, tone] = statusOf(part, isOpen);
  return (
    <section className={`card ${tone}`} aria-label={name}>
      <details open={part.type !== 'tool-read'}>
        <summary>
          <strong>{name}</strong>
          <code>{subjectOf(part)}</code>
          <span className="status">{status}</span>
        </summary>
        <Outcome part={part} />
      </details>
      {part.state === 'approval-requested' && isOpen && (
        <fieldset className="actions" disabled={!send}>
          <span>Let OpenCode do this?</span>
          {[false, true].map(approved => (
            <button
              key={String(approved)}
              className={approved ? 'primary' : undefined}
              onClick={() => send?.({ type: 'approval', approvalId: part.approval.id, approved })}
            >
              {approved ? 'Approve' : 'Deny'}
            </button>
          ))}
        </fieldset>
      )}
    </section>
  );
}

function Outcome({ part }: { part: ToolPart }): ReactNode {
  if (part.state === 'output-error') return <pre>{part.errorText}</pre>;
  if (part.state !== 'output-available') return null;
  switch (part.type) {
    case 'tool-edit':
    case 'tool-apply_patch':
      return <Diff diff={part.output.diff} />;
    case 'tool-write':
      return <pre>{part.input.content}</pre>;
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
    case 'tool-apply_patch':
      return undefined;
    default:
      return JSON.stringify(part.input);
  }
}

function statusOf(part: ToolPart, isOpen: boolean): [string, 'good' | 'bad' | 'asking' | 'plain'] {
  if (part.approval?.approved === false) return ['Denied', 'bad'];
  if (part.state === 'output-error') return ['Failed', 'bad'];
  if (part.state === 'output-available' && !part.preliminary) {
    if (part.type !== 'tool-bash' || part.output.exitCode === 0) return ['Done', 'good'];
    return [part.output.exitCode === null ? 'Timed out' : `Exit ${part.output.exitCode}`, 'bad'];
  }
  if (!isOpen) return ['Cancelled', 'plain'];
  return part.state === 'approval-requested' ? ['Needs approval', 'asking'] : ['Running', 'plain'];
}
