import { randomUUID } from 'node:crypto';
import { PassThrough, Writable } from 'node:stream';
import { callbackify } from 'node:util';
import type { Channel, ChannelEnd } from '../shell/channel.ts';
import type { SandboxService, ServiceProcess } from './service.ts';
import { createLabels, TunnelReader, wrapScript } from './text-tunnel.ts';

/** A shell reads its input a byte at a time, so a larger write travels as a file. */
const INLINE_BYTES = 48 * 1024;
/** A terminal takes lines of up to 4,095 characters. */
const LINE_PIECES = /.{1,4000}/g;
/** How long a command may take to end by itself, which saves the call that kills it. */
const KILL_AFTER_MS = 2000;

/** One command on a hosted service, as the channel that the other sandboxes also use. */
export function openServiceChannel(
  service: SandboxService,
  { workingDirectory, env }: { workingDirectory?: string; env: Record<string, string> },
): Channel {
  const labels = createLabels();
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  let end!: (how: ChannelEnd) => void;
  const ended = new Promise<ChannelEnd>(resolve => (end = resolve));
  let child: ServiceProcess | undefined;
  let started: Promise<void> = Promise.resolve();
  let hasExited = false;
  let isClosed = false;
  let takesInput = false;

  const readerFor = (output: PassThrough): TunnelReader =>
    new TunnelReader(labels, {
      onBytes: bytes => {
        if (output.writable) output.write(bytes);
      },
      onDamage: () => fail('the service damaged its output'),
    });
  const [outReader, errReader] = [readerFor(stdout), readerFor(stderr)];

  function fail(failure: string, cause?: unknown): void {
    end({ failure, cause });
    for (const output of [stdout, stderr]) output.end();
  }

  async function send(lines: string[]): Promise<void> {
    await started;
    if (takesInput)
      await child?.write?.(Buffer.from(lines.map(line => `${labels.input} ${line}\n`).join('')));
  }

  async function sendBytes(bytes: Buffer): Promise<void> {
    if (bytes.length <= INLINE_BYTES)
      return send(
        (bytes.toString('base64').match(LINE_PIECES) ?? []).map(piece => `data ${piece}`),
      );
    const path = `/tmp/stdin-${randomUUID()}`;
    await service.writeFile({ path, content: bytes });
    await send([`file ${path}`]);
  }

  async function start(command: string): Promise<void> {
    child = await service.exec({
      command,
      workingDirectory,
      env,
      onStdout: chunk => outReader.push(chunk),
      onStderr: chunk => errReader.push(chunk),
    });
  }

  async function watch(): Promise<void> {
    await started;
    const result = await child?.wait();
    hasExited = true;
    // The outputs stay open, since a service may report the end before their last lines.
    end({
      failure:
        `the service ended it with code ${result?.exitCode} ${errReader.noise || outReader.noise}`.trim(),
    });
  }

  async function killLeftovers(): Promise<void> {
    if (!hasExited) await child?.kill();
  }

  const stdin = new Writable({
    write: (bytes: Buffer, _encoding, done) => callbackify(sendBytes)(bytes, done),
    final: done => callbackify(send)(['end'], done),
  });

  return {
    stdin,
    stdout,
    stderr,
    ended,
    launch(script, { hasInput }) {
      takesInput = hasInput;
      started = start(wrapScript(script, labels, hasInput));
      watch().catch((cause: unknown) =>
        fail(
          `the service failed (${String(cause)})${workingDirectory ? ` in ${workingDirectory}` : ''}`,
          cause,
        ),
      );
    },
    // The tunnel gives that line itself, since there may be no stdin.
    release: () => undefined,
    close() {
      if (isClosed) return;
      isClosed = true;
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
      end({ failure: 'it was disconnected' });
      setTimeout(() => {
        killLeftovers().catch((error: unknown) =>
          process.emitWarning(`The service could not end a command: ${String(error)}`),
        );
      }, KILL_AFTER_MS).unref();
    },
  };
}
