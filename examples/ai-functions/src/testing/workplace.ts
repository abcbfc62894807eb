import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { mkdtemp, realpath, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { findProcesses, killProcesses, RUN_VARIABLE } from '@ai-sdk/test-kit';
import type { TestContext } from 'vitest';

export interface Program {
  child: ChildProcessWithoutNullStreams;
  /** Grows as the program writes. */
  output: { stdout: string; stderr: string };
  done: Promise<{ code: number | null; stdout: string; stderr: string }>;
}

export interface Workplace {
  home: string;
  /** Stdin stays open until the test ends it. */
  start(argv: [string, ...string[]], env?: Record<string, string>): Program;
  isRunning(command: string): boolean;
  /** Ends the test's background workers as a crash would. */
  killWorkers(): void;
  /** Gives the variables under which a program is installed but does not work. */
  breakProgram(name: 'bwrap' | 'git'): Record<string, string>;
}

/** A home directory to run programs in. The test fails if one of them leaves a process behind. */
export async function createWorkplace({ expect, onTestFinished }: TestContext): Promise<Workplace> {
  const run = randomUUID();
  const home = await realpath(await mkdtemp(join(tmpdir(), 'ai-functions-')));
  const commands = (): string[] => findProcesses(run).map(({ command }) => command.slice(0, 200));

  onTestFinished(async () => {
    const left = commands();
    killProcesses(run);
    await rm(home, { recursive: true, force: true });
    expect(left).toEqual([]);
  });

  return {
    home,
    isRunning: text => commands().some(command => command.startsWith(text)),
    killWorkers() {
      for (const { pid, command } of findProcesses(run))
        if (command.endsWith('background/worker.ts')) process.kill(pid, 'SIGKILL');
    },
    breakProgram(name) {
      writeFileSync(join(home, name), '#!/bin/sh\nexit 1\n', { mode: 0o755 });
      return { PATH: [home, process.env.PATH].join(delimiter) };
    },
    start([file, ...args], env) {
      // Nothing else is inherited, so the developer's keys cannot turn a test into a real call.
      const child = spawn(file, args, {
        cwd: home,
        env: { PATH: process.env.PATH, HOME: home, [RUN_VARIABLE]: run, ...env },
      });
      const output = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr'] as const) {
        child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
      }
      const done = once(child, 'close').then(() => ({ code: child.exitCode, ...output }));
      return { child, output, done };
    },
  };
}
