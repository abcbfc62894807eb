import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { shellQuote } from '@ai-sdk/harness/utils';
import { isBubblewrapAvailable } from '@ai-sdk/sandbox-local';
import { startScriptedModel, type ScriptedModel } from '@ai-sdk/test-kit';
import type { TestContext } from 'vitest';
import { createWorkplace, type Program, type Workplace } from './workplace.ts';

const CLI = [
  process.execPath,
  join(import.meta.dirname, '../cli/main.ts'),
  '--no-install',
  ...((await isBubblewrapAvailable()) ? [] : ['--allow-unconfined']),
] as const;

/** The `script` of util-linux gives a program a terminal. That of macOS takes no piped input. */
export const canEmulateTerminal: boolean =
  spawnSync('script', ['--version']).status === 0 ||
  (process.platform === 'linux' && Boolean(process.env.CI));

interface TerminalProgram extends Program {
  /** Waits for `text` to appear after whatever was waited for before. */
  waitFor(text: string): Promise<void>;
  reply(prompt: string, keys: string): Promise<void>;
}

export interface CliRig {
  workplace: Workplace;
  /** The CLI takes it for a real provider. */
  model: ScriptedModel;
  /** Whether the directory `app`, which is for `--dir`, holds this file. */
  exists(name: string): boolean;
  /** With `null`, stdin stays open and silent. */
  start(args: string[], env?: Record<string, string>, stdin?: string | null): Program;
  startOnTerminal(args: string[], stdin?: string): TerminalProgram;
}

export async function createCliRig(context: TestContext): Promise<CliRig> {
  const workplace = await createWorkplace(context);
  const model = await startScriptedModel();
  context.onTestFinished(() => model.stop());
  const app = join(workplace.home, 'app');
  mkdirSync(app);

  return {
    workplace,
    model,
    exists: name => existsSync(join(app, name)),
    start(args, env = model.env, stdin = '') {
      const program = workplace.start([...CLI, ...args], env);
      if (stdin !== null) program.child.stdin.end(stdin);
      return program;
    },
    startOnTerminal(args, stdin) {
      const feed = stdin === undefined ? 'exec' : `printf %s ${shellQuote(stdin)} |`;
      const command = ['stty rows 40 cols 120;', feed, ...[...CLI, ...args].map(shellQuote)].join(
        ' ',
      );
      const program = workplace.start(['script', '-qec', command, '/dev/null'], model.env);
      let seen = 0;
      async function waitFor(text: string): Promise<void> {
        await context.expect.poll(() => program.output.stdout.slice(seen)).toContain(text);
        seen = program.output.stdout.indexOf(text, seen) + text.length;
      }
      async function reply(prompt: string, keys: string): Promise<void> {
        await waitFor(prompt);
        program.child.stdin.write(keys);
      }
      return { ...program, waitFor, reply };
    },
  };
}
