import { addAbortListener } from 'node:events';
import type { Writable } from 'node:stream';
import { LocalSandboxError, rethrow } from '../sandbox-error.ts';
import type { Channel, ChannelEnd, OpenChannel } from './channel.ts';
import { createLaunchScript, type Launch } from './launch-script.ts';
import { MarkedOutput } from './marked-output.ts';

/** How long the outputs may stay open after the shell has gone, since an orphan can hold them. */
const OUTPUT_GRACE_MS = 2000;

export type StartedCommand = {
  readonly pid: number;
  readonly stdin: WritableStream<Uint8Array>;
  readonly stdout: MarkedOutput;
  readonly stderr: MarkedOutput;
  readonly ended: Promise<ChannelEnd>;
  disconnect(): void;
};

/** Opens a channel and resolves once the command runs on it. The channel closes with the command. */
export async function startCommand(
  openChannel: OpenChannel,
  { abortSignal, stdin, ...launch }: Launch & { stdin?: boolean; abortSignal?: AbortSignal },
): Promise<StartedCommand> {
  abortSignal?.throwIfAborted();
  const { script, marker } = createLaunchScript(launch);
  const channel = await openUnlessAborted(openChannel, abortSignal);
  const input = toWritableStream(channel.stdin);
  const stdout = new MarkedOutput(channel.stdout, marker);
  const stderr = new MarkedOutput(channel.stderr, marker);
  const ended = superviseChannel(channel, [stdout, stderr]);
  const disconnect = (): void => channel.close();

  const abortListener = abortSignal && addAbortListener(abortSignal, disconnect);
  if (abortSignal?.aborted) disconnect();
  else channel.launch(script, { hasInput: stdin === true });
  const pid = await stdout.started;
  abortListener?.[Symbol.dispose]();
  abortSignal?.throwIfAborted();

  if (pid === undefined) {
    const [end] = await Promise.all([ended, stderr.finished]);
    const reasons = ['failure' in end ? end.failure : '', stderr.preamble.trim()];
    throw new LocalSandboxError({
      code: 'failure' in end ? 'unavailable' : 'operation-failed',
      message: `Could not start a command in the sandbox: ${reasons.filter(Boolean).join(': ') || 'its shell was killed'}`,
      cause: 'failure' in end ? end.cause : undefined,
    });
  }

  channel.release();
  if (stdin !== true) channel.stdin.end();
  return { pid, stdin: input, stdout, stderr, ended, disconnect };
}

/** A sandbox that is frozen takes the connection and never answers, so an abort must not wait for it. */
function openUnlessAborted(openChannel: OpenChannel, abortSignal?: AbortSignal): Promise<Channel> {
  return new Promise((resolve, reject) => {
    const listener =
      abortSignal && addAbortListener(abortSignal, () => reject(abortSignal.reason as Error));
    openChannel()
      .then(channel => (abortSignal?.aborted ? channel.close() : resolve(channel)), rethrow)
      .catch(reject)
      .finally(() => listener?.[Symbol.dispose]());
  });
}

async function superviseChannel(channel: Channel, outputs: MarkedOutput[]): Promise<ChannelEnd> {
  const finished = outputs.map(output => output.finished);
  // A caller that has stopped reading one output holds back its exit report. So at the first sign of
  // the end, both outputs are read to their ends regardless.
  await Promise.race([...finished, channel.ended]);
  for (const output of outputs) output.drain();

  const allFinished = Promise.all(finished);
  await Promise.race([allFinished, channel.ended]);
  const grace = setTimeout(() => setImmediate(() => channel.close()), OUTPUT_GRACE_MS);
  const [exitCode, exitCodeOnStderr] = await allFinished;
  // An output without its exit report may have lost its last bytes, so the command has no result.
  const end =
    exitCode === undefined || exitCodeOnStderr === undefined ? await channel.ended : { exitCode };
  clearTimeout(grace);
  channel.close();
  return end;
}

function toWritableStream(sink: Writable): WritableStream<Uint8Array> {
  return new WritableStream<Uint8Array>({
    start: controller => void sink.on('error', error => controller.error(error)),
    write: chunk =>
      new Promise((resolve, reject) => {
        sink.write(chunk, error => (error ? reject(error) : resolve()));
      }),
    close: () => void sink.end(),
    abort: () => void sink.end(),
  });
}
