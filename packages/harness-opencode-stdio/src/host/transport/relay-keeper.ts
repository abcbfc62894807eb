import type { BridgeFrame } from '../../opencode-stdio-bridge-protocol.ts';
import { OpenCodeStdioStateError } from '../../opencode-stdio-errors.ts';
import { PROTOCOL_VERSION } from '../../protocol/version.ts';
import type { Cancel, Clock } from '../../wire/clock.ts';
import { ReconnectPolicy } from './reconnect-policy.ts';
import { RelayProcess, type Ending } from './relay-process.ts';
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox } from './sandbox.ts';
import { StdinChoice } from './stdin-choice.ts';

const RECONNECT_HELLO_MS = 15_000;

/** Each of these ends an outage, since it shows that work gets through. */
const PROGRESS: readonly BridgeFrame['type'][] = ['event', 'own-result', 'ack'];

/** The frames that are left once those about the connection itself have been taken out. */
export type SessionFrame = Exclude<BridgeFrame, { type: 'hello' | 'heartbeat' }>;

export interface RelayKeeperOptions {
  sandbox: Sandbox;
  clock: Clock;
  bridge: BridgeLocation;
  reconnectTimeoutMs: number;
  startupTimeoutMs: number;
  /** Whether the session is new, so that no turn can be running in the sandbox. */
  isNew: boolean;
  report: Report;
  isNeeded: () => boolean;
  /** Whether a command that travels in pieces has yet to be acknowledged. */
  hasLongFrame: () => boolean;
  /** A relay can be written to. `hasAttached` says that the daemon has welcomed an earlier one. */
  onHello: (relay: RelayProcess, earlier: { hasAttached: boolean }) => void;
  onFrame: (frame: SessionFrame) => void;
  onDisconnect: () => void;
  onGiveUp: (error: Error) => void;
}

type State =
  | { type: 'disconnected' | 'closed' }
  /** A relay is `greeted` once it has brought the daemon's `hello`, and `attached` at its `welcome`. */
  | { type: 'spawned' | 'greeted' | 'attached'; relay: RelayProcess }
  | { type: 'backing-off'; cancel: Cancel };

/** Keeps one relay running for as long as the host needs it, and spawns another after each fault. */
export class RelayKeeper {
  readonly #options: RelayKeeperOptions;
  readonly #policy: ReconnectPolicy;
  readonly #stdin = new StdinChoice();
  readonly #closing = new Set<Promise<void>>();
  #state: State = { type: 'disconnected' };
  /** The latest stage that any of the relays has reached. */
  #furthest: 'spawned' | 'greeted' | 'attached' = 'spawned';

  constructor(options: RelayKeeperOptions) {
    this.#options = options;
    this.#policy = new ReconnectPolicy({
      clock: options.clock,
      isNew: options.isNew,
      timeoutMs: options.reconnectTimeoutMs,
      isAttached: () => this.#state.type === 'attached',
      onGiveUp: options.onGiveUp,
    });
  }

  /** The one that is running or starting. */
  get relay(): RelayProcess | undefined {
    return 'relay' in this.#state ? this.#state.relay : undefined;
  }

  get isGreeted(): boolean {
    return this.#state.type === 'greeted' || this.#state.type === 'attached';
  }

  get isClosed(): boolean {
    return this.#state.type === 'closed';
  }

  ensureConnected(): void {
    if (this.#state.type === 'disconnected' && this.#options.isNeeded()) this.#connect();
  }

  /** Ends the relay, or the wait for the next one, until `ensureConnected` is called again. */
  stop(): void {
    this.#policy.reset();
    this.#disconnect();
  }

  /** Like `stop`, but for good. */
  close(): void {
    this.stop();
    this.#state = { type: 'closed' };
  }

  /** Resolves when the relays that have been ended are gone. */
  async settled(): Promise<void> {
    await Promise.all(this.#closing);
  }

  #disconnect(): void {
    const state = this.#state;
    if (state.type === 'closed') return;
    this.#state = { type: 'disconnected' };
    if (state.type === 'backing-off') state.cancel();
    if (!('relay' in state)) return;
    this.#options.onDisconnect();
    const closing = state.relay.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #connect(): void {
    const { sandbox, clock, bridge, reconnectTimeoutMs, report, startupTimeoutMs } = this.#options;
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
          ? Math.max(startupTimeoutMs / 2, RECONNECT_HELLO_MS)
          : RECONNECT_HELLO_MS,
      onFrame: frame =>
        frame.type === 'hello' ? this.#greet(relay, frame.protocol) : this.#receive(relay, frame),
    });
    this.#state = { type: 'spawned', relay };
    // A relay that is no longer the current one was closed on purpose.
    void relay.ended.then(ending => this.relay === relay && this.#onFault(relay, ending));
  }

  #onFault(relay: RelayProcess, ending: Ending): void {
    const { clock, report } = this.#options;
    const reached = this.#state.type;
    if (reached === 'greeted' && relay.uplink === 'stdin') this.#stdin.noteUndelivered(ending);
    if (!this.#options.isNeeded()) return this.stop();
    this.#disconnect();

    // Attaching is not enough to count as healthy: every relay may be cut inside the same long frame.
    const wasHealthy =
      reached === 'attached' &&
      ending.kind !== 'uplink' &&
      !ending.cutFrame &&
      !this.#options.hasLongFrame();
    const delay = this.#policy.afterFault(ending, {
      hasAnswered: this.#furthest !== 'spawned',
      wasHealthy,
    });
    if (delay === undefined) return;
    const cancel = clock.after(delay, () => {
      if (!this.#options.isNeeded()) return this.stop();
      this.#disconnect();
      this.ensureConnected();
    });
    this.#state = { type: 'backing-off', cancel };
    report('warn', 'reconnect', `Reconnecting to the bridge, because ${ending.reason}`);
  }

  #greet(relay: RelayProcess, protocol: number): void {
    // The relay replaces a daemon of an older protocol, so a daemon that differs here is newer.
    if (protocol !== PROTOCOL_VERSION) {
      const message = `The session's daemon speaks protocol ${protocol} and this adapter speaks ${PROTOCOL_VERSION}. Use the adapter version that started it, or a later one.`;
      return this.#options.onGiveUp(new OpenCodeStdioStateError({ message }));
    }
    const hasAttached = this.#furthest === 'attached';
    if (!hasAttached) this.#furthest = 'greeted';
    this.#state = { type: 'greeted', relay };
    this.#options.onHello(relay, { hasAttached });
  }

  #receive(relay: RelayProcess, frame: Exclude<BridgeFrame, { type: 'hello' }>): void {
    if (frame.type === 'heartbeat') {
      // A heartbeat that confirms every line sent shows that the link works in both directions.
      if (this.#state.type === 'attached' && frame.received === relay.linesSent)
        this.#policy.reset();
      return;
    }
    if (frame.type === 'welcome') {
      if (this.#state.type === 'greeted') this.#state = { ...this.#state, type: 'attached' };
      this.#furthest = 'attached';
      if (relay.uplink === 'stdin') this.#stdin.noteDelivered();
      this.#options.report('debug', 'link', `Attached, writing to ${relay.uplink}.`);
    }
    if (PROGRESS.includes(frame.type)) this.#policy.reset();
    this.#options.onFrame(frame);
  }
}
