import { randomUUID } from 'node:crypto';
import {
  PROTOCOL_VERSION,
  type BridgeFrame,
  type Command,
  type FrameOf,
  type HostFrame,
} from '../../opencode-stdio-bridge-protocol.ts';
import { fromFailure, OpenCodeStdioConnectionError } from '../../opencode-stdio-errors.ts';
import type { Launch } from '../../protocol/turn-setup.ts';
import { settlesWithin, type Cancel, type Clock } from '../../wire/clock.ts';
import { defer, type Deferred } from '../../wire/deferred.ts';
import { ReconnectPolicy } from './reconnect-policy.ts';
import { RelayProcess, type Ending } from './relay-process.ts';
import type { Report } from './report.ts';
import type { BridgeLocation, Sandbox } from './sandbox.ts';
import { serialize } from './serialize.ts';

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
  clock: Clock;
  bridge: BridgeLocation;
  launch: Launch;
  conversation: string;
  isNew: boolean;
  workDir: string;
  report: Report;
  onModelFrame: (frame: FrameOf<'model-request' | 'model-cancel'>) => void;
}

type State =
  | { type: 'disconnected' }
  /** A relay is spawned, has said `hello`, or has brought the daemon's `welcome`. */
  | { type: 'spawned' | 'greeted' | 'attached'; relay: RelayProcess }
  | { type: 'backing-off'; cancel: Cancel };

/**
 * The host's client of the daemon. It connects when there is something to send or to follow, and
 * reconnects as often as it takes, so its users see no fault short of a final one.
 */
export class DaemonClient {
  readonly #options: DaemonClientOptions;
  readonly #host = randomUUID();
  readonly #policy = new ReconnectPolicy();
  readonly #pending = new Map<string, Deferred<void> & { json: string }>();
  readonly #closing = new Set<Promise<void>>();
  #state: State = { type: 'disconnected' };
  #follower: Follower | undefined;
  /** The furthest that any relay has got. */
  #furthest: 'spawned' | 'greeted' | 'attached' = 'spawned';
  #askForStdin = true;

  constructor(options: DaemonClientOptions) {
    this.#options = options;
  }

  /** Whether a relay is running or starting. */
  get isConnected(): boolean {
    return this.#relay !== undefined;
  }

  /** Resolves when the daemon has applied the command. Throws at once if it is over a limit. */
  request(command: Request, what = `A "${command.type}" frame`): Promise<void> {
    const id = randomUUID();
    const entry = { ...defer(), json: serialize({ ...command, id }, what) };
    this.#pending.set(id, entry);
    this.#relay?.send(entry.json, { urgent: command.type === 'abort' });
    this.#ensureConnected();
    return entry.promise;
  }

  follow(follower: Follower): void {
    this.#follower = follower;
    if (this.#relay?.uplink) this.#send(follower.subscribe());
    this.#ensureConnected();
  }

  unfollow(follower: Follower): void {
    if (this.#follower === follower) this.#follower = undefined;
  }

  /** Delivers what is pending and disconnects. A later request connects again. */
  async park(): Promise<void> {
    while (this.#pending.size > 0) {
      await Promise.allSettled([...this.#pending.values()].map(({ promise }) => promise));
    }
    this.#disconnect();
    this.#ensureConnected();
    await Promise.all(this.#closing);
  }

  /** Has the daemon end every process of the session, and waits until it is gone itself. */
  async shutDown(type: 'stop' | 'destroy'): Promise<void> {
    try {
      await this.request({ type });
      if (this.#relay) await settlesWithin(this.#relay.ended, EXIT_MS, this.#options.clock);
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
    this.#policy.noteProgress();
    this.#disconnect();
    await Promise.all(this.#closing);
  }

  get #relay(): RelayProcess | undefined {
    return 'relay' in this.#state ? this.#state.relay : undefined;
  }

  get #isNeeded(): boolean {
    return this.#pending.size > 0 || this.#follower !== undefined;
  }

  #disconnect(): void {
    const state = this.#state;
    this.#state = { type: 'disconnected' };
    if (state.type === 'backing-off') state.cancel();
    if (!('relay' in state)) return;
    const closing = state.relay.close().finally(() => this.#closing.delete(closing));
    this.#closing.add(closing);
  }

  #ensureConnected(): void {
    if (this.#state.type === 'disconnected' && this.#isNeeded) this.#connect({ replace: false });
  }

  #connect({ replace }: { replace: boolean }): void {
    const { sandbox, clock, bridge, launch, report } = this.#options;
    const relay: RelayProcess = new RelayProcess({
      sandbox,
      clock,
      bridge: { ...bridge, command: replace ? `${bridge.command} --replace` : bridge.command },
      askForStdin: this.#askForStdin,
      // Half, so that a first stream that is silent leaves time for another.
      helloTimeoutMs:
        this.#furthest === 'spawned'
          ? Math.max(launch.startupTimeoutMs / 2, RECONNECT_HELLO_MS)
          : RECONNECT_HELLO_MS,
      onFrame: frame =>
        frame.type === 'hello'
          ? this.#greet(relay, frame.protocol, replace)
          : this.#receive(relay, frame),
      report,
    });
    this.#state = { type: 'spawned', relay };
    // A relay that is no longer the current one was closed on purpose.
    void relay.ended.then(ending => this.#relay === relay && this.#onFault(relay, ending));
  }

  #onFault(relay: RelayProcess, ending: Ending): void {
    const { clock, report } = this.#options;
    this.#disconnect();
    if (!this.#isNeeded) return;
    // A sandbox may hand out a stdin that leads nowhere.
    if (this.#furthest === 'greeted' && relay.uplink === 'stdin') this.#askForStdin = false;

    const next = this.#policy.afterFault(ending, { hasAnswered: this.#furthest !== 'spawned' });
    if (next instanceof Error) return void this.abandon(next);
    report('warn', 'reconnect', `Reconnecting to the bridge, because ${ending.reason}`);
    const cancel = clock.after(next, () => {
      this.#disconnect();
      this.#ensureConnected();
    });
    this.#state = { type: 'backing-off', cancel };
  }

  #send(frame: HostFrame): void {
    this.#relay?.send(JSON.stringify(frame));
  }

  #receive(relay: RelayProcess, frame: Exclude<BridgeFrame, { type: 'hello' }>): void {
    switch (frame.type) {
      case 'welcome':
        this.#state = { type: 'attached', relay };
        this.#furthest = 'attached';
        if (relay.uplink === 'files') this.#askForStdin = false;
        return this.#options.report('debug', 'link', `Attached, writing to ${relay.uplink}.`);
      case 'refused':
        return void this.abandon(fromFailure(frame.failure));
      case 'heartbeat':
        // With nothing on its way in either direction, this is all the progress there can be.
        if (this.#pending.size === 0 && frame.received > 0) this.#policy.noteProgress();
        return;
      case 'probe':
        return this.#send({ type: 'alive' });
      case 'diagnostic':
        return this.#options.report(frame.level, frame.subsystem, frame.message);
      case 'following':
        return this.#follower?.receive(frame);
      case 'event':
        this.#policy.noteProgress();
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
    this.#policy.noteProgress();
    if (failure) entry?.reject(fromFailure(failure));
    else entry?.resolve();
  }

  #greet(relay: RelayProcess, protocol: number, isReplacement: boolean): void {
    const { conversation, isNew, workDir, launch, report } = this.#options;
    if (protocol < PROTOCOL_VERSION && !isReplacement) {
      report('warn', 'link', `Replacing a daemon that speaks the older protocol ${protocol}.`);
      this.#disconnect();
      return this.#connect({ replace: true });
    }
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
      isNew: isNew && takeOver,
      workDir,
      launch,
    });
    for (const { json } of this.#pending.values()) relay.send(json);
    if (this.#follower) this.#send(this.#follower.subscribe());
  }
}
