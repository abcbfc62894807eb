// A hosted sandbox's two calls, acted out on this machine with every habit that such services have.
import { execFileSync, spawn } from 'node:child_process';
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
  /** Kills only the first process, as E2B does. */
  kill: () => void;
  /** Kills the process group and every descendant, also those in other sessions, as Daytona does. */
  killTree: () => void;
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
      // Each chunk is decoded by itself, which breaks characters that span two. There is no backpressure.
      child.stdout.on('data', (chunk: Buffer) => onStdout(chunk.toString()));
      child.stderr.on('data', (chunk: Buffer) => onStderr(chunk.toString()));
      let inputError: Error | undefined;
      child.stdin.on('error', error => (inputError = error));
      // The command counts as running until every background child has closed the outputs.
      const closed = once(child, 'close') as Promise<[number | null]>;
      return {
        wait: async () => ({ exitCode: (await closed)[0] ?? 137 }),
        kill: () => void child.kill('SIGKILL'),
        killTree: () => killTree(Number(child.pid)),
        write(input) {
          if (inputError) throw inputError;
          const text = Buffer.from(input).toString();
          if (machine.echoesStdin) onStdout(text);
          child.stdin.write(text);
        },
      };
    },
    // Unlike a session's `writeFile`, this creates no parent directories.
    writeFile: ({ path, content }) => writeFile(path, content),
  };
}

function killTree(leader: number): void {
  const table = execFileSync('ps', ['-ax', '-o', 'pid=,ppid=,pgid='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map(row => row.trim().split(/\s+/).map(Number));
  const tree = new Set(rows.filter(([, , group]) => group === leader).map(([pid]) => pid));
  // A set also visits what is added while it is iterated, so this reaches every generation.
  for (const member of tree) for (const [pid, parent] of rows) if (parent === member) tree.add(pid);
  for (const pid of tree) {
    try {
      process.kill(Number(pid), 'SIGKILL');
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
    }
  }
}
