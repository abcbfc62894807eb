// Short forms of tool calls, results and usage.
import type { SessionStatus } from '@ai-sdk/harness-opencode-stdio';
import type { LanguageModelUsage, ModelMessage } from 'ai';
import { z } from 'zod';
import { revealed } from '../../lib/plain-text.ts';
import type { CliEvent, Part } from './reporter.ts';

export type Call = Extract<Part, { type: 'tool-call' }>;

const OUTPUT_LINES = 12;
const FILE_LINES = 40;
const TODO_MARKS: Record<string, string> = { completed: 'x', in_progress: '>', cancelled: '-' };
const MAX_COLUMNS = 160;
const NEARLY_FULL_PERCENT = 80;

export function describeCall(call: Call): string {
  return clip(revealed(`${call.toolName} ${subjectOf(call)}`).replaceAll('\n', ' ⏎ '));
}

function subjectOf(call: Call): string {
  if (call.dynamic) return JSON.stringify(call.input);
  switch (call.toolName) {
    case 'bash':
      return String(exactInputOf(call).command);
    case 'read':
    case 'write':
    case 'edit':
      return call.input.file_path;
    case 'glob':
    case 'grep':
      return call.input.pattern;
    case 'askUserQuestions':
    case 'todowrite':
    case 'apply_patch':
      return '';
    default:
      return JSON.stringify(call.input);
  }
}

/** The framework removes the work directory's path from what it shows, even inside a command. */
export function exactInputOf({ input, providerMetadata }: Call): Record<string, unknown> {
  const exact = providerMetadata?.['opencode-stdio']?.exactInput ?? input;
  return Object(typeof exact === 'string' ? JSON.parse(exact) : exact) as Record<string, unknown>;
}

/** What a call shows before its result. */
export function describeInput(call: Call): string {
  if (call.dynamic || call.invalid) return '';
  if (call.toolName === 'write')
    return excerpt(call.input.content, { keep: 'start', lines: FILE_LINES });
  if (call.toolName !== 'todowrite') return '';
  return excerpt(
    call.input.todos
      .map(({ status, content }) => `[${TODO_MARKS[status] ?? ' '}] ${content}`)
      .join('\n'),
    { keep: 'start', lines: FILE_LINES },
  );
}

export function describeResult(result: Extract<Part, { type: 'tool-result' }>): string {
  if (result.dynamic)
    return result.toolName === 'fileChange' ? '' : excerpt(JSON.stringify(result.output) ?? '');
  switch (result.toolName) {
    case 'bash': {
      const { output, exitCode } = result.output;
      const status = exitCode === null ? 'timed out' : `exit code ${exitCode}`;
      return [describeOutput(output), exitCode !== 0 && `  ${status}`].filter(Boolean).join('\n');
    }
    case 'edit':
    case 'apply_patch':
      return excerpt(
        result.output.diff.replaceAll(
          result.toolName === 'edit'
            ? /^Index: .*\n=+\n--- .*\n\+\+\+ .*\n/g
            : /^=+\n--- .*\n\+\+\+ .*\n/gm,
          '',
        ),
        { keep: 'start', lines: FILE_LINES },
      );
    case 'read':
    case 'write':
    case 'todowrite':
    case 'askUserQuestions':
      return '';
    default:
      return excerpt(result.output.output);
  }
}

const progressSchema = z.object({ type: z.literal('tool-progress'), output: z.string() });

/** The output so far, if the event is a running command's. */
export function progressOf(event: CliEvent): string | undefined {
  return event.type === 'raw' ? progressSchema.safeParse(event.rawValue).data?.output : undefined;
}

/** By its end, where the failure is. A progress bar shows as it last was. */
export function describeOutput(output: string): string {
  const lines = output.split(/\r?\n/).map(line => line.slice(line.trimEnd().lastIndexOf('\r') + 1));
  return excerpt(lines.join('\n'), { keep: 'end', lines: OUTPUT_LINES });
}

export function describeUsage({ inputTokens = 0, outputTokens = 0 }: LanguageModelUsage): string {
  return `${inputTokens.toLocaleString('en')} tokens in, ${outputTokens.toLocaleString('en')} out`;
}

export function describeContext(context: SessionStatus['context']): string | undefined {
  if (!context) return undefined;
  const { usedTokens, limitTokens } = context;
  const used = usedTokens.toLocaleString('en');
  if (!limitTokens) return `Context: ${used} tokens`;
  const percent = Math.round((100 * usedTokens) / limitTokens);
  const advice = percent >= NEARLY_FULL_PERCENT ? '. /compact makes room' : '';
  return `Context: ${percent}% full (${used} of ${limitTokens.toLocaleString('en')})${advice}`;
}

export function textOf(message: ModelMessage | undefined): string {
  const content = message?.content ?? '';
  return typeof content === 'string'
    ? content
    : content.map(part => (part.type === 'text' ? part.text : '')).join('');
}

export function excerpt(
  text: string,
  { keep, lines: most }: { keep: 'start' | 'end'; lines: number } = { keep: 'start', lines: 5 },
): string {
  const lines = text.trim() === '' ? [] : text.trimEnd().split('\n');
  const gap = lines.length > most ? [`… ${lines.length - most} more`] : [];
  const shown =
    keep === 'start' ? [...lines.slice(0, most), ...gap] : [...gap, ...lines.slice(-most)];
  return shown.map(line => `  ${clip(line)}`).join('\n');
}

function clip(line: string): string {
  return line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS).toWellFormed()}…` : line;
}
