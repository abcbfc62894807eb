import {
  bridgeFrameSchema,
  HEARTBEAT_INTERVAL_MS,
  type BridgeFrame,
} from '../../opencode-stdio-bridge-protocol.ts';
import { messageOf } from '../../protocol/failure.ts';
import { settlesWithin, type Cancel, type Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';
import { FrameReader } from '../../wire/frame-reader.ts';
import { FrameWriter } from '../../wire/frame-writer.ts';
import { StderrTail } from '../../wire/stderr-tail.ts';
import { RelayWatchdog, type Fault } from './relay-watchdog.ts';
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox, SandboxProcess } from './sandbox.ts';
import { fileUplink, stdinUplink, type Uplink } from './uplinks.ts';

const STDIN_ATTEMPTS = 2;
/** Only the next heartbeat confirms a write, so even a healthy link needs a few ticks. */
const MIN_WRITE_TIMEOUT_TICKS = 3;
const STDERR_TIMEOUT_MS = 500;
const CLEANUP_MS = 3000;

/**
 * Whether to ask the sandbox for stdin. `try` falls back to files. `insist` is for a sandbox whose stdin
 * has worked before, and does not, since files would put keys on its disk.
 */
export type StdinRequest = 'insist' | 'try' | 'skip';

export interface RelayProcessOptions {
  sandbox: Sandbox;
  clock: Clock;
  bridge: BridgeLocation;
  stdin: StdinRequest;
  reconnectTimeoutMs: number;
  helloTimeoutMs: number;
  onFrame: (frame: BridgeFrame) => void;
  report: Report;
}

/** Why a relay is over. */
export interface Ending {
  kind: 'spawn' | 'ended' | Fault;
  /** Whether a frame was on its way to the host. */
  cutFrame: boolean;
  reason: string;
  cause?: unknown;
}

/** One spawned relay. It can be written to from its `hello` on, and ends at its first fault. */
export class RelayProcess {
  readonly #options: RelayProcessOptions;
  readonly #ending = defer<Ending>();
  readonly #spawned: Promise<SandboxProcess>;
  readonly #readers: ReadableStreamDefaultReader<Uint8Array>[] = [];
  readonly #stopWatchdog: Cancel;
  #writing: { uplink: Uplink; writer: FrameWriter } | undefined;
  #closing: Promise<void> | undefined;
  readonly #watchdog = new RelayWatchdog();
  #frames: FrameReader<BridgeFrame> | undefined;
  readonly #stderr = new StderrTail();

  constructor(options: RelayProcessOptions) {
    this.#options = options;
    this.#stopWatchdog = options.clock.every(HEARTBEAT_INTERVAL_MS, () => this.#tick());
    this.#spawned = this.#spawn();
    this.#read().catch((cause: unknown) =>
      this.#end(this.#frames ? 'ended' : 'spawn', messageOf(cause), cause),
    );
  }

  get ended(): Promise<Ending> {
    return this.#ending.promise;
  }

  get uplink(): Uplink['kind'] | undefined {
    return this.#writing?.uplink.kind;
  }

  get linesSent(): number {
    return this.#writing?.writer.lines ?? 0;
  }

  /** Does nothing before `hello`, when the client sends everything that is pending anyway. */
  send(json: string, options?: { paced: boolean }): void {
    this.#writing?.writer.send(json, options);
  }

  /** Sends a frame ahead of any long one, and ends the relay if it does not arrive soon. */
  sendUrgently(json: string): void {
    this.#writing?.writer.send(json, { urgent: true });
    if (this.#writing) this.#watchdog.noteUrgent();
  }

  /**
   * Ends the relay, and resolves when nothing of this relay keeps the event loop alive. A relay that
   * `endsByItself` is not killed, which on a hosted sandbox would be one more round trip.
   */
  close({ endsByItself = false } = {}): Promise<void> {
    this.#ending.resolve({ kind: 'ended', cutFrame: false, reason: 'the host closed it' });
    return (this.#closing ??= this.#cleanUp(endsByItself));
  }

  #end(kind: Ending['kind'], reason: string, cause?: unknown): void {
    const cutFrame = this.#frames?.isInFrame ?? false;
    this.#ending.resolve({ kind, cutFrame, reason: this.#stderr.explain(reason), cause });
    void this.close();
  }

  async #spawn(): Promise<SandboxProcess> {
    const { sandbox, bridge, stdin, report } = this.#options;
    const { command } = bridge;
    const withStdin = { command, stdin: true };
    if (stdin === 'insist') return sandbox.spawn(withStdin);
    // One rejection may be a passing fault. A sandbox that has no stdin rejects every attempt.
    for (let attempt = 0; stdin === 'try' && attempt < STDIN_ATTEMPTS; attempt++) {
      try {
        return await sandbox.spawn(withStdin);
      } catch (error) {
        if (this.#closing) throw error;
        report('debug', 'link', `The sandbox refused stdin: ${messageOf(error)}`);
      }
    }
    return sandbox.spawn({ command });
  }

  async #read(): Promise<void> {
    const relay = await this.#spawned;
    if (this.#closing) return;
    const frames = (this.#frames = new FrameReader({
      to: 'host',
      schema: bridgeFrameSchema,
      onFrame: frame => this.#receive(frame, relay),
      onNoise: length =>
        this.#options.report('debug', 'link', `Skipped a line of ${length} characters.`),
      onBroken: reason => this.#end('ended', reason),
    }));
    const decoder = new TextDecoder();
    const stderr = Promise.allSettled([
      this.#pump(relay.stderr, chunk => this.#stderr.add(decoder.decode(chunk, { stream: true }))),
    ]);
    await this.#pump(relay.stdout, chunk => {
      const before = frames.lines;
      frames.push(chunk);
      this.#watchdog.noteBytes({ hadLine: frames.lines > before });
    });
    // A relay that never said hello has its reason on stderr.
    if (!this.#writing) await settlesWithin(stderr, STDERR_TIMEOUT_MS, this.#options.clock);
    this.#end('ended', "the relay's output ended");
  }

  async #pump(
    stream: ReadableStream<Uint8Array>,
    onChunk: (chunk: Uint8Array) => void,
  ): Promise<void> {
    const reader = stream.getReader();
    this.#readers.push(reader);
    for (let next; !(next = await reader.read()).done;) onChunk(next.value);
  }

  #receive(frame: BridgeFrame, relay: SandboxProcess): void {
    if (this.#closing) return;
    const { sandbox, bridge, clock, onFrame } = this.#options;
    if (frame.type === 'hello') {
      const uplink = relay.stdin
        ? stdinUplink(relay.stdin)
        : fileUplink(sandbox, `${bridge.stateDir}/inbox/${frame.inbox}`);
      const onError = (cause: unknown): void =>
        this.#end('uplink', `a write failed: ${messageOf(cause)}`, cause);
      this.#writing = {
        uplink,
        writer: new FrameWriter({
          to: 'bridge',
          sink: uplink,
          onError,
          clock,
        }),
      };
    }
    if (frame.type === 'heartbeat') this.#watchdog.noteHeartbeat(frame);
    onFrame(frame);
  }

  #tick(): void {
    const { helloTimeoutMs, reconnectTimeoutMs } = this.#options;
    const { uplink, writer } = this.#writing ?? {};
    const allowed = Math.max(MIN_WRITE_TIMEOUT_TICKS, reconnectTimeoutMs / HEARTBEAT_INTERVAL_MS);
    const fault =
      uplink && writer
        ? this.#watchdog.tick(writer, Math.min(uplink.timeoutTicks, allowed))
        : this.#watchdog.tickBeforeHello(helloTimeoutMs);
    if (fault === 'silence') this.#end(fault, 'the relay went silent');
    if (fault === 'uplink') this.#end(fault, `what was written to ${uplink?.kind} did not arrive`);
  }

  async #cleanUp(endsByItself: boolean): Promise<void> {
    this.#stopWatchdog();
    this.#writing?.writer.close();
    const kill = async (): Promise<void> => {
      const relay = await this.#spawned;
      await relay.kill();
      await relay.wait();
    };
    // The relay may be gone already, or the whole sandbox, and then each of these can fail.
    const steps = Promise.allSettled([
      endsByItself ? undefined : kill(),
      this.#writing?.writer.drained(),
      ...this.#readers.map(reader => reader.cancel()),
    ]);
    if (!(await settlesWithin(steps, CLEANUP_MS, this.#options.clock))) {
      this.#options.report('warn', 'link', 'The sandbox did not confirm the end of a relay.');
    }
  }
}
