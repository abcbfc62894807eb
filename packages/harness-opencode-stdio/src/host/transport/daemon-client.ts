import { randomUUID } from 'node:crypto';
import type { Command, FrameOf, HostFrame } from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure, OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import type { Reply } from '../../protocol/history.ts';
import type { NotifyTarget } from '../../protocol/notify.ts';
import type { Launch } from '../../protocol/turn-setup.ts';
import { settlesWithin, type Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';
import { Outbox, type Request } from './outbox.ts';
import { RelayKeeper, type SessionFrame } from './relay-keeper.ts';
import type { RelayProcess } from './relay-process.ts';
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox } from './sandbox.ts';
import { SentResults } from './sent-results.ts';

const EXIT_MS = 3000;

/** One model response makes many of these commands. Where each write is a remote call, they are batched. */
const PACED: readonly Command['type'][] = ['model-head', 'model-chunk'];

/** Whoever reads the current turn. */
export interface Follower {
  /** Gives the frame that asks for the events which this reader does not have yet. */
  subscribe(): FrameOf<'follow'>;
  receive(frame: FrameOf<'following' | 'event' | 'progress'>): void;
  fail(error: unknown): void;
}

/** Whoever makes the model requests that OpenCode leaves to the host. */
export interface ModelServer {
  /** Whether a response is under way, which needs a relay. */
  readonly isServing: boolean;
  receive(frame: FrameOf<'model-request' | 'model-cancel'>): void;
  /** `open` are the requests that OpenCode still waits for. */
  onAttach(open: string[]): void;
  onDisconnect(): void;
  onGiveUp(): void;
  /** Called after each acknowledgement, since a model request may be held until a command is acknowledged. */
  serveWaiting(): void;
}

export interface DaemonClientOptions {
  sandbox: Sandbox;
  clock: Clock;
  bridge: BridgeLocation;
  launch: Launch;
  notify?: NotifyTarget;
  reconnectTimeoutMs: number;
  conversation: string;
  isNew: boolean;
  adopts: boolean | undefined;
  workDir: string;
  lastTurn: () => string | undefined;
  report: Report;
  models: () => ModelServer;
}

/**
 * The host's client of the daemon. It connects when there is something to send or to follow, and
 * reconnects as often as it takes, so its users see no fault short of a final one.
 */
export class DaemonClient {
  readonly #options: DaemonClientOptions;
  readonly #host = randomUUID();
  readonly #relays: RelayKeeper;
  readonly #outbox = new Outbox();
  readonly #sentResults = new SentResults();
  readonly #welcome = defer<FrameOf<'welcome'>>();
  #follower: Follower | undefined;

  constructor(options: DaemonClientOptions) {
    this.#options = options;
    const { sandbox, clock, bridge, reconnectTimeoutMs, isNew, report, launch, models } = options;
    this.#relays = new RelayKeeper({
      sandbox,
      clock,
      bridge,
      reconnectTimeoutMs,
      startupTimeoutMs: launch.startupTimeoutMs,
      isNew,
      report,
      isNeeded: () => this.#isNeeded,
      hasLongFrame: () => this.#outbox.hasLongFrame,
      onHello: (relay, { hasAttached }) => this.#attach(relay, { takeOver: !hasAttached }),
      onFrame: frame => this.#receive(frame),
      onDisconnect: () => models().onDisconnect(),
      onGiveUp: error => void this.#abandon(error),
    });
  }

  /** Whether a relay is running or starting. */
  get isConnected(): boolean {
    return this.#relays.relay !== undefined;
  }

  /** What the daemon said of the session when this host first attached. */
  get welcome(): Promise<FrameOf<'welcome'>> {
    return this.#welcome.promise;
  }

  /** The turns whose abort has not been acknowledged. */
  get abortedTurns(): string[] {
    return this.#outbox.abortedTurns;
  }

  /** Whether a command that ends the running turn is still on its way. */
  get isEndingTurn(): boolean {
    return this.#outbox.has(['abort', 'prompt']);
  }

  /** Resolves when the daemon has applied the command. Throws at once if it cannot be sent. */
  request(command: Request, what = `A "${command.type}" frame`): Promise<Reply | undefined> {
    if (this.#relays.isClosed) return Promise.reject(sessionEndedError());
    const { json, acknowledged } = this.#outbox.add(command, what);
    this.#sentResults.noteSent(command, json);
    if (command.type === 'abort') this.#relays.relay?.sendUrgently(json);
    else this.#relays.relay?.send(json, { paced: PACED.includes(command.type) });
    this.#relays.ensureConnected();
    return acknowledged;
  }

  /** Sends the command now if a relay is connected, and otherwise whenever the next one connects. */
  enqueueWithoutConnecting(command: Request): void {
    const json = this.#outbox.addUnawaited(command);
    this.#relays.relay?.send(json);
  }

  follow(follower: Follower): void {
    if (this.#relays.isClosed) return follower.fail(sessionEndedError());
    this.#follower = follower;
    if (this.#relays.isGreeted) this.#send(follower.subscribe());
    this.#relays.ensureConnected();
  }

  unfollow(follower: Follower): void {
    if (this.#follower === follower) this.#follower = undefined;
  }

  /** Delivers what is pending and disconnects. A later request connects again. */
  async flushAndDisconnect(): Promise<void> {
    await this.#outbox.drained();
    if (!this.#isNeeded) this.#relays.stop();
    await this.#relays.settled();
  }

  /** Has the daemon end every process of the session, and waits until it is gone itself. */
  async shutDown(type: 'stop' | 'destroy'): Promise<void> {
    try {
      await this.request({ type });
      const { relay } = this.#relays;
      if (relay) await settlesWithin(relay.ended, EXIT_MS, this.#options.clock);
    } finally {
      await this.close(sessionEndedError());
    }
  }

  /** Fails everything that is pending, and disconnects for good. */
  close(error: unknown): Promise<void> {
    const closed = this.#abandon(error);
    this.#relays.close();
    return closed;
  }

  get #isNeeded(): boolean {
    return this.#outbox.isAwaited || !!this.#follower || this.#options.models().isServing;
  }

  /** Fails everything that is pending and disconnects. A later request connects again. */
  async #abandon(error: unknown): Promise<void> {
    this.#outbox.failAll(error);
    this.#follower?.fail(error);
    this.#follower = undefined;
    this.#relays.stop();
    this.#options.models().onGiveUp();
    await this.#relays.settled();
  }

  #send(frame: HostFrame): void {
    this.#relays.relay?.send(JSON.stringify(frame));
  }

  #receive(frame: SessionFrame): void {
    switch (frame.type) {
      case 'welcome':
        this.#welcome.resolve(frame);
        return this.#options.models().onAttach(frame.modelRequests);
      case 'refused':
        return void this.#abandon(fromFailure(frame.failure));
      case 'probe':
        return this.#send({ type: 'alive' });
      case 'diagnostic':
        return this.#options.report(frame.level, frame.subsystem, frame.message);
      case 'following':
      case 'progress':
        return this.#follower?.receive(frame);
      case 'own-result':
        return this.#receive(this.#sentResults.toEvent(frame));
      case 'event':
        this.#sentResults.noteEvent(frame);
        return this.#follower?.receive(frame);
      case 'ack':
        this.#outbox.settle(frame);
        return this.#options.models().serveWaiting();
      case 'model-request':
      case 'model-cancel':
        return this.#options.models().receive(frame);
      // These are sent only to observers.
      case 'watching':
      case 'caught-up':
    }
  }

  #attach(relay: RelayProcess, { takeOver }: { takeOver: boolean }): void {
    const { conversation, isNew, adopts, workDir, launch, lastTurn } = this.#options;
    this.#send({
      type: 'attach',
      host: this.#host,
      takeOver,
      conversation,
      isNew: (isNew || !!adopts) && takeOver,
      adopts,
      workDir,
      launch,
      notify: this.#options.notify,
      lastTurn: lastTurn(),
    });
    for (const json of this.#outbox.frames) relay.send(json);
    if (this.#follower) this.#send(this.#follower.subscribe());
  }
}

function sessionEndedError(): OpenCodeStdioStateError {
  return new OpenCodeStdioStateError({ message: 'The session has ended.' });
}
