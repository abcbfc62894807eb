import type { Duplex } from 'node:stream';
import type { FrameOf, HostFrame } from '../../opencode-stdio-bridge-protocol.ts';
import { toFailure } from '../bridge-error.ts';
import type { LaunchOpenCode } from '../opencode/process/opencode.ts';
import type { System } from '../os/system.ts';
import { Session } from '../session/session.ts';
import { JournalIndex } from '../store/journal-index.ts';
import type { Layout } from '../store/layout.ts';
import { SessionStore } from '../store/session-record.ts';
import { admit, supersededError } from './admission.ts';
import { HostConnection } from './host-connection.ts';
import { IdleWatch } from './idle-watch.ts';
import { Inboxes } from './inbox.ts';

export interface DaemonOptions {
  layout: Layout;
  system: System;
  launchOpenCode: LaunchOpenCode;
}

type State =
  /** No host has been admitted yet. */
  | { type: 'new' }
  | {
      type: 'serving';
      store: SessionStore;
      journals: JournalIndex;
      session: Session;
      host: HostConnection | undefined;
    }
  | { type: 'exiting' };

/** The daemon as a process: it takes connections, keeps one host attached, and exits. */
export class Daemon {
  readonly #options: DaemonOptions;
  readonly #inboxes: Inboxes;
  readonly #idle: IdleWatch;
  #state: State = { type: 'new' };

  constructor(options: DaemonOptions) {
    const { layout, system } = (this.#options = options);
    this.#inboxes = new Inboxes(layout.inboxDir, system);
    this.#idle = new IdleWatch({
      clock: system.clock,
      isWorking: () => this.#serving?.session.isWorking ?? false,
      probe: () => {
        this.#serving?.host?.send({ type: 'probe' });
        return this.#serving?.host !== undefined;
      },
      onIdle: () => {
        this.#serving?.session.noteIdleExit();
        void this.exit();
      },
    });
  }

  accept(socket: Duplex): void {
    if (this.#state.type === 'exiting') return void socket.destroy();
    const connection: HostConnection = new HostConnection({
      socket,
      clock: this.#options.system.clock,
      inboxes: this.#inboxes,
      onFrame: frame => this.#receive(connection, frame),
      onClose: () => {
        const serving = this.#serving;
        if (serving?.host !== connection) return;
        serving.host = undefined;
        serving.session.detach();
        this.#idle.touch();
      },
    });
  }

  /** Ends every process of the session. An unfinished turn stays in its journal to be recovered. */
  async exit(command?: FrameOf<'stop' | 'destroy'>): Promise<void> {
    if (this.#state.type === 'exiting') return;
    const { session, host } = this.#serving ?? {};
    this.#state = { type: 'exiting' };

    // A daemon that stayed after a failure here would lock the session for good.
    const failure = await this.#cleanUp(session, command).then(() => undefined, toFailure);
    if (command) host?.send({ type: 'ack', id: command.id, failure });
    else if (failure) console.error(`The daemon could not clean up: ${failure.message}`);
    await host?.flush();
    // The socket closes with the process, which is how the host knows that nothing is left.
    this.#options.system.exit();
  }

  async #cleanUp(
    session: Session | undefined,
    command?: FrameOf<'stop' | 'destroy'>,
  ): Promise<void> {
    const { layout, system } = this.#options;
    this.#inboxes.closeAll();
    await session?.stop();
    await system.sweepProcesses(layout.owner);
    if (command?.type !== 'destroy' && system.fs.existsSync(layout.recordFile)) return;
    system.fs.rmSync(layout.stateDir, { recursive: true, force: true, maxRetries: 3 });
  }

  get #serving(): Extract<State, { type: 'serving' }> | undefined {
    return this.#state.type === 'serving' ? this.#state : undefined;
  }

  #receive(connection: HostConnection, frame: HostFrame): void {
    if (this.#state.type === 'exiting') return;
    if (frame.type === 'attach') return this.#attach(connection, frame);
    const serving = this.#serving;
    if (serving?.host !== connection) return;
    this.#idle.touch();
    if (frame.type === 'stop' || frame.type === 'destroy') void this.exit(frame);
    else if (frame.type !== 'alive') serving.session.receive(frame);
  }

  #attach(host: HostConnection, frame: FrameOf<'attach'>): void {
    const { layout, system } = this.#options;
    const before = this.#serving;
    try {
      const store = before?.store ?? new SessionStore(layout, system.fs);
      const journals = before?.journals ?? new JournalIndex(store);
      const { conversation, isNewHost } = admit(frame, store, journals);
      const session = before?.session ?? new Session({ ...this.#options, journals });
      this.#state = { type: 'serving', store, journals, session, host };

      const superseded = { type: 'refused', failure: supersededError().failure } as const;
      void before?.host?.close(isNewHost ? superseded : undefined);
      this.#idle.timeoutMs = frame.launch.idleTimeoutMs;
      this.#idle.touch();
      session.attach({ host, conversation, launch: frame.launch, isNewHost });
    } catch (error) {
      void host
        .close({ type: 'refused', failure: toFailure(error) })
        .then(() => (this.#state.type === 'new' ? this.exit() : undefined));
    }
  }
}
