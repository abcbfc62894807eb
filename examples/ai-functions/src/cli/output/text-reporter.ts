import { z } from 'zod';
import { KEY_ADVICE } from '../../lib/keys.ts';
import { describeIsolation } from '../../lib/machine.ts';
import { plain } from '../../lib/plain-text.ts';
import { describeError } from './describe-error.ts';
import {
  describeCall,
  describeInput,
  describeOutput,
  describeResult,
  describeUsage,
  excerpt,
} from './describe.ts';
import type { CliEvent, Reporter } from './reporter.ts';
import { Screen } from './screen.ts';

const progressSchema = z.object({ type: z.literal('tool-progress'), output: z.string() });
const CHANGES = { create: 'Created', modify: 'Changed', delete: 'Deleted' };
const MAX_FILES = 30;

export function createTextReporter(): Reporter {
  const screen = new Screen();

  function report(event: CliEvent): void {
    switch (event.type) {
      case 'session': {
        const model = event.scripted
          ? `scripted, with the real OpenCode. For a real model,\n           ${KEY_ADVICE}.`
          : event.model;
        if (model) screen.line(`Model:     ${model}`);
        screen.line(`Isolation: ${describeIsolation(event.isolation)}`);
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
        const progress = progressSchema.safeParse(event.rawValue).data;
        return progress && screen.showLive(describeOutput(progress.output));
      }
      case 'tool-result':
        return ['edit', 'apply_patch'].includes(event.toolName)
          ? screen.diff(describeResult(event))
          : screen.line(describeResult(event), 'dim');
      case 'tool-error':
        return screen.line(`  ${describeError(event.error)}`, 'red');
      case 'summary': {
        const lines = (event.files ?? []).map(({ path, change }) => `${CHANGES[change]} ${path}`);
        screen.line(excerpt(lines.join('\n'), { keep: 'start', lines: MAX_FILES }));
        const cost = event.costUsd?.toFixed(4);
        return screen.line(`Cost: ${cost ? `$${cost}` : 'unknown (the model has no prices)'}`);
      }
      case 'finish':
        return screen.line(`Total: ${describeUsage(event.totalUsage)}`);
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
            `${[event.sessionId, event.savedAt.toLocaleString('sv').slice(0, 16), event.project, event.title ?? ''].join('  ')}\n`,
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
      default:
        return undefined;
    }
  }

  return { report };
}
