import { KEY_ADVICE } from '../../lib/keys.ts';
import { describeIsolation } from '../../lib/machine.ts';
import { plain } from '../../lib/plain-text.ts';
import { describeNetwork } from '../flags/network.ts';
import { describeChanges } from './describe-changes.ts';
import { describeError } from './describe-error.ts';
import {
  describeCall,
  describeContext,
  describeInput,
  describeOutput,
  describeResult,
  describeUsage,
  excerpt,
  progressOf,
} from './describe.ts';
import type { CliEvent, Reporter } from './reporter.ts';
import { Screen } from './screen.ts';

const STATE_WIDTH = 'interrupted'.length;

const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('. ');

export function createTextReporter(): Reporter {
  const screen = new Screen();
  /** From the latest summary, for the line that ends the turn. */
  let context: string | undefined;

  function report(event: CliEvent): void {
    switch (event.type) {
      case 'session': {
        const model = event.scripted
          ? `scripted, with the real OpenCode. For a real model,\n           ${KEY_ADVICE}.`
          : event.model;
        if (model) screen.line(`Model:     ${model}`);
        screen.line(`Isolation: ${describeIsolation(event.isolation)}`);
        screen.line(`Network:   ${describeNetwork(event.network)}`);
        return screen.line(`Project:   ${event.project}`);
      }
      case 'model':
        return screen.line(`Model:     ${event.model} (choose another with --model)`);
      case 'text-delta':
        return screen.answer(event.text);
      case 'reasoning-delta':
        return screen.thought(event.text);
      case 'text-end':
      case 'reasoning-end':
      case 'tool-approval-request':
        return screen.endLine();
      case 'tool-call':
        if (event.dynamic && event.toolName === 'fileChange') return undefined;
        screen.line(`● ${describeCall(event)}`, 'cyan');
        return screen.line(describeInput(event), 'dim');
      case 'raw': {
        const progress = progressOf(event);
        return progress === undefined ? undefined : screen.showLive(describeOutput(progress));
      }
      case 'tool-result':
        return ['edit', 'apply_patch'].includes(event.toolName)
          ? screen.diff(describeResult(event))
          : screen.line(describeResult(event), 'dim');
      case 'tool-error':
        return screen.line(`  ${describeError(event.error)}`, 'red');
      case 'summary': {
        screen.line(describeChanges(event.files ?? [], event.untracked ?? []));
        const cost = event.costUsd?.toFixed(4);
        const costLine = `Cost: ${cost ? `$${cost}` : 'unknown (the model has no prices)'}`;
        context = describeContext(event.context);
        // Only a turn that has finished goes on to a line with its total.
        return screen.line(event.status === 'finished' ? costLine : sentences(costLine, context));
      }
      case 'finish':
        return screen.line(sentences(`Total: ${describeUsage(event.totalUsage)}`, context));
      case 'diff':
        return screen.diff(
          event.patch.replaceAll(
            /^GIT binary patch\n[^]*?(?=^diff --git |(?![^]))/gm,
            '(binary)\n',
          ),
        );
      case 'recap':
        screen.line(`Turn ${event.turns}, ${event.status}:`);
        screen.line(excerpt(`> ${event.prompt}`), 'bold');
        return screen.line(excerpt(event.reply, { keep: 'end', lines: 12 }));
      case 'listed':
        return void process.stdout.write(
          plain(
            `${[event.sessionId, event.savedAt.toLocaleString('sv').slice(0, 16), event.state.padEnd(STATE_WIDTH), event.project, event.title ?? ''].join('  ')}\n`,
          ),
        );
      case 'abort':
        return screen.line('Interrupted.', 'yellow');
      case 'warning':
        return screen.line(event.message, 'yellow');
      case 'notice':
        return screen.line(event.message);
      case 'error':
        return screen.line(`Error: ${describeError(event.error)}`, 'red');
      case 'saved':
        return screen.line(`To go on: npm start -- --resume ${event.sessionId}`, 'dim');
      case 'background':
        screen.line(
          `The task runs in the background. To follow it: npm start -- --resume ${event.sessionId}`,
        );
        return void process.stdout.write(`${event.sessionId}\n`);
      default:
        return undefined;
    }
  }

  return { report };
}
