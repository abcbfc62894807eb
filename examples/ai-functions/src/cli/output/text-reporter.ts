import { styleText } from 'node:util';
import { KEY_ADVICE } from '../../lib/keys.ts';
import { describeIsolation } from '../../lib/machine.ts';
import { plain } from '../../lib/plain-text.ts';
import { describeCall, describeError, describeResult, describeUsage } from './describe.ts';
import type { CliEvent, Reporter } from './reporter.ts';

type Style = Parameters<typeof styleText>[0];

/** The model's text goes to stdout and all else to stderr, so that the answer can be piped. */
export function createTextReporter(): Reporter {
  const { stdout, stderr } = process;
  let unfinishedLine: NodeJS.WriteStream | undefined;

  function endLine(): void {
    unfinishedLine?.write('\n');
    unfinishedLine = undefined;
  }

  function write(stream: NodeJS.WriteStream, unsafe: string, style?: Style): void {
    const text = plain(unsafe);
    if (text === '') return;
    if (unfinishedLine !== stream) endLine();
    stream.write(style ? styleText(style, text, { stream }) : text);
    unfinishedLine = text.endsWith('\n') ? undefined : stream;
  }

  function line(text: string, style?: Style): void {
    endLine();
    if (text) write(stderr, `${text}\n`, style);
  }

  function report(event: CliEvent): void {
    switch (event.type) {
      case 'session':
        line(
          `Model:     ${event.scripted ? `scripted, with the real OpenCode. For a real model,\n           ${KEY_ADVICE}.` : (event.model ?? "the provider's default (choose one with --model)")}`,
        );
        line(`Isolation: ${describeIsolation(event.isolation)}`);
        return line(`Project:   ${event.project}`);
      case 'text-delta':
        return write(stdout, event.text);
      case 'reasoning-delta':
        return write(stderr, event.text, ['dim', 'italic']);
      case 'text-end':
      case 'reasoning-end':
      case 'tool-approval-request':
        return endLine();
      case 'tool-call':
        return line(`● ${describeCall(event)}`, 'cyan');
      case 'tool-result':
        return line(describeResult(event), 'dim');
      case 'tool-error':
        return line(`  ${describeError(event.error)}`, 'red');
      case 'finish-step':
        return line(event.usage.totalTokens ? `  ${describeUsage(event.usage)}` : '', 'dim');
      case 'finish':
        return line(`Total: ${describeUsage(event.totalUsage)}`);
      case 'abort':
        return line('Interrupted.', 'yellow');
      case 'warning':
        return line(event.message, 'yellow');
      case 'error':
        return line(`Error: ${describeError(event.error)}`, 'red');
      case 'saved':
        return line(`To go on: npm start -- --resume ${event.sessionId}`, 'dim');
      default:
        return;
    }
  }

  return { report };
}
