import type { Duplex } from 'node:stream';
import type { FrameOf, HostFrame } from '../../opencode-stdio-bridge-protocol.ts';
import type { Post } from '../../protocol/notify.ts';
import { toFailure } from '../bridge-error.ts';
import type { ChangedVariables } from '../opencode/plugin-rpc.ts';
import type { LaunchOpenCode } from '../opencode/process/opencode.ts';
import { rebuildTurns } from '../opencode/rebuild-turns.ts';
import { Supervisor } from '../opencode/supervisor.ts';
import { tolerate } from '../os/system-error.ts';
import type { System } from '../os/system.ts';
import { ModelTunnel } from '../session/model-tunnel.ts';
import { Session } from '../session/session.ts';
import type { Layout } from '../store/layout.ts';
import { migrate } from '../store/migrate.ts';
import { SessionLog } from '../store/session-log.ts';
import { admit, supersededError } from './admission.ts';
import { HostConnection } from './host-connection.ts';
import { IdleWatch } from './idle-watch.ts';
import { Inboxes } from './inbox.ts';
import { readLastAttach, writeLastAttach } from '../store/last-attach.ts';
import { Notifier } from './notifier.ts';

export interface DaemonOptions {
  layout: Layout;
  system: System;
  launchOpenCode: LaunchOpenCode;
  post: Post;
}

type State =
  /** No host has asked for the session yet, or its files could not be read. */
  | { type: 'new' }
  /** The session's files are being read, and frames wait here meanwhile. */
  | { type: 'opening'; held: [HostConnection, HostFrame][] }
  | { type: 'serving'; sessionLog: SessionLog; session: Session; host?: HostConnection }
  | { type: 'exiting' };

/** Takes connections, keeps one host attached at a time, and decides when the process exits. */
export class Daemon {
  readonly #options: DaemonOptions;
  readonly #inboxes: Inboxes;
  readonly #idle: IdleWatch;
  readonly #notifier: Notifier;
  readonly #tunnel = new ModelTunnel(frame => this.#serving?.host?.send(frame));
  readonly #supervisor: Supervisor;
  #state: State = { type: 'new' };
  readonly #connections = new Set<HostConnection>();

  constructor(options: DaemonOptions) {
    const { layout, system, launchOpenCode } = (this.#options = options);
    this.#supervisor = new Supervisor({
      layout,
      system,
      launchOpenCode,
      tunnel: this.#tunnel,
      report: diagnostic => this.#serving?.host?.report(diagnostic),
    });
    this.#inboxes = new Inboxes(layout.inboxDir, system);
    this.#notifier = new Notifier({
      clock: system.clock,
      post: options.post,
      readNews: () => this.#serving?.session.news.read(),
      hasHost: () => this.#serving?.host !== undefined,
      probe: () => this.#serving?.host?.send({ type: 'probe' }),
      report: diagnostic => this.#serving?.host?.report(diagnostic),
    });
    this.#idle = new IdleWatch({
      clock: system.clock,
      isWorking: () => this.#serving?.session.isWorking ?? this.#state.type === 'opening',
      probe: () => {
        this.#serving?.host?.send({ type: 'probe' });
        return this.#serving?.host !== undefined;
      },
      onIdle: () => {
        if (this.#notifier.hasUndelivered) return;
        this.#serving?.session.noteIdleExit();
        void this.exit();
      },
    });
  }

  /** When the daemon last had work to do or a word from a host, by its clock. */
  get activeAt(): number {
    return this.#idle.activeAt;
  }

  get isExiting(): boolean {
    return this.#state.type === 'exiting';
  }

  accept(stream: Duplex, changedVariables: ChangedVariables): void {
    if (this.isExiting) return void stream.destroy();
    const connection: HostConnection = new HostConnection({
      stream,
      changedVariables,
      clock: this.#options.system.clock,
      inboxes: this.#inboxes,
      onFrame: frame => this.#receive(connection, frame),
      onClose: () => {
        const serving = this.#serving;
        this.#connections.delete(connection);
        // A daemon that has served only observers, or refused its only host, has no reason to stay.
        const hasHadHost = serving && serving.session.hostPresence !== 'never';
        if (!hasHadHost && this.#state.type !== 'opening' && this.#connections.size === 0)
          void this.exit();
        if (serving?.host !== connection) return;
        serving.host = undefined;
        serving.session.detach();
        this.#idle.touch();
      },
    });
    this.#connections.add(connection);
  }

  /** Ends every process of the session. An unfinished turn stays in its journal to be redriven. */
  async exit(command?: FrameOf<'stop' | 'destroy'>): Promise<void> {
    if (this.#state.type === 'exiting') return;
    const serving = this.#serving;
    const host = serving?.host;
    this.#state = { type: 'exiting' };

    // A daemon that stayed after a failure here would lock the session for good.
    const failure = await this.#cleanUp(serving, command).then(() => undefined, toFailure);
    if (command) host?.send({ type: 'ack', id: command.id, failure });
    else if (failure) console.error(`The daemon could not clean up: ${failure.message}`);
    await host?.flush();
    // The connection closes with the process, which is how the host knows that nothing is left.
    this.#options.system.exit();
  }

  async #cleanUp(
    serving: { session: Session; sessionLog: SessionLog } | undefined,
    command?: FrameOf<'stop' | 'destroy'>,
  ): Promise<void> {
    const { layout, system } = this.#options;
    this.#inboxes.closeAll();
    await (serving?.session ?? this.#supervisor).stop();
    await system.sweepProcesses(layout.owner);
    if (command?.type !== 'destroy' && system.fs.existsSync(layout.versionFile))
      return serving?.sessionLog.flush();
    // Deleting takes a while, and an observer that came meanwhile would start a daemon in what is left.
    // So the directory is renamed first, unless that is impossible, as for a lower layer of an overlay.
    const renamed = `${layout.stateDir}.deleted`;
    tolerate(['ENOENT', 'EXDEV', 'EBUSY', 'ENOTEMPTY', 'ENOSPC'], () =>
      system.fs.renameSync(layout.stateDir, renamed),
    );
    for (const dir of [layout.stateDir, renamed])
      system.fs.rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
  }

  get #serving(): Extract<State, { type: 'serving' }> | undefined {
    return this.#state.type === 'serving' ? this.#state : undefined;
  }

  #receive(connection: HostConnection, frame: HostFrame): void {
    const state = this.#state;
    if (state.type === 'exiting') return;
    if (state.type === 'opening') return void state.held.push([connection, frame]);
    if (state.type === 'new') {
      if (frame.type === 'attach' || frame.type === 'observe') void this.#open(connection, frame);
    } else if (connection.observes) {
      state.session
        .observe(connection, connection.observes, frame, connection.closed)
        // Closing it here ends the relay, which saves the observer a call to the sandbox.
        .then(() => connection.closeWhenDrained())
        .catch((error: unknown) => this.#refuse(connection, error));
    } else if (frame.type === 'observe') {
      connection.observes = frame;
    } else if (frame.type === 'attach') {
      this.#attach(state, connection, frame);
    } else if (state.host === connection && frame.type !== 'watch') {
      this.#idle.touch();
      this.#notifier.noteHostAlive();
      state.session.contact.noteSignOfLife();
      if (frame.type === 'stop' || frame.type === 'destroy') void this.exit(frame);
      else if (frame.type !== 'alive') state.session.receive(frame);
    }
  }

  async #open(first: HostConnection, frame: FrameOf<'attach' | 'observe'>): Promise<void> {
    const { layout, system } = this.#options;
    const supervisor = this.#supervisor;
    const opening: State = (this.#state = { type: 'opening', held: [[first, frame]] });
    try {
      const { launch } =
        frame.type === 'attach' ? frame : readLastAttach(layout.stateDir, system.fs);
      supervisor.setLaunch(launch);
      await migrate({
        layout,
        fs: system.fs,
        readSessions: id => supervisor.usePlugin(plugin => plugin.readSessions(id)),
        rebuildTurns,
      });
      if (this.#state !== opening) return;
      const sessionLog = new SessionLog(layout, system.fs);
      const session = new Session({ sessionLog, supervisor, tunnel: this.#tunnel });
      this.#state = { type: 'serving', sessionLog, session };
    } catch (error) {
      if (this.#state === opening) this.#state = { type: 'new' };
      for (const [connection] of opening.held) this.#refuse(connection, error);
      return;
    }
    for (const [connection, held] of opening.held)
      if (connection.isOpen) this.#receive(connection, held);
  }

  #attach(
    serving: Extract<State, { type: 'serving' }>,
    host: HostConnection,
    frame: FrameOf<'attach'>,
  ): void {
    const { layout, system } = this.#options;
    try {
      const { conversation, isNewHost } = admit(frame, serving.sessionLog, {
        layout,
        fs: system.fs,
      });
      if (frame.takeOver) writeLastAttach(layout, system.fs, frame);
      const superseded = { type: 'refused', failure: supersededError().failure } as const;
      void serving.host?.close(isNewHost ? superseded : undefined);
      serving.host = host;
      this.#idle.timeoutMs = frame.launch.idleTimeoutMs;
      this.#idle.touch();
      this.#supervisor.setLaunch(frame.launch);
      this.#supervisor.changedVariables = host.changedVariables;
      serving.session.attach(host, conversation, isNewHost);
      this.#notifier.onAttach(frame.notify);
    } catch (error) {
      this.#refuse(host, error);
    }
  }

  #refuse(connection: HostConnection, error: unknown): void {
    void connection.close({ type: 'refused', failure: toFailure(error) });
  }
}
