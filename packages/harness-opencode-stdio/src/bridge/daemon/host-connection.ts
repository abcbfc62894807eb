import { randomUUID } from 'node:crypto';
import type { Duplex } from 'node:stream';
import {
  HEARTBEAT_INTERVAL_MS,
  hostFrameSchema,
  type BridgeFrame,
  type FrameOf,
  type HostFrame,
} from '../../opencode-stdio-bridge-protocol.ts';
import { messageOf } from '../../protocol/failure.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import type { Diagnostic } from '../../protocol/turn-event.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { FrameReader } from '../../wire/frame-reader.ts';
import { FrameWriter } from '../../wire/frame-writer.ts';
import { toFailure } from '../bridge-error.ts';
import type { ChangedVariables } from '../opencode/plugin-rpc.ts';
import type { AttachedHost } from '../session/attached-host.ts';
import { collectAfter } from './collect-garbage.ts';
import type { Inboxes } from './inbox.ts';

const BATCH_LENGTH = 256 * 1024;
const FLUSH_TIMEOUT_MS = 1000;
/** Some sandboxes run one spawn twice. A relay that brings no line for this many heartbeats is closed. */
const FIRST_LINE_HEARTBEATS = 60;
/** Diagnostics are the only frames that could pile up behind a host that has stopped reading. */
const MAX_BACKLOG_FOR_DIAGNOSTICS = 1000;

/** The daemon's end of one relay. Frames come from its stream, or from files if it has no stdin. */
export class HostConnection implements AttachedHost {
  readonly writer: FrameWriter;
  readonly changedVariables: ChangedVariables;
  /** Set when the connection is an observer's, and not a host's. */
  observes: FrameOf<'observe'> | undefined;
  readonly #closed = new AbortController();
  readonly #stream: Duplex;
  readonly #clock: Clock;
  #open = true;

  constructor(options: {
    stream: Duplex;
    changedVariables: ChangedVariables;
    clock: Clock;
    inboxes: Inboxes;
    onFrame: (frame: HostFrame) => void;
    onClose: () => void;
  }) {
    this.changedVariables = options.changedVariables;
    const stream = (this.#stream = options.stream);
    const clock = (this.#clock = options.clock);
    const giveUp = (error: unknown): void =>
      void this.close({
        type: 'diagnostic',
        level: 'warn',
        subsystem: 'link',
        message: `The daemon dropped the connection: ${messageOf(error)}`,
      });

    this.writer = new FrameWriter({
      to: 'host',
      clock,
      sink: {
        batchLength: BATCH_LENGTH,
        write: text =>
          new Promise((resolve, reject) =>
            stream.write(text, error => (error ? reject(error) : resolve())),
          ),
      },
      onError: () => stream.destroy(),
    });
    const reader = new FrameReader({
      to: 'bridge',
      schema: hostFrameSchema,
      onFrame: frame => this.#open && options.onFrame(frame),
      onCopied: collectAfter,
      onBroken: giveUp,
    });

    // The daemon chooses the inbox's name. If the host did, and the sandbox ran its spawn twice, the
    // relay that the host is not reading could take its files.
    const inbox = randomUUID();
    let closeInbox: (() => void) | undefined;
    let heartbeats = 0;
    const stopHeartbeats = clock.every(HEARTBEAT_INTERVAL_MS, () => {
      if (reader.lines === 0 && ++heartbeats > FIRST_LINE_HEARTBEATS) stream.destroy();
      if (this.writer.backlog === 0)
        this.send({ type: 'heartbeat', received: reader.lines, bytes: reader.bytes });
    });

    stream
      .on('data', (chunk: Buffer) => {
        // This relay has stdin, so its host writes no files.
        closeInbox?.();
        closeInbox = undefined;
        reader.push(chunk);
      })
      // A relay's death is routine: the host spawns another.
      .on('error', () => stream.destroy())
      .on('close', () => {
        this.#open = false;
        this.#closed.abort();
        this.writer.close();
        stopHeartbeats();
        closeInbox?.();
        options.onClose();
      });
    try {
      closeInbox = options.inboxes.open(inbox, {
        onBatch: batch => reader.push(batch),
        onError: giveUp,
      });
      this.send({ type: 'hello', protocol: PROTOCOL_VERSION, inbox });
    } catch (error) {
      void this.close({ type: 'refused', failure: toFailure(error) });
    }
  }

  get closed(): AbortSignal {
    return this.#closed.signal;
  }

  get isOpen(): boolean {
    return this.#open;
  }

  send(frame: BridgeFrame): void {
    const json = JSON.stringify(frame);
    this.writer.send(json);
    collectAfter(json.length);
  }

  /** Like `send`, but dropped when the host has stopped reading. */
  report(diagnostic: Diagnostic): void {
    if (this.writer.backlog < MAX_BACKLOG_FOR_DIAGNOSTICS) {
      this.send({ type: 'diagnostic', ...diagnostic });
    }
  }

  /** Waits a moment for queued frames to leave. A host that is not reading gets no longer. */
  async flush(): Promise<void> {
    await settlesWithin(this.writer.drained(), FLUSH_TIMEOUT_MS, this.#clock);
  }

  /** Waits for as long as the reader takes, or until the connection closes. */
  async closeWhenDrained(): Promise<void> {
    await this.writer.drained();
    await this.close();
  }

  async close(lastFrame?: BridgeFrame): Promise<void> {
    if (!this.#open) return;
    this.#open = false;
    if (lastFrame) this.send(lastFrame);
    await this.flush();
    this.#stream.destroy();
  }
}
