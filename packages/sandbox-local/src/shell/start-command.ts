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
  const channel = await openChannel().catch(rethrow);
  const input = toWritableStream(channel.stdin);
  const stdout = new MarkedOutput(channel.stdout, marker);
  const stderr = new MarkedOutput(channel.stderr, marker);
  const ended = superviseChannel(channel, [stdout, stderr]);
  const disconnect = (): void => channel.close();

  abortSignal?.addEventListener('abort', disconnect);
  if (abortSignal?.aborted) disconnect();
  channel.launch(script, { hasInput: stdin === true });
  const pid = await stdout.started;
  abortSignal?.removeEventListener('abort', disconnect);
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

async function superviseChannel(channel: Channel, outputs: MarkedOutput[]): Promise<ChannelEnd> {
  const finished = outputs.map(output => output.finished);
  // One output may be stuck behind a reader that has stopped, so the first sign of the end counts.
  await Promise.race([...finished, channel.ended]);
  for (const output of outputs) output.drain();

  const allFinished = Promise.all(finished);
  await Promise.race([allFinished, channel.ended]);
  const grace = setTimeout(() => setImmediate(() => channel.close()), OUTPUT_GRACE_MS);
  const end = await resolveEnd(channel, await allFinished);
  clearTimeout(grace);
  channel.close();
  return end;
}

async function resolveEnd(channel: Channel, reports: (number | undefined)[]): Promise<ChannelEnd> {
  const exitCode = reports.find(report => report !== undefined);
  if (exitCode === undefined) return channel.ended;
  if (!reports.includes(undefined)) return { exitCode };
  // The command shut one output down, or the connection broke with some output still on its way.
  const end = await channel.ended;
  return 'status' in end && end.status === exitCode ? { exitCode } : end;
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
