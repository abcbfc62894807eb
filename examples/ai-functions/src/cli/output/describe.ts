// Short forms of tool calls, results, usage and errors.
import type { LanguageModelUsage } from 'ai';
import { revealed } from '../../lib/plain-text.ts';
import type { Part } from './reporter.ts';

const MAX_LINES = 5;
const MAX_COLUMNS = 160;

export function describeCall(call: Extract<Part, { type: 'tool-call' }>): string {
  return clip(revealed(`${call.toolName} ${subjectOf(call)}`).replaceAll('\n', ' ⏎ '));
}

function subjectOf(call: Extract<Part, { type: 'tool-call' }>): string {
  if (call.dynamic) return JSON.stringify(call.input);
  switch (call.toolName) {
    case 'bash':
      return call.input.command;
    case 'read':
    case 'write':
    case 'edit':
      return call.input.file_path;
    case 'glob':
    case 'grep':
      return call.input.pattern;
    case 'askUserQuestions':
      return '';
    default:
      return JSON.stringify(call.input);
  }
}

export function describeResult(result: Extract<Part, { type: 'tool-result' }>): string {
  if (result.dynamic) return excerpt(JSON.stringify(result.output) ?? '');
  switch (result.toolName) {
    case 'bash': {
      const { output, exitCode } = result.output;
      const status = exitCode === null ? 'timed out' : `exit code ${exitCode}`;
      return [excerpt(output), exitCode !== 0 && `  ${status}`].filter(Boolean).join('\n');
    }
    case 'edit':
    case 'apply_patch':
      return excerpt(result.output.diff.match(/^(?!\+\+\+ |--- )[+-].*/gm)?.join('\n') ?? '');
    case 'read':
    case 'askUserQuestions':
      return '';
    default:
      return excerpt(result.output.output);
  }
}

export function describeUsage({ inputTokens = 0, outputTokens = 0 }: LanguageModelUsage): string {
  return `${inputTokens.toLocaleString('en')} tokens in, ${outputTokens.toLocaleString('en')} out`;
}

export function describeError(error: unknown): string {
  if (error instanceof Error) return error.message;
  return typeof error === 'string' ? error : JSON.stringify(error);
}

function excerpt(text: string): string {
  const lines = text.split('\n').filter(line => line.trim() !== '');
  const rest = lines.length > MAX_LINES ? [`… ${lines.length - MAX_LINES} more`] : [];
  return [...lines.slice(0, MAX_LINES), ...rest].map(line => `  ${clip(line)}`).join('\n');
}

function clip(line: string): string {
  return line.length > MAX_COLUMNS ? `${line.slice(0, MAX_COLUMNS).toWellFormed()}…` : line;
}
