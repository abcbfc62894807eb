import { PassThrough, Writable } from 'node:stream';
import { callbackify } from 'node:util';
import type { Channel, ChannelEnd } from '../shell/channel.ts';
import { exportVariable } from '../shell/launch-script.ts';
import type { SandboxService, ServiceProcess } from './service.ts';
import { createLabels, encodeInput, endOfInput, TunnelReader, wrapScript } from './text-tunnel.ts';

/** Most commands end by themselves within this time of their channel closing, and need no call to kill them. */
const KILL_AFTER_MS = 2000;

/** Presents one command on a hosted service as a channel, so that the code for all sandboxes can run it. */
export function openServiceChannel(
  service: Pick<SandboxService, 'exec' | 'sendsEnvOnStdin'>,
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
  const asksForVariables = service.sendsEnvOnStdin === true && Object.keys(env).length > 0;

  const readerFor = (output: PassThrough): TunnelReader =>
    new TunnelReader(labels, {
      onBytes: bytes => {
        if (output.writable) output.write(bytes);
      },
      onVariablesRequest: () =>
        void sendVariables().catch((cause: unknown) =>
          fail(`its variables could not be sent (${String(cause)})`, cause),
        ),
      onDamage: () => fail('the service damaged its output'),
    });
  const [outReader, errReader] = [readerFor(stdout), readerFor(stderr)];

  function fail(failure: string, cause?: unknown): void {
    end({ failure, cause });
    for (const output of [stdout, stderr]) output.end();
  }

  async function send(texts: Iterable<string>): Promise<void> {
    await started;
    if (child?.write === undefined && asksForVariables)
      throw new Error('`sendsEnvOnStdin` needs an `exec` that gives `write`');
    for (const text of texts) await child?.write?.(Buffer.from(text));
  }

  function sendVariables(): Promise<void> {
    const exports = Buffer.from(Object.entries(env).map(exportVariable).join('\n'));
    return send([[...encodeInput(labels, exports), endOfInput(labels)].join('')]);
  }

  async function start(command: string): Promise<void> {
    child = await service.exec({
      command,
      workingDirectory,
      env: asksForVariables ? {} : env,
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

  async function killIfRunning(): Promise<void> {
    if (!hasExited) await child?.kill();
  }

  const stdin = new Writable({
    write: (bytes: Buffer, _encoding, done) => callbackify(send)(encodeInput(labels, bytes), done),
    final: done => callbackify(send)(takesInput ? [endOfInput(labels)] : [], done),
  });

  return {
    stdin,
    stdout,
    stderr,
    ended,
    launch(script, { hasInput }) {
      takesInput = hasInput;
      started = start(wrapScript(script, { labels, hasInput, asksForVariables }));
      watch().catch((cause: unknown) =>
        fail(
          `the service failed (${String(cause)})${workingDirectory ? ` in ${workingDirectory}` : ''}`,
          cause,
        ),
      );
    },
    // The tunnel itself gives the launch script the line that it waits for, since there may be no stdin.
    release: () => undefined,
    close() {
      if (isClosed) return;
      isClosed = true;
      for (const stream of [stdin, stdout, stderr]) stream.destroy();
      end({ failure: 'it was disconnected' });
      setTimeout(() => {
        killIfRunning().catch((error: unknown) =>
          process.emitWarning(`The service could not end a command: ${String(error)}`),
        );
      }, KILL_AFTER_MS).unref();
    },
  };
}
