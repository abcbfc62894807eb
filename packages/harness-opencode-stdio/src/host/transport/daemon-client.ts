import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  PROTOCOL_VERSION,
  type BridgeFrame,
  type Command,
  type FrameOf,
  type HostFrame,
} from '../../opencode-stdio-bridge-protocol.ts';
import {
  fromFailure,
  OpenCodeStdioConnectionError,
  OpenCodeStdioStartupError,
} from '../../opencode-stdio-errors.ts';
import type { Launch } from '../../protocol/turn-setup.ts';
import { defer, settlesWithin, type Deferred } from '../../wire/deferred.ts';
import { RelayProcess, SILENCE, type Ending } from './relay-process.ts';
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox } from './sandbox.ts';
import { serialize } from './serialize.ts';

/** The wait before each reconnect in a row that brought no progress. Then the client gives up. */
const BACKOFF_MS = [0, 50, 100, 250, 500, 1000, 2000, 4000];
/** A bridge that has never answered is more likely broken than unlucky. */
const FIRST_CONTACT_ATTEMPTS = 3;
const RECONNECT_HELLO_MS = 15_000;
const EXIT_MS = 3000;

type WithoutId<Frame> = Frame extends unknown ? Omit<Frame, 'id'> : never;
export type Request = WithoutId<Command>;

/** Whoever reads the current turn. */
export interface Follower {
  /** The frame that asks for the events it does not have yet. */
  subscribe(): FrameOf<'follow'>;
  receive(frame: FrameOf<'following' | 'event'>): void;
  fail(error: unknown): void;
}

export interface DaemonClientOptions {
  sandbox: Sandbox;
  bridge: BridgeLocation;
  launch: Launch;
  conversation: string;
  isNew: boolean;
  workDir: string;
  report: Report;
  onModelFrame: (frame: FrameOf<'model-request' | 'model-cancel'>) => void;
}

/**
 * The host's line to the daemon. It connects when there is something to send or to follow, and
 * reconnects as often as it takes, so its users see no fault short of a final one.
 */
export class DaemonClient {
  readonly #options: DaemonClientOptions;
  readonly #host = randomUUID();
  readonly #pending = new Map<string, Deferred<void> & { json: string }>();
  readonly #closing = new Set<Promise<void>>();
  #connection: RelayProcess | undefined;
  #running = false;
  #follower: Follower | undefined;
  #contact: 'none' | 'greeted' | 'welcomed' = 'none';
  #askForStdin = true;
  #replaceDaemon = false;
  #failures = 0;

  constructor(options: DaemonClientOptions) {
    this.#options = options;
  }

  /** Whether a relay is running or starting. */
  get isConnected(): boolean {
    return this.#connection !== undefined;
  }

  /** Resolves when the daemon has applied the command. Throws at once if it is over a limit. */
  request(command: Request, what = `A "${command.type}" frame`): Promise<void> {
    const id = randomUUID();
    const entry = { ...defer(), json: serialize({ ...command, id }, what) };
    this.#pending.set(id, entry);
    this.#connection?.send(entry.json, { urgent: command.type === 'abort' });
    this.#ensureRunning();
    return entry.promise;
  }

  follow(follower: Follower): void {
    this.#follower = follower;
    if (this.#connection?.uplink) this.#send(follower.subscribe());
    this.#ensureRunning();
  }

  unfollow(follower: Follower): void {
    if (this.#follower === follower) this.#follower = undefined;
  }

  /** Delivers what is pending and disconnects. A later request connects again. */
  async park(): Promise<void> {
    while (this.#pending.size > 0) {
      await Promise.allSettled([...this.#pending.values()].map(({ promise }) => promise));
    }
    await this.#disconnect();
  }

  /** Has the daemon end every process of the session, and waits until it is gone itself. */
  async shutDown(type: 'stop' | 'destroy'): Promise<void> {
    try {
      await this.request({ type });
      if (this.#connection) await settlesWithin(this.#connection.ended, EXIT_MS);
    } finally {
      await this.abandon(new OpenCodeStdioConnectionError({ message: 'The session has ended.' }));
    }
  }

  /** Fails everything that is pending and disconnects. */
  async abandon(error: unknown): Promise<void> {
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
    this.#follower?.fail(error);
    this.#follower = undefined;
    this.#failures = 0;
    await this.#disconnect();
  }

  get #isNeeded(): boolean {
    return this.#pending.size > 0 || this.#follower !== undefined;
  }

  async #disconnect(): Promise<void> {
    if (this.#connection) this.#retire(this.#connection);
    await Promise.all(this.#closing);
  }

  #retire(connection: RelayProcess): void {
    this.#connection = undefined;
    const closing = connection.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #ensureRunning(): void {
    if (this.#running) return;
    this.#running = true;
    void this.#run();
  }

  async #run(): Promise<void> {
    while (this.#isNeeded) {
      const connection = (this.#connection = this.#connect());
      const ending = await connection.ended;
      // Otherwise it was closed on purpose.
      if (this.#connection === connection) await this.#recover(connection, ending);
    }
    this.#running = false;
  }

  #connect(): RelayProcess {
    const { sandbox, bridge, launch, report } = this.#options;
    const command = this.#replaceDaemon ? `${bridge.command} --replace` : bridge.command;
    return new RelayProcess({
      sandbox,
      bridge: { ...bridge, command },
      askForStdin: this.#askForStdin,
      // Half, so that a first stream that is silent leaves time for another.
      helloTimeoutMs:
        this.#contact === 'none'
          ? Math.max(launch.startupTimeoutMs / 2, RECONNECT_HELLO_MS)
          : RECONNECT_HELLO_MS,
      onFrame: frame => this.#receive(frame),
      report,
    });
  }

  async #recover(connection: RelayProcess, { reason, cause }: Ending): Promise<void> {
    this.#retire(connection);
    if (!this.#isNeeded) return;
    // A sandbox may hand out a stdin that leads nowhere.
    if (this.#contact === 'greeted' && connection.uplink === 'stdin') this.#askForStdin = false;

    // A sandbox that is only slow has until `startupTimeoutMs`.
    const failedToStart = this.#contact === 'none' && reason !== SILENCE;
    const delay = BACKOFF_MS[this.#failures++];
    if (failedToStart && this.#failures >= FIRST_CONTACT_ATTEMPTS) {
      const message = `The bridge did not start in the sandbox: ${reason}`;
      return this.abandon(new OpenCodeStdioStartupError({ message, cause }));
    }
    if (delay === undefined) {
      const message = `The sandbox stayed out of reach through ${BACKOFF_MS.length} reconnects. Check that it is still running. Last fault: ${reason}`;
      return this.abandon(new OpenCodeStdioConnectionError({ message, cause }));
    }
    this.#options.report('warn', 'reconnect', `Reconnecting to the bridge, because ${reason}`);
    if (delay > 0) await sleep(delay);
  }

  #send(frame: HostFrame): void {
    this.#connection?.send(JSON.stringify(frame));
  }

  #receive(frame: BridgeFrame): void {
    switch (frame.type) {
      case 'hello':
        return this.#greet(frame.protocol);
      case 'welcome':
        this.#contact = 'welcomed';
        if (this.#connection?.uplink === 'files') this.#askForStdin = false;
        return this.#options.report(
          'debug',
          'link',
          `Attached, writing to ${this.#connection?.uplink}.`,
        );
      case 'refused':
        return void this.abandon(fromFailure(frame.failure));
      case 'heartbeat':
        // With nothing on its way in either direction, this is all the progress there can be.
        if (this.#pending.size === 0 && frame.received > 0) this.#failures = 0;
        return;
      case 'probe':
        return this.#send({ type: 'alive' });
      case 'diagnostic':
        return this.#options.report(frame.level, frame.subsystem, frame.message);
      case 'following':
        return this.#follower?.receive(frame);
      case 'event':
        this.#failures = 0;
        return this.#follower?.receive(frame);
      case 'ack':
        return this.#settle(frame);
      case 'model-request':
      case 'model-cancel':
        return this.#options.onModelFrame(frame);
    }
  }

  #settle({ id, failure }: FrameOf<'ack'>): void {
    const entry = this.#pending.get(id);
    this.#pending.delete(id);
    this.#failures = 0;
    if (failure) entry?.reject(fromFailure(failure));
    else entry?.resolve();
  }

  #greet(protocol: number): void {
    const { conversation, isNew, launch, report } = this.#options;
    if (protocol < PROTOCOL_VERSION && !this.#replaceDaemon) {
      report('warn', 'link', `Replacing a daemon that speaks the older protocol ${protocol}.`);
      this.#replaceDaemon = true;
      return void this.#disconnect();
    }
    this.#replaceDaemon = false;
    if (protocol !== PROTOCOL_VERSION) {
      const message = `The session's daemon speaks protocol ${protocol} and this adapter speaks ${PROTOCOL_VERSION}. Use the adapter version that started it, or a later one.`;
      return void this.abandon(fromFailure({ kind: 'state', message }));
    }

    const takeOver = this.#contact !== 'welcomed';
    if (takeOver) this.#contact = 'greeted';
    this.#send({
      type: 'attach',
      host: this.#host,
      takeOver,
      conversation,
      isNew: isNew && takeOver,
      workDir: this.#options.workDir,
      launch,
    });
    for (const { json } of this.#pending.values()) this.#connection?.send(json);
    if (this.#follower) this.#send(this.#follower.subscribe());
  }
}
