// Changed files, and what an undo does to them, in a line each.
import type { FileChange, Kept, RewindResult, UntrackedFile } from '@ai-sdk/harness-opencode-stdio';
import type { ModelMessage } from 'ai';
import { revealed } from '../../lib/plain-text.ts';
import { excerpt } from './describe.ts';

const MAX_FILES = 30;
const DONE = { create: 'Created', modify: 'Changed', delete: 'Deleted' };
const TO_DO = { create: 'bring back', modify: 'restore', delete: 'delete' };

const EDITING_TOOLS = new Set(['write', 'edit', 'apply_patch', 'bash', 'task']);

const REASONS: Record<Extract<Kept, { type: 'file' }>['reason'], string> = {
  conflict: 'it was edited since',
  'only-copy': 'it may be the only copy of its content',
  blocked: 'something else is in its place',
  owner: 'it belongs to another user',
  ignored: 'git ignores it, and it was not recorded',
  repository: 'it is a repository of its own',
  unreadable: 'it could not be read',
  'too-large': 'it is too large to record',
  'too-many': 'it holds too many files to record',
  special: 'it is not a regular file',
  failed: 'recording it failed',
};

/** A line break in a file's name must not pass for another entry. */
const oneLine = (line: string): string => revealed(line).replaceAll('\n', '\\n');

const list = (lines: string[], most = MAX_FILES): string =>
  excerpt(lines.map(oneLine).join('\n'), { keep: 'start', lines: most });

const because = ({
  reason,
  message,
}: Pick<UntrackedFile, 'message'> & { reason: keyof typeof REASONS }): string =>
  `${REASONS[reason]}${message ? ` (${message})` : ''}`;

export function describeChanges(files: FileChange[], untracked: UntrackedFile[]): string {
  return [
    list(files.map(({ path, change }) => `${DONE[change]} ${path}`)),
    list(untracked.map(file => `May have changed ${file.path}: ${because(file)}`)),
  ]
    .filter(Boolean)
    .join('\n');
}

export function describeEditingCalls(messages: ModelMessage[]): string {
  const parts = messages.flatMap(({ role, content }) =>
    role === 'assistant' && typeof content !== 'string' ? content : [],
  );
  return list(
    parts.flatMap(part => {
      if (part.type !== 'tool-call' || !EDITING_TOOLS.has(part.toolName)) return [];
      const { file_path: path, command } = Object(part.input) as Record<string, string | undefined>;
      return `${part.toolName} ${path ?? command ?? JSON.stringify(part.input)}`;
    }),
  );
}

/** Every edit that would be overwritten is named, however many there are. */
export function describeMove({ files, kept, conflicts }: RewindResult, name: string): string {
  const isEdited = ({ path }: FileChange): boolean => conflicts.includes(path);
  const step = ({ path, change }: FileChange): string => `${TO_DO[change]} ${path}`;
  const keepsEdits = kept.some(each => each.type === 'file' && conflicts.includes(each.path));
  return [
    list(files.filter(file => !isEdited(file)).map(step)),
    list(
      files.filter(isEdited).map(file => `${step(file)}, and lose the edits or data that it holds`),
      Infinity,
    ),
    list(kept.map(describeKept)),
    keepsEdits && `  (/${name} force overwrites the files in conflict too)`,
  ]
    .filter(Boolean)
    .join('\n');
}

function describeKept(kept: Kept): string {
  if (kept.type === 'file') return `keep ${kept.path}: ${because(kept)}`;
  const place = kept.path === '.' || kept.path === '' ? '' : ` in ${kept.path}`;
  return kept.type === 'commit'
    ? `keep the commit ${kept.id.slice(0, 7)}${place}: ${kept.subject}`
    : `stay on ${kept.to ?? 'a detached HEAD'}${place}, and not go back to ${kept.from ?? 'a detached HEAD'}`;
}
