// A hosted sandbox's two calls, acted out on this machine with every habit that such services have.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';

interface HostedCommand {
  command: string;
  workingDirectory?: string;
  env?: Record<string, string>;
  onStdout: (text: string) => void;
  onStderr: (text: string) => void;
}

export interface HostedProcess {
  wait: () => Promise<{ exitCode: number }>;
  kill: () => void;
  write: (input: string | Uint8Array) => void;
}

export interface HostedService {
  exec: (options: HostedCommand) => Promise<HostedProcess>;
  writeFile: (options: { path: string; content: Uint8Array }) => Promise<void>;
}

export function createHostedService(machine: {
  cwd: string;
  env: Record<string, string>;
  echoesStdin?: boolean;
}): HostedService {
  return {
    async exec({ command, workingDirectory, env, onStdout, onStderr }) {
      const child = spawn(
        '/bin/bash',
        ['--norc', '-c', `printf 'Welcome! {'; printf 'no tty' >&2; ${command}`],
        {
          cwd: workingDirectory ?? machine.cwd,
          env: { PATH: process.env.PATH, ...machine.env, ...env },
          detached: true,
        },
      );
      await once(child, 'spawn');
      // Each chunk is decoded by itself, and nothing ever holds the command back.
      child.stdout.on('data', (chunk: Buffer) => onStdout(chunk.toString()));
      child.stderr.on('data', (chunk: Buffer) => onStderr(chunk.toString()));
      let inputError: Error | undefined;
      child.stdin.on('error', error => (inputError = error));
      // Not before every background child has let go of the outputs.
      const closed = once(child, 'close') as Promise<[number | null]>;
      return {
        wait: async () => ({ exitCode: (await closed)[0] ?? 137 }),
        // Only the first process.
        kill: () => void child.kill('SIGKILL'),
        write(input) {
          if (inputError) throw inputError;
          const text = Buffer.from(input).toString();
          if (machine.echoesStdin) onStdout(text);
          child.stdin.write(text);
        },
      };
    },
    // It creates no directories.
    writeFile: ({ path, content }) => writeFile(path, content),
  };
}
