import { randomUUID } from 'node:crypto';
import {
  type BridgeFrame,
  type Command,
  type FrameOf,
  type HostFrame,
} from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure, OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import type { Reply } from '../../protocol/history.ts';
import type { NotifyTarget } from '../../protocol/notify.ts';
import type { Launch } from '../../protocol/turn-setup.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import { settlesWithin, type Cancel, type Clock } from '../../wire/clock.ts';
import { defer } from '../../wire/deferred.ts';
import { Outbox, type Request } from './outbox.ts';
import { ReconnectPolicy } from './reconnect-policy.ts';
import { RelayProcess, type Ending } from './relay-process.ts';
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox } from './sandbox.ts';
import { SentResults } from './sent-results.ts';
import { StdinChoice } from './stdin-choice.ts';

const RECONNECT_HELLO_MS = 15_000;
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

type State =
  | { type: 'disconnected' | 'closed' }
  /** A relay is `greeted` once it has brought the daemon's `hello`, and `attached` at its `welcome`. */
  | { type: 'spawned' | 'greeted' | 'attached'; relay: RelayProcess }
  | { type: 'backing-off'; cancel: Cancel };

/**
 * The host's client of the daemon. It connects when there is something to send or to follow, and
 * reconnects as often as it takes, so its users see no fault short of a final one.
 */
export class DaemonClient {
  readonly #options: DaemonClientOptions;
  readonly #host = randomUUID();
  readonly #policy: ReconnectPolicy;
  readonly #stdin = new StdinChoice();
  readonly #outbox = new Outbox();
  readonly #sentResults = new SentResults();
  readonly #closing = new Set<Promise<void>>();
  readonly #welcome = defer<FrameOf<'welcome'>>();
  #state: State = { type: 'disconnected' };
  #follower: Follower | undefined;
  /** The latest stage that any of this client's relays has reached. */
  #furthest: 'spawned' | 'greeted' | 'attached' = 'spawned';

  constructor(options: DaemonClientOptions) {
    this.#options = options;
    this.#policy = new ReconnectPolicy({
      clock: options.clock,
      isNew: options.isNew,
      timeoutMs: options.reconnectTimeoutMs,
      isAttached: () => this.#state.type === 'attached',
      onGiveUp: error => void this.abandon(error),
    });
  }

  /** Whether a relay is running or starting. */
  get isConnected(): boolean {
    return this.#relay !== undefined;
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
    if (this.#state.type === 'closed') return Promise.reject(sessionEndedError());
    const { json, acknowledged } = this.#outbox.add(command, what);
    this.#sentResults.noteSent(command, json);
    if (command.type === 'abort') this.#relay?.sendUrgently(json);
    else this.#relay?.send(json, { paced: PACED.includes(command.type) });
    this.#ensureConnected();
    return acknowledged;
  }

  /** Sends the command now if a relay is connected, and otherwise whenever the next one connects. */
  enqueueWithoutConnecting(command: Request): void {
    const json = this.#outbox.addUnawaited(command);
    this.#relay?.send(json);
  }

  follow(follower: Follower): void {
    if (this.#state.type === 'closed') return follower.fail(sessionEndedError());
    this.#follower = follower;
    if (['greeted', 'attached'].includes(this.#state.type)) this.#send(follower.subscribe());
    this.#ensureConnected();
  }

  unfollow(follower: Follower): void {
    if (this.#follower === follower) this.#follower = undefined;
  }

  /** Delivers what is pending and disconnects. A later request connects again. */
  async flushAndDisconnect(): Promise<void> {
    await this.#outbox.drained();
    if (!this.#isNeeded) this.#stopConnecting();
    await Promise.all(this.#closing);
  }

  /** Has the daemon end every process of the session, and waits until it is gone itself. */
  async shutDown(type: 'stop' | 'destroy'): Promise<void> {
    try {
      await this.request({ type });
      if (this.#relay) await settlesWithin(this.#relay.ended, EXIT_MS, this.#options.clock);
    } finally {
      await this.close(sessionEndedError());
    }
  }

  /** Fails everything that is pending and disconnects. A later request connects again. */
  async abandon(error: unknown): Promise<void> {
    this.#outbox.failAll(error);
    this.#follower?.fail(error);
    this.#follower = undefined;
    this.#stopConnecting();
    this.#options.models().onGiveUp();
    await Promise.all(this.#closing);
  }

  /** Like `abandon`, but for good. */
  close(error: unknown): Promise<void> {
    const closed = this.abandon(error);
    this.#state = { type: 'closed' };
    return closed;
  }

  get #relay(): RelayProcess | undefined {
    return 'relay' in this.#state ? this.#state.relay : undefined;
  }

  get #isNeeded(): boolean {
    return this.#outbox.isAwaited || !!this.#follower || this.#options.models().isServing;
  }

  #stopConnecting(): void {
    this.#policy.reset();
    this.#disconnect();
  }

  #disconnect(): void {
    const state = this.#state;
    if (state.type === 'closed') return;
    this.#state = { type: 'disconnected' };
    if (state.type === 'backing-off') state.cancel();
    if (!('relay' in state)) return;
    this.#options.models().onDisconnect();
    const closing = state.relay.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #ensureConnected(): void {
    if (this.#state.type === 'disconnected' && this.#isNeeded) this.#connect();
  }

  #connect(): void {
    const { sandbox, clock, bridge, reconnectTimeoutMs, report, launch } = this.#options;
    const relay: RelayProcess = new RelayProcess({
      sandbox,
      clock,
      bridge,
      reconnectTimeoutMs,
      report,
      stdin: this.#stdin.request,
      // The first relay gets half of the start-up time, so that a second can be tried if it stays silent.
      helloTimeoutMs:
        this.#furthest === 'spawned'
          ? Math.max(launch.startupTimeoutMs / 2, RECONNECT_HELLO_MS)
          : RECONNECT_HELLO_MS,
      onFrame: frame =>
        frame.type === 'hello' ? this.#greet(relay, frame.protocol) : this.#receive(relay, frame),
    });
    this.#state = { type: 'spawned', relay };
    // A relay that is no longer the current one was closed on purpose.
    void relay.ended.then(ending => this.#relay === relay && this.#onFault(relay, ending));
  }

  #onFault(relay: RelayProcess, ending: Ending): void {
    const { clock, report } = this.#options;
    const reached = this.#state.type;
    if (reached === 'greeted' && relay.uplink === 'stdin') this.#stdin.noteUndelivered(ending);
    if (!this.#isNeeded) return this.#stopConnecting();
    this.#disconnect();

    // Attaching is not enough to count as healthy: every relay may be cut inside the same long frame.
    const wasHealthy =
      reached === 'attached' &&
      ending.kind !== 'uplink' &&
      !ending.cutFrame &&
      !this.#outbox.hasLongFrame;
    const delay = this.#policy.afterFault(ending, {
      hasAnswered: this.#furthest !== 'spawned',
      wasHealthy,
    });
    if (delay === undefined) return;
    const cancel = clock.after(delay, () => {
      if (!this.#isNeeded) return this.#stopConnecting();
      this.#disconnect();
      this.#ensureConnected();
    });
    this.#state = { type: 'backing-off', cancel };
    report('warn', 'reconnect', `Reconnecting to the bridge, because ${ending.reason}`);
  }

  #send(frame: HostFrame): void {
    this.#relay?.send(JSON.stringify(frame));
  }

  #receive(relay: RelayProcess, frame: Exclude<BridgeFrame, { type: 'hello' }>): void {
    switch (frame.type) {
      case 'welcome':
        if (this.#state.type === 'greeted') this.#state = { ...this.#state, type: 'attached' };
        this.#furthest = 'attached';
        this.#welcome.resolve(frame);
        this.#options.models().onAttach(frame.modelRequests);
        if (relay.uplink === 'stdin') this.#stdin.noteDelivered();
        return this.#options.report('debug', 'link', `Attached, writing to ${relay.uplink}.`);
      case 'refused':
        return void this.abandon(fromFailure(frame.failure));
      case 'heartbeat':
        // A heartbeat that confirms every line sent shows that the link works in both directions.
        if (this.#state.type === 'attached' && frame.received === relay.linesSent)
          this.#policy.reset();
        return;
      case 'probe':
        return this.#send({ type: 'alive' });
      case 'diagnostic':
        return this.#options.report(frame.level, frame.subsystem, frame.message);
      case 'following':
      case 'progress':
        return this.#follower?.receive(frame);
      case 'own-result':
        return this.#receive(relay, this.#sentResults.toEvent(frame));
      case 'event':
        this.#policy.reset();
        this.#sentResults.noteEvent(frame);
        return this.#follower?.receive(frame);
      case 'ack':
        this.#policy.reset();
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

  #greet(relay: RelayProcess, protocol: number): void {
    const { conversation, isNew, adopts, workDir, launch, lastTurn } = this.#options;
    // The relay replaces a daemon of an older protocol, so a daemon that differs here is newer.
    if (protocol !== PROTOCOL_VERSION) {
      const message = `The session's daemon speaks protocol ${protocol} and this adapter speaks ${PROTOCOL_VERSION}. Use the adapter version that started it, or a later one.`;
      return void this.abandon(fromFailure({ kind: 'state', message }));
    }

    const takeOver = this.#furthest !== 'attached';
    if (takeOver) this.#furthest = 'greeted';
    this.#state = { type: 'greeted', relay };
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
