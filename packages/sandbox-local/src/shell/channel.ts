import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import { toSandboxError } from '../sandbox-error.ts';

/** How a channel ended: with the exit code of a shell that a signal killed, or with a failure to reach it. */
export type ChannelEnd = { exitCode: number } | { failure: string; cause?: unknown };

/** The standard streams of a fresh `sh` that is waiting for a script. */
export type Channel = {
  /** Sends the script. `hasInput` says whether anything will be written to `stdin` after it. */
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

/**
 * Gives `script` pipes of its own for its standard streams, so that it can open `/dev/stderr` and the
 * like. Node's streams are sockets, and those of Docker may belong to root. Neither can be reopened.
 */
function behindPipes(script: string, hasInput: boolean): string {
  // The first process prints its pid, so that it can be ended while the host still holds stdin open.
  const feed = hasInput ? 'exec cat' : 'read -r _ && echo';
  return `{ /bin/sh -c 'echo $$; ${feed}' 2>/dev/null 5>&- | {
read -r feeder_pid
${script}${hasInput ? 'kill $feeder_pid' : ''}
} 2>&1 >&5 5>&- | cat >&2 5>&-; } 5>&1 | cat; exit
`;
}

export function scriptOnStdin(stdin: Writable): Pick<Channel, 'launch' | 'release' | 'stdin'> {
  return {
    stdin,
    launch: (script, { hasInput }) => void stdin.write(behindPipes(script, hasInput)),
    release: () => void stdin.write('\n'),
  };
}

export function describeExit(program: string, status: number | NodeJS.Signals): ChannelEnd {
  return typeof status === 'number'
    ? { failure: `"${program}" exited with code ${status}` }
    : { exitCode: 128 + constants.signals[status] };
}

/** With no file descriptors left, Node returns a child without streams, and emits the reason later. */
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
    // The shell is detached, so that Ctrl-C in the host's terminal reaches only the host, which decides what ends.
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
