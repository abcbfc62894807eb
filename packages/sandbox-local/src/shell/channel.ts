import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { toSandboxError } from '../sandbox-error.ts';

/** How a channel ended: the shell was killed or, unless it reported an exit, the way to it failed. */
export type ChannelEnd =
  | { exitCode: number }
  | { failure: string; status?: number; cause?: unknown };

/** The standard streams of a fresh `sh` that is waiting for a script. */
export type Channel = {
  launch(script: string, options: { hasInput: boolean }): void;
  /** Gives the script the line that it waits for, once the command's pid has arrived. */
  release(): void;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  readonly ended: Promise<ChannelEnd>;
  close(): void;
};

export type OpenChannel = () => Promise<Channel>;

export function scriptOnStdin(stdin: Writable): Pick<Channel, 'launch' | 'release' | 'stdin'> {
  return {
    stdin,
    launch: script => void stdin.write(script),
    release: () => void stdin.write('\n'),
  };
}

export function describeExit(program: string, status: number | NodeJS.Signals): ChannelEnd {
  return typeof status === 'number'
    ? { failure: `"${program}" exited with code ${status}`, status }
    : { exitCode: 128 + constants.signals[status] };
}

/** With no file descriptors left, Node gives a child without streams, and the reason later. */
export async function assertHasPipes(child: ChildProcess): Promise<void> {
  if (child.stdout) return;
  const [cause] = (await once(child, 'error')) as unknown[];
  throw toSandboxError(cause);
}

/** Channels that each start `argv`, which has to end up running `sh`. */
export function createProcessChannels({
  argv: [program, ...args],
  env,
}: {
  argv: readonly [string, ...string[]];
  env?: NodeJS.ProcessEnv;
}): OpenChannel {
  return async () => {
    // Detached, so that Ctrl-C in the host's terminal leaves the host in charge of the shutdown.
    const child = spawn(program, args, { env, detached: true });
    await assertHasPipes(child);
    const ended = new Promise<ChannelEnd>(resolve => {
      child.on('error', cause =>
        resolve({
          failure: `"${program}" could not be run (${cause.message}); check that it is installed and on PATH`,
          cause,
        }),
      );
      child.on('exit', (code, signal) => resolve(describeExit(program, signal ?? code ?? 0)));
    });
    return {
      ...scriptOnStdin(child.stdin),
      stdout: child.stdout,
      stderr: child.stderr,
      ended,
      close() {
        for (const stream of [child.stdin, child.stdout, child.stderr]) stream.destroy();
        // ssh would otherwise stay for as long as a background process holds the remote stdout.
        if (child.pid !== undefined) child.kill();
      },
    };
  };
}
