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
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox, SandboxProcess } from './sandbox.ts';
import { fileUplink, stdinUplink, type Uplink } from './uplinks.ts';

/** Counted in ticks, not time, so that a host that was frozen does not blame the stream. */
const SILENT_TICKS = 6;
const LAST_WORDS_MS = 500;
const CLEANUP_MS = 3000;

export interface RelayProcessOptions {
  sandbox: Sandbox;
  clock: Clock;
  bridge: BridgeLocation;
  askForStdin: boolean;
  helloTimeoutMs: number;
  onFrame: (frame: BridgeFrame) => void;
  report: Report;
}

export const SILENCE = 'the relay went silent';

/** Why a connection is over. */
export interface Ending {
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
  #silentTicks = 0;
  #stall = { received: 0, heartbeats: 0 };
  readonly #stderr = new StderrTail();

  constructor(options: RelayProcessOptions) {
    this.#options = options;
    this.#stopWatchdog = options.clock.every(HEARTBEAT_INTERVAL_MS, () => this.#tick());
    this.#spawned = this.#spawn();
    this.#read().catch((cause: unknown) => this.#end(messageOf(cause), cause));
  }

  get ended(): Promise<Ending> {
    return this.#ending.promise;
  }

  get uplink(): Uplink['kind'] | undefined {
    return this.#writing?.uplink.kind;
  }

  /** Does nothing before `hello`, when the client sends everything that is pending anyway. */
  send(json: string, options?: { urgent: boolean }): void {
    this.#writing?.writer.send(json, options);
  }

  /** Ends the relay, and resolves when nothing of this connection keeps the event loop alive. */
  close(): Promise<void> {
    this.#ending.resolve({ reason: 'the host closed it' });
    return (this.#closing ??= this.#cleanUp());
  }

  #end(reason: string, cause?: unknown): void {
    this.#ending.resolve({ reason: this.#stderr.explain(reason), cause });
    void this.close();
  }

  async #spawn(): Promise<SandboxProcess> {
    const { sandbox, bridge, askForStdin, report } = this.#options;
    const { command } = bridge;
    if (!askForStdin) return sandbox.spawn({ command });
    try {
      const withStdin = { command, stdin: true };
      return await sandbox.spawn(withStdin);
    } catch (error) {
      report('debug', 'link', `The sandbox refused stdin: ${messageOf(error)}`);
      return sandbox.spawn({ command });
    }
  }

  async #read(): Promise<void> {
    const relay = await this.#spawned;
    if (this.#closing) return;
    const frames = new FrameReader({
      to: 'host',
      schema: bridgeFrameSchema,
      onFrame: frame => this.#receive(frame, relay),
      onNoise: length =>
        this.#options.report('debug', 'link', `Skipped a line of ${length} characters.`),
      onBroken: reason => this.#end(reason),
    });
    const decoder = new TextDecoder();
    const stderr = Promise.allSettled([
      this.#pump(relay.stderr, chunk => this.#stderr.add(decoder.decode(chunk, { stream: true }))),
    ]);
    await this.#pump(relay.stdout, chunk => {
      const before = frames.lines;
      frames.push(chunk);
      if (frames.lines > before) this.#silentTicks = 0;
    });
    // A relay that never said hello has its reason on stderr.
    if (!this.#writing) await settlesWithin(stderr, LAST_WORDS_MS, this.#options.clock);
    this.#end("the relay's output ended");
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
        this.#end(`a write failed: ${messageOf(cause)}`, cause);
      this.#writing = {
        uplink,
        writer: new FrameWriter({ to: 'bridge', sink: uplink, onError, clock }),
      };
    }
    if (frame.type === 'heartbeat') this.#checkUplink(frame.received);
    onFrame(frame);
  }

  #checkUplink(received: number): void {
    if (!this.#writing) return;
    const isStuck = received < this.#writing.writer.lines && received === this.#stall.received;
    this.#stall = { received, heartbeats: isStuck ? this.#stall.heartbeats + 1 : 0 };
    if (this.#stall.heartbeats >= this.#writing.uplink.patience) {
      this.#end(`what was written to ${this.#writing.uplink.kind} did not arrive`);
    }
  }

  #tick(): void {
    const limit = this.#writing
      ? SILENT_TICKS
      : this.#options.helloTimeoutMs / HEARTBEAT_INTERVAL_MS;
    if (++this.#silentTicks > limit) this.#end(SILENCE);
  }

  async #cleanUp(): Promise<void> {
    this.#stopWatchdog();
    this.#writing?.writer.close();
    const kill = async (): Promise<void> => {
      const relay = await this.#spawned;
      await relay.kill();
      await relay.wait();
    };
    // The relay may be gone already, or the whole sandbox, and then each of these can fail.
    const steps = Promise.allSettled([
      kill(),
      this.#writing?.writer.drained(),
      ...this.#readers.map(reader => reader.cancel()),
    ]);
    if (!(await settlesWithin(steps, CLEANUP_MS, this.#options.clock))) {
      this.#options.report('warn', 'link', 'The sandbox did not confirm the end of a relay.');
    }
  }
}
