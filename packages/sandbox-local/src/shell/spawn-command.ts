import { addAbortListener } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Experimental_SandboxProcess } from '@ai-sdk/provider-utils';
import { LocalSandboxError } from '../sandbox-error.ts';
import type { OpenChannel } from './channel.ts';
import type { Launch } from './launch-script.ts';
import { startCommand } from './start-command.ts';

export type CommandOptions = Omit<Launch, 'mark'> & { abortSignal?: AbortSignal };
export type CommandResult = { exitCode: number; stdout: string; stderr: string };
export type ProcessWithStdin = Experimental_SandboxProcess & {
  readonly stdin: WritableStream<Uint8Array>;
};

/** Without `stdin: true`, the returned `stdin` is already at its end. */
export async function spawnCommand(
  openChannel: OpenChannel,
  options: CommandOptions & Launch & { stdin?: boolean },
): Promise<ProcessWithStdin> {
  const { abortSignal } = options;
  const command = await startCommand(openChannel, options);
  let exited = false;
  let abortFailure: Promise<unknown> | undefined;

  async function kill(): Promise<void> {
    // After an exit, the pid may have passed to another process. A lost connection is no exit.
    if (exited) return;
    try {
      // Only the process group is killed, so that a daemon which the command detached lives on.
      await runCommand(openChannel, {
        command: `kill -9 -${command.pid} || kill -9 ${command.pid}`,
      });
    } catch (error) {
      if (!exited) throw error;
    }
    exited = true;
    command.stdout.drain();
    command.stderr.drain();
    await command.ended;
  }

  function abort(): void {
    abortFailure = kill().then(
      (): unknown => abortSignal?.reason,
      (cause: unknown) => {
        command.disconnect();
        return new LocalSandboxError({
          code: 'connection-lost',
          message:
            'The command was aborted but could not be reached, so it may still run. Stop the sandbox once it is reachable.',
          cause,
        });
      },
    );
  }

  const abortListener = abortSignal && addAbortListener(abortSignal, abort);
  const ended = command.ended.then(end => {
    exited ||= 'exitCode' in end;
    abortListener?.[Symbol.dispose]();
    return end;
  });

  return {
    stdin: command.stdin,
    stdout: command.stdout.stream,
    stderr: command.stderr.stream,
    kill,
    async wait() {
      const end = await ended;
      if (abortFailure !== undefined) throw await abortFailure;
      if ('exitCode' in end) return end;
      throw new LocalSandboxError({
        code: 'connection-lost',
        message: `Lost the connection to a command in the sandbox: ${end.failure}. The command may still run; kill() ends it.`,
        cause: end.cause,
      });
    },
  };
}

async function runCommand(
  openChannel: OpenChannel,
  options: CommandOptions,
): Promise<CommandResult> {
  return collectResult(await spawnCommand(openChannel, { ...options, stdin: false }));
}

export async function collectResult(child: Experimental_SandboxProcess): Promise<CommandResult> {
  const [stdout, stderr, { exitCode }] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    child.wait(),
  ]);
  return { exitCode, stdout, stderr };
}

/** `action` completes the sentence "Could not ...". */
export function assertSuccess(
  action: string,
  { exitCode, stderr }: Omit<CommandResult, 'stdout'>,
): void {
  if (exitCode === 0) return;
  throw new LocalSandboxError({
    code: 'operation-failed',
    message: `Could not ${action} (exit code ${exitCode}): ${stderr.trim()}`,
  });
}

/** Runs one of this package's own scripts, which stops at its first failure, for its stdout. */
export async function runScript(
  openChannel: OpenChannel,
  { action, command, ...options }: CommandOptions & { action: string },
): Promise<string> {
  const result = await runCommand(openChannel, { ...options, command: `set -e\n${command}` });
  assertSuccess(action, result);
  return result.stdout;
}
